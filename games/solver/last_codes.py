"""Perfect play with few codes left, on a board that is too large to search whole.

Totals are as in `exact`. A code is known by its number in dictionary order, and a set of codes is a
rising tuple of numbers. A guess that gets k replies from n codes has a total of at least 3n − k,
less one if it could be the code: that is its *hope*. What it takes off 3n is its *merit*.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine import Code, Rules

from .replies import Codes, Integers, Scorer, all_codes, as_code, ranks
from .symmetry import set_representatives

FEW = 20
"""The search is quick enough for a move with up to this many codes."""

UNLIMITED = 1 << 30

Numbers = tuple[int, ...]

_MANY_GUESSES = 200  # With fewer, looking for symmetries takes longer than it saves.


def is_large_preset(rules: Rules) -> bool:
    """Whether the board is that of Super, or of Bulls and Cows."""
    return (rules.pegs, rules.colors, rules.repeats) in {(5, 8, True), (4, 10, False)}


class Choice(NamedTuple):
    total: int
    guess: int


class _Board:
    def __init__(self, rules: Rules) -> None:
        self.codes = all_codes(rules.pegs, rules.colors, repeats=rules.repeats)
        self.ranks = ranks(self.codes, rules.colors)
        self._scorer = Scorer(rules, self.codes)
        # Wide enough for a bit for each reply, and one more.
        self._one = np.uint32(1) if rules.pegs <= 5 else np.uint64(1)

    def replies(self, number: int) -> bytes:
        return self._scorer.replies(number).tobytes()

    def reply_bits(self, number: int) -> NDArray[np.unsignedinteger]:
        """A bit for the code's reply to each guess. A win has two, so that it counts twice."""
        bits: NDArray[np.unsignedinteger] = self._one << self._scorer.replies(number)
        bits[number] |= 1 << (8 * bits.itemsize - 1)
        return bits


