"""Plans a whole strategy for a board, ahead of time, by a search of limited width.

With more than a few codes left, it plays out only the guesses that the estimate ranks best. So its
totals are those of a real strategy, but are not proved to be the least.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.engine import LIMITS, Code, Rules, Turn, score

from . import estimate
from .last_codes import FEW, UNLIMITED, Choice, FewSearch, Numbers
from .symmetry import representatives

# Up to this size, a count of replies is a fair guide: it bounds a part, and picks a shortlist.
_SMALL_SET = 64
_SHORTLIST = 600

_History = tuple[Code, ...]


class Plan(NamedTuple):
    openings: list[Code]
    widths: tuple[int, int, int]
    """How many guesses to play out after one turn, two turns, and more."""
    most_guesses: int = LIMITS["rounds"][1]


class Planner:
    def __init__(self, rules: Rules, plan: Plan) -> None:
        self._rules = rules
        self._plan = plan
        self._few = FewSearch(rules)
        self._choices: dict[tuple[Numbers, int], Choice] = {}

    def positions(self) -> Iterator[tuple[tuple[Turn, ...], int, Code]]:
        """Yield the turns, total and guess of each position that it reaches with over two codes."""
        waiting: list[tuple[Numbers, tuple[Turn, ...]]] = [(self._few.numbers(self._few.codes), ())]
        while waiting:
            codes, turns = waiting.pop()
            total, number = self._choose(codes, tuple(guess for guess, _ in turns))
            guess = self._few.code(number)
            yield turns, total, guess
            for part in self._few.split(codes, number):
                if len(part) > 2:
                    waiting.append(
                        (part, (*turns, Turn(guess, score(self._few.code(part[0]), guess))))
                    )

    def _choose(self, codes: Numbers, history: _History) -> Choice:
        """The total is UNLIMITED if no strategy was found that wins in time."""
        rows = self._plan.most_guesses - len(history)
        if len(codes) <= FEW:
            best = self._few.best(codes)
            return best if self._wins_in(codes, rows) else best._replace(total=UNLIMITED)
        if (codes, rows) not in self._choices:
            best = Choice(UNLIMITED, codes[0])
            for guess in self._contenders(codes, history):
                if (total := self._total_after(codes, history, guess, best.total)) < best.total:
                    best = Choice(total, guess)
            self._choices[codes, rows] = best
        return self._choices[codes, rows]

    def _total_after(self, codes: Numbers, history: _History, guess: int, limit: int) -> int:
        parts = self._few.split(codes, guess)
        if parts == [codes]:
            return UNLIMITED
        bounds = [self._few.bound(part) if len(part) <= _SMALL_SET else 0 for part in parts]
        total, history = len(codes) + sum(bounds), (*history, self._few.code(guess))
        for part, bound in zip(parts, bounds, strict=True):
            if total >= limit:
                break
            total += self._choose(part, history).total - bound
        return total

    def _wins_in(self, codes: Numbers, rows: int) -> bool:
        if len(codes) <= rows or rows <= 1:
            return len(codes) <= rows
        parts = self._few.split(codes, self._few.best(codes).guess)
        return all(self._wins_in(part, rows - 1) for part in parts)

    def _contenders(self, codes: Numbers, history: _History) -> list[int]:
        if not history:
            return [*map(self._few.number, self._plan.openings)]
        everything = self._few.codes
        if len(codes) <= _SMALL_SET:
            guesses = self._few.merits(codes).argsort(kind="stable")[-_SHORTLIST:]
        else:
            guesses = representatives(self._rules, everything, history)
        expected = estimate.expected_guesses(
            self._rules, everything[guesses], everything[list(codes)], len(codes)
        )
        # Guesses with one estimate have parts of the same sizes, and are mostly relabelings.
        ranked = guesses[np.unique(expected, return_index=True)[1]]
        contenders: list[int] = ranked[: self._plan.widths[min(len(history), 3) - 1]].tolist()
        return contenders
