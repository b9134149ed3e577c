"""Perfect play on small boards, by branch and bound.

The *total* of a set of codes is the guesses needed to find each of them, summed, under the best
strategy. Playing a guess costs one for every code, and splits the set into parts by reply:

    total(S) = min over guesses of  |S| + sum of total(part), leaving out the part that won

In hard mode, the guesses are those of the set alone.

A set is a Python integer with a bit for each code, so that a split is a few ANDs.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine import Code, Feedback, Rules

from .replies import Codes, Integers, all_codes, as_code, ranks, reply_table
from .symmetry import pattern, representatives

_UNLIMITED = 1 << 30
# Up to this size, counting a guess's parts bounds it as well as measuring them, and is far quicker.
_SMALL_SET = 70

_History = tuple[Code, ...]


def is_exact(rules: Rules) -> bool:
    """Whether the search is quick enough for this board."""
    small = rules.colors**rules.pegs <= 1296 and rules.pegs <= 6 and rules.colors <= 8
    return small and rules.repeats


class _Tables(NamedTuple):
    codes: Codes
    replies: NDArray[np.uint8]
    """For each pair of codes, the reply's number; the one that wins is the highest."""
    reply_bits: NDArray[np.unsignedinteger]
    parts: list[list[int]]
    """For each guess, the set of codes that gives each reply but the winning one."""
    marks: list[Feedback]
    """The marks of each of those replies."""
    floor: Integers
    """For each size, a total that no set of that size can beat."""


