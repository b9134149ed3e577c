"""The engine's scoring, for many guesses against many codes at once.

An array of codes has a row for each code and a column for each peg. A *reply* is a pair of marks
packed into one small number. The tests hold this module to `games.engine.score`.
"""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from games.engine import Code, Rules

Codes = NDArray[np.uint8]
Integers = NDArray[np.intp]

# Few enough pairs that the work stays in the processor's cache.
_PAIRS_AT_ONCE = 1 << 16


def all_codes(pegs: int, colors: int, *, repeats: bool = True) -> Codes:
    """List codes in dictionary order."""
    if not repeats:
        return np.array(list(permutations(range(colors), pegs)), dtype=np.uint8)
    return np.indices((colors,) * pegs, dtype=np.uint8).reshape(pegs, -1).T


def as_code(row: Codes) -> Code:
    return tuple(row.tolist())


def ranks(codes: Codes, colors: int) -> Integers:
    """Read each code as a number: its place in dictionary order, with repeats."""
    numbers = np.zeros(len(codes), dtype=np.intp)
    for column in codes.T:
        numbers = numbers * colors + column
    return numbers


def color_counts(codes: Codes, colors: int) -> NDArray[np.uint8]:
    """Count how often each code (a column) has each color (a row)."""
    palette = np.arange(colors, dtype=np.uint8)[:, None]
    counts = np.zeros((colors, len(codes)), dtype=np.uint8)
    for column in codes.T:
        counts += column == palette
    return counts


def reply_table(rules: Rules, guesses: Codes, codes: Codes) -> NDArray[np.uint8]:
    """Return the reply to each guess (a row) if each code (a column) were the secret."""
    return _add_shares(_shares(rules, codes), _kinds(rules, guesses))


class Scorer:
    """Scores one code of a list against them all. Quicker than `reply_table` for repeated use."""

    def __init__(self, rules: Rules, codes: Codes) -> None:
        self._shares, self._kinds = _shares(rules, codes), _kinds(rules, codes)

    def replies(self, number: int) -> NDArray[np.uint8]:
        return _add_shares(self._shares, self._kinds[:, number])


def part_sizes(rules: Rules, guesses: Codes, codes: Codes) -> Integers:
    """Count how many of the codes give each reply (a column) to each guess (a row).

    The last column is the reply that wins.
    """
    shares, kinds = _shares(rules, codes), _kinds(rules, guesses)
    width = rules.pegs * (rules.pegs + 1) + 1
    step = max(1, _PAIRS_AT_ONCE // max(len(codes), width))
    offsets = width * np.arange(step)[:, None]
    possible = _possible_replies(rules.pegs)
    sizes = np.empty((len(guesses), len(possible)), dtype=np.intp)
    for start in range(0, len(guesses), step):
        replies = _add_shares(shares, kinds[:, start : start + step])
        cells = (replies + offsets[: len(replies)]).ravel()
        counts = np.bincount(cells, minlength=width * len(replies)).reshape(-1, width)
        sizes[start : start + step] = counts[:, possible]
    return sizes


def count_replies(rules: Rules, guesses: Codes, codes: Codes) -> Integers:
    """Count the distinct replies that the codes give to each guess. Quicker than `part_sizes`."""
    shares, kinds = _shares(rules, codes), _kinds(rules, guesses)
    one = np.uint32(1) if rules.pegs <= 5 else np.uint64(1)  # Wide enough for a bit per reply.
    step = max(1, _PAIRS_AT_ONCE // len(codes))
    counts = np.empty(len(guesses), dtype=np.intp)
    for start in range(0, len(guesses), step):
        # Only the win with 8 pegs is past 63. It wraps to 8, which is no reply on that board.
        replies = _add_shares(shares, kinds[:, start : start + step]) & 63
        counts[start : start + step] = np.bitwise_count(np.bitwise_or.reduce(one << replies, 1))
    return counts


def _possible_replies(pegs: int) -> list[int]:
    return [black * pegs + found for black in range(pegs + 1) for found in range(black, pegs + 1)]


# A reply is black × pegs + (black + white), and that is a sum over the pegs of the guess. A peg
# adds `pegs` if the code has its color in its place. And if it is the k-th peg of its color in the
# guess, it adds 1 if the code has k or more of that color. So a peg's share depends only on its
# kind: its place, its color and k. Scoring a guess is adding up one row of shares for each peg.


def _shares(rules: Rules, codes: Codes) -> NDArray[np.uint8]:
    in_place = codes.T[:, None, None, :] == np.arange(rules.colors, dtype=np.uint8)[:, None, None]
    earlier = np.arange(rules.pegs, dtype=np.uint8)[:, None]
    present = color_counts(codes, rules.colors)[:, None, :] > earlier
    shares: NDArray[np.uint8] = in_place * np.uint8(rules.pegs) + present
    return np.ascontiguousarray(shares.reshape(-1, len(codes)))


def _kinds(rules: Rules, guesses: Codes) -> Integers:
    pegs = np.ascontiguousarray(guesses.T)
    earlier = [(pegs[:place] == peg).sum(axis=0, dtype=np.uint8) for place, peg in enumerate(pegs)]
    places = np.arange(rules.pegs)[:, None]
    kinds: Integers = (places * rules.colors + pegs) * rules.pegs + np.array(earlier)
    return kinds


def _add_shares(shares: NDArray[np.uint8], kinds: Integers) -> NDArray[np.uint8]:
    replies: NDArray[np.uint8] = shares.take(kinds[0], axis=0)
    for kind in kinds[1:]:
        replies += shares.take(kind, axis=0)
    return replies