class FewSearch:
    """Remembers what it has proved. Use one for one question or review, on one thread."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._board = _board(rules.pegs, rules.colors, rules.repeats)
        # Only the planner fills these: a question needs a row for each of its few codes.
        self._replies = lru_cache(maxsize=256)(self._board.replies)
        self._reply_bits = lru_cache(maxsize=96)(self._board.reply_bits)
        self._best: dict[Numbers, Choice] = {}
        self._at_least: dict[Numbers, int] = {}
        self.codes = self._board.codes

    def numbers(self, codes: Codes) -> Numbers:
        return tuple(self._board.ranks.searchsorted(ranks(codes, self._rules.colors)).tolist())

    def number(self, code: Code) -> int:
        return self.numbers(np.array([code], dtype=np.uint8))[0]

    def code(self, number: int) -> Code:
        return as_code(self.codes[number])

    def split(self, codes: Numbers, guess: int) -> list[Numbers]:
        """Part the set by reply, the largest part first, leaving out the guess itself."""
        # Scoring is symmetric. The replies of a few codes are in the cache, and a guess's are not.
        if len(codes) <= FEW:
            replies = [self._replies(code)[guess] for code in codes]
        else:
            replies = list(map(self._replies(guess).__getitem__, codes))
        parts = defaultdict(list)
        for code, reply in zip(codes, replies, strict=True):
            if code != guess:
                parts[reply].append(code)
        return sorted(map(tuple, parts.values()), key=len, reverse=True)

    def best(self, codes: Numbers) -> Choice:
        """Of the guesses that reach the least total, prefer one that could win at once."""
        if len(codes) <= 2:
            return Choice(2 * len(codes) - 1, codes[0])
        if codes not in self._best:
            self._best[codes] = self._tells_all_apart(codes) or self._search(codes)
        return self._best[codes]

    def best_of(self, codes: Numbers, guesses: Iterable[int]) -> int:
        """Choose as `best` would, among guesses that include the first of their relabelings."""
        wanted = np.zeros(len(self.codes), dtype=np.bool_)
        wanted[list(guesses)] = True
        return self._search(codes, wanted).guess

    def total_after(self, codes: Numbers, guess: int, limit: int = UNLIMITED) -> int:
        """The total with this guess first if it is below the limit, or else a bound that is not."""
        parts = self.split(codes, guess)
        total = len(codes) + sum(2 * len(part) - 1 for part in parts)
        for part in parts:
            if total >= limit:
                return total
            total += self.bound(part) - (2 * len(part) - 1)
        for part in parts:
            if total >= limit:
                return total
            bound = self.bound(part)
            total += self.best(part).total - bound
        return total

    def bound(self, codes: Numbers) -> int:
        """A total that the set cannot beat."""
        if len(codes) <= 2:
            return 2 * len(codes) - 1
        if codes in self._best:
            return self._best[codes].total
        if codes not in self._at_least:
            sure = self._tells_all_apart(codes)
            most = len(codes) + 1 if sure else int(self.merits(codes).max())
            self._at_least[codes] = 3 * len(codes) - most
        return self._at_least[codes]

    def merits(self, codes: Numbers) -> NDArray[np.uint8]:
        """The merit of every guess, or 0 for one that the rules do not allow."""
        seen = self._reply_bits(codes[0]).copy()
        for code in codes[1:]:
            seen |= self._reply_bits(code)
        merits: NDArray[np.uint8] = np.bitwise_count(seen)
        if self._rules.hard:
            merits *= np.bincount(codes, minlength=len(merits)) > 0
        return merits

    def _tells_all_apart(self, codes: Numbers) -> Choice | None:
        for guess in codes:
            replies = self._replies(guess)
            if len({replies[code] for code in codes}) == len(codes):
                return Choice(2 * len(codes) - 1, guess)
        return None

    def _search(self, codes: Numbers, wanted: NDArray[np.bool_] | None = None) -> Choice:
        merits = self.merits(codes) if wanted is None else self.merits(codes) * wanted
        first = int(merits.argmax())
        best = Choice(self.total_after(codes, first), first)
        # A guess with a merit of 1 tells nothing.
        for merit in range(int(merits[first]), 1, -1):
            if (hope := 3 * len(codes) - merit) >= best.total:
                break
            guesses = self._distinct(codes, np.flatnonzero(merits == merit))
            hopes = hope + self._slow_parts(codes, guesses)
            for at in hopes.argsort(kind="stable").tolist():
                if hopes[at] >= best.total:
                    break
                guess = int(guesses[at])
                if (total := self.total_after(codes, guess, best.total)) < best.total:
                    best = Choice(total, guess)
        for guess in codes:
            is_hopeful = 3 * len(codes) - int(merits[guess]) <= best.total and merits[guess]
            if is_hopeful and self.total_after(codes, guess, best.total + 1) == best.total:
                return Choice(best.total, guess)
        return best

    def _distinct(self, codes: Numbers, guesses: Integers) -> Integers:
        """Of the guesses that part the codes alike, or alike under other labels, keep the first."""
        whole = (np.frombuffer(self._replies(code), dtype=np.uint8) for code in codes)
        replies = np.array([row.take(guesses) for row in whole])
        # A split as one number, below 20!: each code names the last code before it in its part.
        splits = np.zeros(len(guesses), dtype=np.int64)
        names = np.arange(1, len(codes), dtype=np.uint8)[:, None]
        for at in range(1, len(codes)):
            splits = splits * (at + 1) + ((replies[:at] == replies[at]) * names[:at]).max(axis=0)
        guesses = guesses[np.unique(splits, return_index=True)[1]]
        if len(guesses) <= _MANY_GUESSES:
            return guesses
        rows = set_representatives(self._rules, self.codes[guesses], self.codes[list(codes)])
        return guesses[rows]

    def _slow_parts(self, codes: Numbers, guesses: Integers) -> NDArray[np.int8]:
        """Count each guess's parts in which no code tells all apart. Each adds 1 to its hope."""
        rows = [self._reply_bits(code) for code in codes]
        numbers = np.concatenate([codes, guesses])
        among, bits = np.hsplit(np.array([row.take(numbers) for row in rows]), [len(codes)])
        together = bits[:, None, :] == bits[None, :, :]
        seen = np.bitwise_or.reduce(together * among[:, :, None])
        # The win has two bits, so a code that tells its part apart sees more bits than codes.
        is_quick = np.bitwise_count(seen) > together.sum(axis=0, dtype=np.uint8)
        slow = np.bitwise_or.reduce(bits) ^ np.bitwise_or.reduce(bits * is_quick)
        counts: NDArray[np.int8] = np.bitwise_count(slow).astype(np.int8)
        return counts


@lru_cache(maxsize=2)
def _board(pegs: int, colors: int, repeats: bool) -> _Board:
    return _Board(Rules(pegs, colors, repeats=repeats))
