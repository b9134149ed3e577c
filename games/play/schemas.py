"""A game as JSON, for the API and the export."""

from dataclasses import asdict
from datetime import date, datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import Field

from games.engine import Status, to_keys
from games.engine.scoring import Mark
from games.models.kinds import Kind
from games.play.presenters import GameView
from games.web.schemas import Out, RulesBody, TurnOut


class GameOut(Out):
    id: UUID
    kind: Kind
    status: Annotated[Status, Field(description="From the code breaker's side.")]
    rules: RulesBody
    turns: list[TurnOut]
    peg_marks: Annotated[
        list[list[Mark | None]], Field(description="For each turn of a guided game. Else empty.")
    ]
    secret: Annotated[str | None, Field(description="Null while you are breaking it.")]
    role: Literal["breaker", "maker"]
    opponent: str | None
    day: Annotated[date | None, Field(description="For a daily.")]
    assisted: bool
    practice: bool
    created: datetime
    finished: datetime | None

    @classmethod
    def of(cls, game: GameView) -> Self:
        return cls.copied(
            game,
            rules=asdict(game.rules),
            turns=[TurnOut.of(turn) for turn in game.turns],
            peg_marks=list(game.earned.values()),
            secret=to_keys(game.secret) if game.secret else None,
            role="maker" if game.is_maker else "breaker",
            opponent=game.occasion.opponent or None,
            day=game.occasion.day,
        )
