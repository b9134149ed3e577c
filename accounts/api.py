"""The record, for the API."""

from typing import Self

from ninja import Router
from pydantic import BaseModel

from games.api.auth import PlayerRequest
from games.api.schemas import errors
from games.models import Player

from .records import career_of

router = Router(tags=["players"])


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
            as_maker=ScoreOut(**as_maker._asdict()),
            matches=MatchesOut(**matches._asdict()),
            dailies=DailiesOut(**dailies._asdict()),
        )


@router.get("record", response={200: RecordOut, **errors(401)})
def get_record(request: PlayerRequest) -> RecordOut:
    return RecordOut.of(request.auth)
