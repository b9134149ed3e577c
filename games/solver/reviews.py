"""What each guess of a game cost against the best play, and how lucky it was.

For a guess that turns the position S into S′:

    cost = Q(S, guess) − V(S)        luck = V(S) + cost − 1 − V(S′)

On the last two rows, the cost is that of `endgame`. Summed over the game, whatever the costs, the
V's in between cancel, which leaves:

    par + all costs − all luck = guesses played + guesses still needed
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from math import inf, isclose
from typing import Any, NamedTuple

import numpy as np

from games.engine import Code, Rules, Turn, disagreements

from .endgame import judge_for
from .exact import is_exact
from .judges import Judge, is_proved
from .position import Position, consistent_positions

FIGURES_VERSION = 2
"""Raise this when a change alters pars or costs widely. Stored reviews are then worked out again.

For a change to a few boards, let a migration delete their reviews instead.
"""


class Grade(StrEnum):
    BEST = "Best"
    GOOD = "Good"
    LOOSE = "Loose"
    COSTLY = "Costly"

    @property
    def is_sound(self) -> bool:
        return self in {Grade.BEST, Grade.GOOD}


# The highest cost of each grade. The first allows for rounding alone.
_GRADES = {Grade.BEST: 1e-9, Grade.GOOD: 0.25, Grade.LOOSE: 0.6, Grade.COSTLY: inf}
HIGHEST_SOUND_COST = _GRADES[Grade.GOOD]


class Fault(StrEnum):
    """The ways in which a guess can cost. The first one that applies is the guess's."""

    OPENING = "opening"
    MISSED_CODE = "missed_code"
    """Only one code fit."""
    RULED_OUT = "ruled_out"
    WEAK_SPLIT = "weak_split"


def fault_of(turns: Sequence[Turn], codes: int, guess: Code, best: Code) -> Fault:
    """For a guess after these turns, when so many codes fit."""
    if not turns:
        return Fault.OPENING
    if codes == 1:
        return Fault.MISSED_CODE
    # If the best guess was ruled out too, then being ruled out was not the fault.
    is_ruled_out = disagreements(guess, turns) and not disagreements(best, turns)
    return Fault.RULED_OUT if is_ruled_out else Fault.WEAK_SPLIT


def grade_of(cost: float) -> Grade:
    return next(grade for grade, highest in _GRADES.items() if cost <= highest)


def accuracy_of(par: float, cost: float) -> float:
    """Par, in percent of the guesses that the player's choices need with average luck."""
    return 100 * (par / (par + cost))


def whole_percent(accuracy: float) -> int:
    """Round an accuracy for people to read. Only flawless play makes 100."""
    return 100 if isclose(accuracy, 100) else min(round(accuracy), 99)


@dataclass(frozen=True)
class ReviewedTurn:
    turn: Turn
    remaining: int
    """The codes that fit after this turn."""
    few_codes: tuple[Code, ...]
    """Those codes, when they are few."""
    best: Code
    """A best guess in its place."""
    cost: float
    luck: float
    ruled_out_by: int | None
    """The first earlier turn, from 1, which showed that this guess was not the code."""
    is_exact: bool
    """Whether the cost and the best guess are proved. Otherwise they are estimates."""

    @property
    def grade(self) -> Grade:
        return grade_of(self.cost)


class _Sum(NamedTuple):
    par: float
    cost: float
    luck: float
    result: float


@dataclass(frozen=True)
class Review(Sequence[ReviewedTurn]):
    """A sequence with an item for each turn, and the figures of the game as a whole."""

    _turns: tuple[ReviewedTurn, ...]
    codes: int
    """How many codes the rules allow."""
    par: float
    """The guesses that the best play needs on average."""
    still_needed: float
    """The guesses that it would have needed from the last position: 0 if the code was broken."""
    is_exact: bool
    """Whether par and every turn are exact. If not, some turns may still be."""

    def __getitem__(self, index: Any) -> Any:
        return self._turns[index]

    def __len__(self) -> int:
        return len(self._turns)

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self._turns)

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self._turns)

    @property
    def accuracy(self) -> float:
        return accuracy_of(self.par, self.cost)

    @property
    def faults(self) -> list[Fault]:
        """For each turn, the fault that its cost, if it has any, is put down to."""
        turns = [step.turn for step in self._turns]
        codes = [self.codes, *(step.remaining for step in self._turns)]
        return [
            fault_of(turns[:at], codes[at], step.turn.guess, step.best)
            for at, step in enumerate(self._turns)
        ]

    @property
    def rounded_turns(self) -> list[tuple[float, float]]:
        """Each turn's cost and luck in hundredths, so that they add up to those of `rounded`."""
        costs = _round_to_total([turn.cost for turn in self._turns], self.rounded.cost)
        lucks = _round_to_total([turn.luck for turn in self._turns], self.rounded.luck)
        return list(zip(costs, lucks, strict=True))

    @property
    def rounded(self) -> _Sum:
        """The game's sum in hundredths. Luck takes the remainder, so that it still adds up."""
        par, cost = round(self.par, 2), round(self.cost, 2)
        result = round(len(self) + self.still_needed, 2)
        return _Sum(par, cost, round(par + cost - result, 2), result)


def review(rules: Rules, turns: Iterable[Turn]) -> Review:
    """Judge each turn by what was known when it was played, or raise Contradiction."""
    judge, positions = judge_for(rules), consistent_positions(rules, turns)
    codes, par = positions[0].count, judge.value(positions[0])
    value, reviewed = par, []
    for position, after in pairwise(positions):
        turn = after.turns[-1]
        cost = cost_of(judge, position, turn.guess)
        if turn.feedback.black == rules.pegs:
            value_after = 0.0
        else:
            value_after = value if after.count == position.count else judge.value(after)
        reviewed.append(
            ReviewedTurn(
                turn=turn,
                remaining=after.count,
                few_codes=after.few_codes,
                best=judge.best_guess(position),
                cost=cost,
                luck=value + cost - 1 - value_after,
                ruled_out_by=min(disagreements(turn.guess, position.turns), default=None),
                is_exact=is_proved(position),
            )
        )
        value = value_after
    return Review(tuple(reviewed), codes, par, value, is_exact(rules))


def cost_of(judge: Judge, position: Position, guess: Code) -> float:
    rules = position.rules
    if (rules.hard or not is_proved(position)) and disagreements(guess, position.turns):
        # Hard mode allows no such guess. And an estimate would not find that one whose marks are
        # certain wastes just one turn.
        [replies] = position.count_replies(np.array([guess], dtype=np.uint8))
        if rules.hard or replies == 1:
            return 1.0
    return judge.cost(position, guess)


def _round_to_total(figures: list[float], total: float) -> list[float]:
    """Round to hundredths. What is left over goes to the figures that rounding moved the most."""
    rounded = [round(100 * figure) for figure in figures]
    # A figure of exactly 0 stays 0, unless all of them are.
    movable = [at for at, figure in enumerate(figures) if abs(figure) > _GRADES[Grade.BEST]]
    movable = movable or list(range(len(figures)))
    while figures and (gap := round(100 * total) - sum(rounded)):
        step = 1 if gap > 0 else -1
        rounded[max((step * (100 * figures[at] - rounded[at]), at) for at in movable)[1]] += step
    return [hundredths / 100 for hundredths in rounded]
