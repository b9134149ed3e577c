"""The record as JSON."""

from typing import Self

from pydantic import BaseModel

from games.models import Player

from .records import career_of


class ScoreOut(BaseModel):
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
        record, as_maker, matches, dailies, unfinished = career_of(player)
        return cls(
            wins=record.wins,
            losses=record.losses,
            assisted=record.assisted,
            current_streak=record.current_streak,
            best_streak=record.best_streak,
            average_guesses=record.average_guesses,
            unfinished=unfinished,
            as_maker=ScoreOut(wins=as_maker.wins, losses=as_maker.losses),
            matches=MatchesOut(**matches._asdict()),
            dailies=DailiesOut(**dailies._asdict()),
        )
