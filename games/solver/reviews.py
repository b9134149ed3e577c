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
from typing import Any, NamedTuple

from games.engine import Code, Rules, Turn, disagreements

from .endgame import judge_for
from .exact import is_exact
from .position import Position, consistent_position


class Grade(StrEnum):
    BEST = "Best"
    GOOD = "Good"
    LOOSE = "Loose"
    COSTLY = "Costly"


# The highest cost of each grade. The first allows for rounding alone.
_GRADES = {Grade.BEST: 1e-9, Grade.GOOD: 0.25, Grade.LOOSE: 0.6, Grade.COSTLY: 1.0}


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

    @property
    def grade(self) -> Grade:
        return next(grade for grade, highest in _GRADES.items() if self.cost <= highest)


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
    def rounded(self) -> _Sum:
        """The game's sum in hundredths. Luck takes the remainder, so that it still adds up."""
        par, cost = round(self.par, 2), round(self.cost, 2)
        result = round(len(self) + self.still_needed, 2)
        return _Sum(par, cost, round(par + cost - result, 2), result)


def review(rules: Rules, turns: Iterable[Turn]) -> Review:
    """Judge each turn by what was known when it was played, or raise Contradiction."""
    judge = judge_for(rules)
    position = Position.after_all(rules, ())
    codes, par = position.count, judge.value(position)
    value, reviewed = par, []
    for turn in consistent_position(rules, turns).turns:
        after = position.after(turn)
        if turn.feedback.black == rules.pegs:
            cost, value_after = judge.cost(position, turn.guess), 0.0
        elif after.count == position.count:  # Its marks were a foregone conclusion.
            # An estimate would not find that such a guess wastes just one turn.
            cost, value_after = judge.cost(position, turn.guess) if is_exact(rules) else 1.0, value
        else:
            cost, value_after = judge.cost(position, turn.guess), judge.value(after)
        reviewed.append(
            ReviewedTurn(
                turn=turn,
                remaining=after.count,
                few_codes=after.few_codes,
                best=judge.best_guess(position),
                cost=cost,
                luck=value + cost - 1 - value_after,
                ruled_out_by=min(disagreements(turn.guess, position.turns), default=None),
            )
        )
        position, value = after, value_after
    return Review(tuple(reviewed), codes, par, value, is_exact(rules))
