"""A game: its rules, its secret, and the turns played so far."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from .codes import Code
from .errors import GameOver
from .marks import Turn
from .rules import Rules
from .scoring import score


class Status(StrEnum):
    """How a game stands, from the code breaker's side."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave_up"


@dataclass(frozen=True, slots=True)
class Board:
    rules: Rules
    secret: Code = field(repr=False)
    turns: tuple[Turn, ...] = ()
    gave_up: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "secret", self.rules.check(self.secret))

    @property
    def status(self) -> Status:
        # The win comes first: a code broken in the last round is not a loss.
        if self.turns and self.turns[-1].guess == self.secret:
            return Status.WON
        if not self.rounds_left:
            return Status.LOST
        return Status.GAVE_UP if self.gave_up else Status.PLAYING

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def rounds_left(self) -> int:
        return self.rules.rounds - len(self.turns)

    def guess(self, pegs: Iterable[int]) -> Self:
        """Return the board after this guess, or raise GameOver or InvalidCode."""
        self._require_playing()
        code = self.rules.check_guess(pegs, self.turns)
        return replace(self, turns=(*self.turns, Turn(code, score(self.secret, code))))

    def give_up(self) -> Self:
        """Return the board after the breaker gives up, or raise GameOver."""
        self._require_playing()
        return replace(self, gave_up=True)

    def _require_playing(self) -> None:
        if self.is_over:
            raise GameOver.of("game_over")
