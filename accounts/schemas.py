"""The record as JSON."""

from typing import Self

from games.players.models import Player
from games.web.schemas import Out

from .records import career_of


class ScoreOut(Out):
    wins: int
    losses: int


class MatchesOut(ScoreOut):
    draws: int


class DailiesOut(ScoreOut):
    streak: int
    best_streak: int


class RecordOut(ScoreOut):
    """The figures at the top are as code breaker."""

    assisted: int
    current_streak: int
    best_streak: int
    average_guesses: float | None
    unfinished: int
    as_maker: ScoreOut
    matches: MatchesOut
    dailies: DailiesOut

    @classmethod
    def of(cls, player: Player | None) -> Self:
        rest = career_of(player)._asdict()
        return cls.copied(rest.pop("as_breaker"), **rest)
