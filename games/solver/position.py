"""The codes that still fit, counted exactly without listing them: there may be 100 million.

Two facts make that possible. Black + white depends only on a code's *mix*: how many pegs it has of
each color. And a code's blacks are those of its left half plus those of its right half. So a code
fits when its mix does, and when its left half earned in every turn just the blacks that its right
half did not. There are at most 10,000 halves and 24,310 mixes to keep track of.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from games.engine import Code, Feedback, MastermindError, Rules, Turn

from .replies import (
    Codes,
    Integers,
    all_codes,
    as_code,
    color_counts,
    count_replies,
    ranks,
    reply_table,
)

LISTED = 1 << 15
"""Up to this many codes are few enough to score one by one."""

_SAMPLE_SIZE = 8_000
_GroupNumbers = NDArray[np.int16]
_FEW = 12

# A half earns 0 to 4 blacks, so a set of such numbers is 5 bits. For two sets, the set of sums.
_SUMS = np.bitwise_or.reduce([np.outer(np.arange(32) & 1 << bit, range(32)) for bit in range(5)])


class Contradiction(MastermindError):
    """No code earns all of these marks."""

    def __init__(self, number: int) -> None:
        super().__init__(number, code="contradiction", number=number)
        self.number = number
        """The first turn, counted from 1, that left no code."""

    def __str__(self) -> str:
        if self.number == 1:
            return "No code can earn the marks of guess 1."
        return f"The marks contradict each other: no code fits guesses 1 to {self.number}."


class _Halves(NamedTuple):
    pegs: Codes
    mix: Integers
    team: Integers
    """A left and a right half add up to the right blacks just when they are on the same team."""

    def keep(self, wanted: NDArray[np.bool_] | Integers) -> "_Halves":
        return _Halves(self.pegs[wanted], self.mix[wanted], self.team[wanted])


class _Groups(NamedTuple):
    """Runs of halves that share team and mix, and so have the same partners."""

    halves: _Halves
    start: Integers
    size: Integers


@dataclass(frozen=True, eq=False)
class Position:
    """What the code breaker knows after some turns."""

    rules: Rules
    turns: tuple[Turn, ...]
    _left: _Halves
    _right: _Halves
    _mixes: NDArray[np.uint8]
    """The color counts of every mix."""
    _whole_mix: NDArray[np.int16]
    """The mix of a code, by the mixes of its halves."""
    _mix_fits: NDArray[np.bool_]

    @classmethod
    def after_all(cls, rules: Rules, turns: Iterable[Turn]) -> "Position":
        position = cls(rules, (), *_start(rules.pegs, rules.colors, rules.repeats))
        for turn in turns:
            position = position.after(turn)
        return position

    def after(self, turn: Turn) -> Self:
        """Return the position one turn later."""
        guess, (black, white) = self.rules.check(turn[0]), turn[1]
        wanted = color_counts(np.array([guess], dtype=np.uint8), self.rules.colors)
        found = np.minimum(self._mixes, wanted).sum(axis=0)
        is_possible = 0 <= black <= black + white <= self.rules.pegs
        mix_fits = self._mix_fits & (found == black + white) & is_possible

        cut = self._left.pegs.shape[1]
        earned = (self._left.pegs == guess[:cut]).sum(axis=1)
        missing = (black if is_possible else 0) - (self._right.pegs == guess[cut:]).sum(axis=1)
        spread = 4 * self.rules.pegs  # More than the two can differ by.
        left = self._left.team * spread + earned + self.rules.pegs
        right = self._right.team * spread + missing + self.rules.pegs  # Never below 0.
        # Renumbering the teams keeps the numbers small, and drops halves with no partner.
        has = np.zeros((2, max(left.max(initial=0), right.max(initial=0)) + 1), dtype=np.bool_)
        has[0, left] = has[1, right] = True
        teams = np.flatnonzero(has[0] & has[1])
        return type(self)(
            self.rules,
            (*self.turns, Turn(guess, Feedback(black, white))),
            self._left._replace(team=teams.searchsorted(left)).keep(has[1, left]),
            self._right._replace(team=teams.searchsorted(right)).keep(has[0, right]),
            self._mixes,
            self._whole_mix,
            mix_fits,
        )

    @property
    def count(self) -> int:
        return int(self._blocks[-1][-1])

    @property
    def rows_left(self) -> int:
        """0 or less once the turns have used up the rounds."""
        return self.rules.rounds - len(self.turns)

    @cached_property
    def sample(self) -> Codes:
        """The codes that fit, in dictionary order; or, if they are too many, a fair sample."""
        if self.count > _SAMPLE_SIZE:
            # Seeded by the position, so that the same question gets the same answer.
            rng = np.random.default_rng(self.count)
            return self._at(np.sort(rng.choice(self.count, _SAMPLE_SIZE, replace=False)))
        codes = self._at(np.arange(self.count))
        return codes[ranks(codes, self.rules.colors).argsort()]

    @property
    def few_codes(self) -> tuple[Code, ...]:
        """The codes that fit, if they are few enough for a person to read. Otherwise none."""
        return tuple(map(as_code, self.sample)) if self.count <= _FEW else ()

    @property
    def possible_colors(self) -> tuple[frozenset[int], ...]:
        """For each place, the colors that some fitting code has there."""
        places = []
        for groups, used in zip(self._groups, self._blocks[:2], strict=True):
            is_used = np.bincount(used, minlength=len(groups.size)) > 0
            halves = groups.halves.pegs[is_used.repeat(groups.size)]
            places += [frozenset(np.bincount(pegs).nonzero()[0].tolist()) for pegs in halves.T]
        return tuple(places)

    @property
    def certain_colors(self) -> frozenset[int]:
        """The colors that every fitting code has."""
        mixes = self._mixes[:, np.bincount(self._mixes_of(*self._blocks[:2])).nonzero()[0]]
        return frozenset(np.flatnonzero(mixes.all(axis=1)).tolist())

    def list_codes(self) -> Codes:
        """Return every code that fits, in no order; or the sample, if more than LISTED do."""
        return self._at(np.arange(self.count)) if self.count <= LISTED else self.sample

    def code(self, number: int) -> Code:
        """Return one of the codes that fit: a different one for each number below `count`."""
        return as_code(self._at(np.array([number]))[0])

    def fits(self, guesses: Codes) -> NDArray[np.bool_]:
        """Tell, for each guess, whether it could be the code."""
        fits = np.ones(len(guesses), dtype=np.bool_)
        if self.turns:
            played = np.array([guess for guess, _ in self.turns], dtype=np.uint8)
            earned = [black * (self.rules.pegs + 1) + white for _, (black, white) in self.turns]
            fits &= (reply_table(self.rules, guesses, played) == earned).all(axis=1)
        return fits

    def count_replies(self, guesses: Codes) -> Integers:
        """Count exactly the distinct replies that each guess can get, the winning one included."""
        if self.count <= _SAMPLE_SIZE:
            return count_replies(self.rules, guesses, self.sample)
        # A sample would miss rare replies. The codes of a block share black + white, and their
        # blacks are every sum of a left half's and a right half's.
        (left, right), (a, b, _) = self._groups, self._blocks
        mix = self._mixes_of(a, b)
        cut, counts = left.halves.pegs.shape[1], []
        for guess in guesses:
            found = np.minimum(self._mixes, color_counts(guess[None], self.rules.colors))
            on_left, on_right = _blacks(left, guess[:cut]), _blacks(right, guess[cut:])
            seen = np.zeros((self.rules.pegs + 1, *_SUMS.shape), dtype=np.bool_)
            seen[found.sum(axis=0).take(mix), on_left.take(a), on_right.take(b)] = True
            counts.append(np.bitwise_count(np.bitwise_or.reduce(seen * _SUMS, axis=(1, 2))).sum())
        return np.array(counts, dtype=np.intp)

    def _mixes_of(self, a: _GroupNumbers, b: _GroupNumbers) -> NDArray[np.int16]:
        """The mix of the codes that each left group makes with its right group."""
        left, right = self._groups
        return self._whole_mix[left.halves.mix[left.start][a], right.halves.mix[right.start][b]]

    def _at(self, numbers: Integers) -> Codes:
        (left, right), in_left, in_right, firsts = self._groups, *self._blocks
        block = firsts.searchsorted(numbers.astype(firsts.dtype), side="right") - 1
        a, b = in_left[block], in_right[block]
        row, column = np.divmod(numbers - firsts[block], right.size[b])
        return np.hstack(
            [left.halves.pegs[left.start[a] + row], right.halves.pegs[right.start[b] + column]]
        )

    @cached_property
    def _groups(self) -> tuple[_Groups, _Groups]:
        return _group(self._left), _group(self._right)

    @cached_property
    def _blocks(self) -> tuple[_GroupNumbers, _GroupNumbers, NDArray[np.int32]]:
        """Pairs of a left and a right group whose codes fit, and the count before each pair."""
        left, right = self._groups
        left_teams, right_teams = left.halves.team[left.start], right.halves.team[right.start]
        first = right_teams.searchsorted(left_teams)
        partners = right_teams.searchsorted(left_teams, side="right") - first
        # Narrow types, since the largest board has half a million pairs and a review keeps them.
        a = np.arange(len(left_teams), dtype=np.int16).repeat(partners)
        shifts = (first - partners.cumsum() + partners).astype(np.int32)
        b = np.arange(len(a), dtype=np.int32) + shifts.repeat(partners)
        fits = self._mix_fits[self._mixes_of(a, b)]
        a, b = a[fits], b[fits].astype(np.int16)
        firsts = np.zeros(len(a) + 1, dtype=np.int32)
        sizes = left.size.astype(np.int32)[a] * right.size.astype(np.int32)[b]
        sizes.cumsum(out=firsts[1:])
        return a, b, firsts


def consistent_position(rules: Rules, turns: Iterable[Turn]) -> Position:
    """Return the position after the turns, or raise Contradiction."""
    turns = tuple(turns)
    position = Position.after_all(rules, turns)
    return position if position.count else consistent_positions(rules, turns)[-1]


def consistent_positions(rules: Rules, turns: Iterable[Turn]) -> list[Position]:
    """Return the positions before the turns and after each, or raise Contradiction."""
    positions = list(accumulate(turns, Position.after, initial=Position.after_all(rules, ())))
    for position in positions:
        if not position.count:
            raise Contradiction(len(position.turns))
    return positions


def _group(halves: _Halves) -> _Groups:
    key = halves.team * (halves.mix.max(initial=0) + 1) + halves.mix
    order = key.argsort(kind="stable")
    fenced = np.concatenate([[-1], key[order], [-1]])
    edges = np.flatnonzero(fenced[1:] != fenced[:-1])
    return _Groups(halves.keep(order), edges[:-1], edges[1:] - edges[:-1])


def _blacks(groups: _Groups, pegs: Codes) -> Integers:
    """For each group, the numbers of blacks that its halves earn from these pegs, as bits."""
    return np.bitwise_or.reduceat(1 << (groups.halves.pegs == pegs).sum(axis=1), groups.start)


@lru_cache(maxsize=8)
def _start(
    pegs: int, colors: int, repeats: bool
) -> tuple[_Halves, _Halves, NDArray[np.uint8], NDArray[np.int16], NDArray[np.bool_]]:
    # A mix as one number, with a digit for each color: the mixes of two halves then add up.
    digits = (pegs + 1) ** np.arange(colors, dtype=np.int64)

    def halves(length: int) -> tuple[_Halves, NDArray[np.int64]]:
        codes = all_codes(length, colors, repeats=repeats)
        numbers, mix = np.unique(digits[codes].sum(axis=1), return_inverse=True)
        return _Halves(codes, mix, np.zeros_like(mix)), numbers

    (left, left_numbers), (right, right_numbers) = halves(pegs // 2), halves(pegs - pegs // 2)
    # Not `return_inverse`, which would need 20 MB more on the largest board.
    sums = np.add.outer(left_numbers, right_numbers)
    numbers = np.unique(sums)
    mixes = (numbers // digits[:, None] % (pegs + 1)).astype(np.uint8)
    whole_mix = numbers.searchsorted(sums).astype(np.int16)
    return left, right, mixes, whole_mix, mixes.max(axis=0) <= (pegs if repeats else 1)