class Search:
    """Remembers what it has proved. Use one for one question or review, on one thread."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._tables = _tables(rules.pegs, rules.colors)
        self._floor: list[int] = self._tables.floor.tolist()
        self._at_least: dict[int, int] = {}
        self._totals: dict[int, int] = {}
        self.everything = (1 << len(self._tables.codes)) - 1

    def split(self, codes: int, guess: Code) -> dict[Feedback, int]:
        """Part the set by the marks that the guess earns, leaving out the guess itself."""
        number = reduce(lambda number, peg: number * self._rules.colors + peg, guess)
        wholes = zip(self._tables.marks, self._tables.parts[number], strict=True)
        return {marks: part for marks, whole in wholes if (part := codes & whole)}

    def total(self, codes: int, history: _History) -> int:
        """The history is any guesses whose marks leave just these codes."""
        return self._total(codes, history, _UNLIMITED)

    def best_guess(self, codes: int, history: _History) -> Code:
        """Of the guesses that reach the total, prefer one that could win at once."""
        if codes.bit_count() <= 2:
            return self._code((codes & -codes).bit_length() - 1)
        total = self.total(codes, history)
        hopeful = [guess for guess, _ in self._hopeful(codes, history, total + 1)]
        return next(
            self._code(guess)
            for guess in sorted(hopeful, key=lambda guess: not codes >> guess & 1)
            if self._total_after(codes, history, guess, total + 1) == total
        )

    def best_of(self, codes: int, history: _History, guesses: Codes) -> Code:
        """Choose among guesses that include all their relabelings, as `best_guess` would."""
        guesses = guesses[representatives(self._rules, guesses, history)]
        by_split = {
            frozenset(codes & part for part in self._tables.parts[guess]) - {0}: guess
            for guess in reversed(ranks(guesses, self._rules.colors).tolist())
        }
        # Relabelings get past `representatives`, and each would take a search of its own.
        by_pattern = {pattern(self._code(guess), history): guess for guess in by_split.values()}
        hopes = self._hopes(self._members(codes))
        ranked = sorted(by_pattern.values(), key=lambda guess: (hopes[guess], guess))
        best, least = ranked[0], _UNLIMITED
        if len(ranked) > 1:  # One guess needs no search, and its search can be slow.
            for guess in ranked:
                wins_ties = (codes >> guess & 1) > (codes >> best & 1)
                limit = least + wins_ties
                if (total := self._total_after(codes, history, guess, limit)) < limit:
                    best, least = guess, total
        return self._code(best)

    def _total(self, codes: int, history: _History, limit: int) -> int:
        """Return the total if it is below the limit, or else a lower bound that is not."""
        bound = self._bound(codes)
        if bound >= limit or codes in self._totals or codes.bit_count() <= 2:
            return bound
        best, tried = limit, set()
        for guess, hope in self._hopeful(codes, history, limit):
            if hope >= best or best == bound:
                break
            split = frozenset(codes & part for part in self._tables.parts[guess])
            if codes not in split and split not in tried:
                tried.add(split)
                best = min(best, self._total_after(codes, history, guess, best))
        self._at_least[codes] = best
        if best < limit:
            self._totals[codes] = best
        return best

    def _total_after(self, codes: int, history: _History, guess: int, limit: int) -> int:
        """Like _total, with the first guess given. Cheap bounds come first, and often suffice."""
        parts = [part for whole in self._tables.parts[guess] if (part := codes & whole)]
        parts.sort(key=int.bit_count, reverse=True)
        bounds = [self._at_least.get(part) or self._floor[part.bit_count()] for part in parts]
        total = codes.bit_count() + sum(bounds)
        for index, part in enumerate(parts):
            if total >= limit:
                return total
            total -= bounds[index]
            bounds[index] = self._bound(part)
            total += bounds[index]
        history = (*history, self._code(guess))
        for part, bound in zip(parts, bounds, strict=True):
            if total >= limit:
                break
            total += self._total(part, history, limit - total + bound) - bound
        return total

    def _bound(self, codes: int) -> int:
        """The best lower bound known, which is at least that from looking one guess ahead."""
        size = codes.bit_count()
        if size <= 2:
            return 2 * size - 1
        if codes not in self._at_least:
            bound = self._at_least[codes] = int(self._hopes(self._members(codes)).min())
            if bound <= 2 * size:  # No part has over two codes, so the bound is reached.
                self._totals[codes] = bound
        return self._at_least[codes]

    def _hopeful(self, codes: int, history: _History, limit: int) -> Iterator[tuple[int, int]]:
        """Yield each guess that might beat the limit, with its bound, the most promising first."""
        members = self._members(codes)
        hopes = self._hopes(members)
        guesses = np.flatnonzero(hopes < limit)
        if len(members) > _SMALL_SET:
            guesses = guesses[representatives(self._rules, self._tables.codes[guesses], history)]
        guesses = guesses[hopes[guesses].argsort(kind="stable")]
        return zip(guesses.tolist(), hopes[guesses].tolist(), strict=True)

    def _hopes(self, members: Integers) -> Integers:
        """For every guess, a total that playing it first cannot beat."""
        tables = self._tables
        if self._rules.hard:
            hopes = np.full(len(tables.codes), _UNLIMITED)
            hopes[members] = self._hopes_of(members, members)
        else:
            hopes = self._hopes_of(members, slice(None))
        hopes[members] -= 1  # The part that won needs no further guess.
        return hopes

    def _hopes_of(self, members: Integers, guesses: Integers | slice) -> Integers:
        tables, size = self._tables, len(members)
        if size <= _SMALL_SET:
            # A part of m codes costs 2m − 1 at the least, so k parts cost 2 × size − k.
            parts = np.bitwise_count(np.bitwise_or.reduce(tables.reply_bits[members])[guesses])
            hopes: Integers = np.subtract(3 * size, parts, dtype=np.intp)
        else:
            width, replies = int(tables.replies[0, 0]) + 1, tables.replies[members][:, guesses]
            cells = replies + width * np.arange(replies.shape[1])
            sizes = np.bincount(cells.ravel(), minlength=width * replies.shape[1])
            hopes = size + tables.floor[sizes].reshape(-1, width).sum(axis=1)
        return hopes

    def _members(self, codes: int) -> Integers:
        data = np.frombuffer(codes.to_bytes(codes.bit_length() // 8 + 1, "little"), np.uint8)
        members: Integers = np.unpackbits(data, bitorder="little").view(np.bool_).nonzero()[0]
        return members

    def _code(self, number: int) -> Code:
        return as_code(self._tables.codes[number])


@lru_cache(maxsize=3)
def _tables(pegs: int, colors: int) -> _Tables:
    codes = all_codes(pegs, colors)
    packed = reply_table(Rules(pegs, colors), codes, codes)
    occurs = np.bincount(packed.ravel()) > 0
    replies = (occurs.cumsum() - 1).astype(np.uint8)[packed]
    misses = int(occurs.sum()) - 1
    bit = (1 << np.arange(misses + 1)).astype(np.min_scalar_type(1 << misses))
    by_reply = [np.packbits(replies == miss, axis=1, bitorder="little") for miss in range(misses)]
    parts = [
        [int.from_bytes(sets[guess].tobytes(), "little") for sets in by_reply]
        for guess in range(len(codes))
    ]
    marks = [Feedback(*divmod(reply, pegs + 1)) for reply in np.flatnonzero(occurs)[:-1].tolist()]
    return _Tables(codes, replies, bit[replies], parts, marks, _floor(len(codes), misses))


def _floor(largest: int, misses: int) -> Integers:
    """At best, one code is found by guess 1, `misses` by guess 2, `misses`² by guess 3, ..."""
    depths: list[int] = [0]
    while len(depths) <= largest:
        depths += [depths[-1] + 1] * misses ** depths[-1]
    return np.cumsum(depths[: largest + 1])
