"""The JSON that comes in and goes out. Codes are short text."""

from datetime import date, datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from games.engine import LIMITS, Rules, Status, to_keys
from games.presenters import GameView
from games.solver import Advice, Grade, Review

_DEFAULTS = Rules()


def _setting(name: str) -> Any:
    # The limits are only described here. The engine enforces them, and has the words for it.
    low, high = LIMITS[name]
    return Field(getattr(_DEFAULTS, name), json_schema_extra={"minimum": low, "maximum": high})


def errors(*statuses: int) -> dict[int, type["Error"]]:
    """The refusals of one route, with those that any route may give."""
    return dict.fromkeys(sorted({*statuses, 400, 413, 503}), Error)


class Error(BaseModel):
    detail: str


class TokenOut(BaseModel):
    token: str


class _Strict(BaseModel):
    # A misspelled field is an error, not a default.
    model_config = ConfigDict(strict=True, extra="forbid")


class RulesBody(_Strict):
    """Without repeats, there must be at least as many colors as pegs."""

    pegs: int = _setting("pegs")
    colors: int = _setting("colors")
    rounds: int = _setting("rounds")
    repeats: bool = _DEFAULTS.repeats

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls.model_validate(rules, from_attributes=True)


class GuessBody(_Strict):
    code: Annotated[str, Field(description="Keys, initials or names.", examples=["1123"])]


class TurnOut(BaseModel):
    code: str
    black: int
    white: int


class GameOut(BaseModel):
    id: UUID
    status: Annotated[Status, Field(description="From the code breaker's side.")]
    rules: RulesBody
    turns: list[TurnOut]
    secret: Annotated[str | None, Field(description="Null while you are breaking it.")]
    role: Literal["breaker", "maker"]
    opponent: str | None
    day: Annotated[date | None, Field(description="For a daily puzzle.")]
    assisted: bool
    practice: bool
    created: datetime
    finished: datetime | None

    @classmethod
    def of(cls, game: GameView) -> Self:
        return cls(
            id=game.id,
            status=game.status,
            rules=RulesBody.of(game.rules),
            turns=[TurnOut(code=to_keys(g), black=b, white=w) for g, (b, w) in game.turns],
            secret=to_keys(game.secret) if game.secret else None,
            role="maker" if game.is_maker else "breaker",
            opponent=game.opponent or None,
            day=game.day,
            assisted=game.assisted,
            practice=game.practice,
            created=game.created,
            finished=game.finished,
        )


class GamePage(BaseModel):
    items: list[GameOut]
    count: int
    next_page: int | None


class HintOut(BaseModel):
    remaining: int
    guess: str
    probe: Annotated[bool, Field(description="The guess cannot be the code.")]
    exact: bool

    @classmethod
    def of(cls, advice: Advice) -> Self:
        return cls(
            remaining=advice.remaining,
            guess=to_keys(advice.guess),
            probe=advice.is_probe,
            exact=advice.is_exact,
        )


class ReviewedTurnOut(BaseModel):
    code: str
    remaining: int
    best: str
    cost: float
    luck: float
    grade: Grade
    ruled_out_by: int | None


class ReviewOut(BaseModel):
    par: float
    cost: float
    luck: float
    still_needed: float
    exact: bool
    turns: list[ReviewedTurnOut]

    @classmethod
    def of(cls, review: Review) -> Self:
        turns = [
            ReviewedTurnOut(
                code=to_keys(step.turn.guess),
                remaining=step.remaining,
                best=to_keys(step.best),
                cost=step.cost,
                luck=step.luck,
                grade=step.grade,
                ruled_out_by=step.ruled_out_by,
            )
            for step in review
        ]
        return cls(
            par=review.par,
            cost=review.cost,
            luck=review.luck,
            still_needed=review.still_needed,
            exact=review.is_exact,
            turns=turns,
        )
