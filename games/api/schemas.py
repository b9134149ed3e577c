"""The JSON that comes in and goes out. Codes are short text."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, create_model

from games.engine import LIMITS, Rules, Status, Turn, to_keys
from games.engine.scoring import Mark
from games.models.kinds import Kind
from games.play.presenters.game import GameView
from games.solver import Advice, Grade, Review
from games.solver.analysis import Analysis
from games.solver.reasons.steps import Step


def errors(*statuses: int) -> dict[int, type["Error"]]:
    """The refusals of one route, with those that any route may give."""
    return dict.fromkeys(sorted({*statuses, 400, 413, 503}), Error)


class Error(BaseModel):
    detail: str


class Out(BaseModel):
    @classmethod
    def copied(cls, source: object, **fields: Any) -> Self:
        """Fill each field that is not given from the source's attribute of the same name."""
        rest = {name: getattr(source, name) for name in cls.model_fields if name not in fields}
        return cls.model_validate(fields | rest, from_attributes=True)


class TokenOut(BaseModel):
    token: str


class _Strict(BaseModel):
    # A misspelled field is an error, not a default.
    model_config = ConfigDict(strict=True, extra="forbid")


def _setting(name: str, default: int | bool) -> Any:
    # The limits are only described here. The engine enforces them, and has the words for it.
    limits: Any = dict(zip(("minimum", "maximum"), LIMITS.get(name, ()), strict=False))
    return type(default), Field(default, json_schema_extra=limits)


RulesBody: Any = create_model(
    "RulesBody",
    __base__=_Strict,
    __doc__="Without repeats, there must be at least as many colors as pegs.",
    **{name: _setting(name, default) for name, default in asdict(Rules()).items()},
)


class StartBody(RulesBody):  # type: ignore[misc]
    """Without repeats, there must be at least as many colors as pegs."""

    devious: Annotated[bool, Field(description="The marks always leave the most codes.")] = False
    guided: Annotated[bool, Field(description="Each peg shows its own mark.")] = False


class GuessBody(_Strict):
    code: Annotated[str, Field(description="Keys, initials or names.", examples=["1123"])]


class TurnOut(BaseModel):
    code: str
    black: int
    white: int

    @classmethod
    def of(cls, turn: Turn) -> Self:
        return cls(code=to_keys(turn.guess), **turn.feedback._asdict())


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
    day: Annotated[date | None, Field(description="For a daily puzzle.")]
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
            opponent=game.opponent or None,
        )


class GamePage(BaseModel):
    items: list[GameOut]
    count: int
    next_page: int | None


class HintOut(Out):
    remaining: int
    guess: str
    probe: Annotated[bool, Field(description="The guess cannot be the code.")]
    exact: bool

    @classmethod
    def of(cls, advice: Advice) -> Self:
        guess = to_keys(advice.guess)
        return cls.copied(advice, guess=guess, probe=advice.is_probe, exact=advice.is_exact)


class ReviewedTurnOut(Out):
    code: str
    remaining: int
    best: str
    cost: float
    luck: float
    grade: Grade
    exact: Annotated[bool, Field(description="Whether this cost is proved.")]
    ruled_out_by: int | None


class ReviewOut(Out):
    accuracy: Annotated[float, Field(description="100 × par ÷ (par + cost).")]
    par: float
    cost: float
    luck: float
    still_needed: float
    exact: bool
    turns: list[ReviewedTurnOut]

    @classmethod
    def of(cls, review: Review) -> Self:
        turns = [
            ReviewedTurnOut.copied(
                step, code=to_keys(step.turn.guess), best=to_keys(step.best), exact=step.is_exact
            )
            for step in review
        ]
        return cls.copied(review, exact=review.is_exact, turns=turns)


class TurnBody(GuessBody):
    black: int
    white: int


class AnalysisBody(RulesBody):  # type: ignore[misc]
    """A position, and a guess to try in it."""

    turns: list[TurnBody] = []
    guess: Annotated[str | None, Field(examples=["1123"])] = None


class PuzzleBody(RulesBody):  # type: ignore[misc]
    """Without a level, the puzzle has any."""

    level: Annotated[int | None, Field(json_schema_extra={"minimum": 1, "maximum": 3})] = None


class PuzzleOut(BaseModel):
    turns: Annotated[list[TurnOut], Field(description="Exactly one code fits them.")]


class StepOut(Out):
    text: Annotated[str, Field(description="The conclusion, and why.")]
    level: int
    rows: Annotated[list[int], Field(description="Those that it uses, from 1.")]
    places: Annotated[list[str], Field(description="The colors that may stand in each place.")]
    counts: Annotated[list[tuple[int, int]], Field(description="The least and most of each color.")]

    @classmethod
    def of(cls, step: Step) -> Self:
        places = [to_keys(tuple(sorted(colors))) for colors in step.places]
        return cls.copied(step, text=str(step), places=places)


class ReplyOut(BaseModel):
    black: int
    white: int
    remaining: int


class TrialOut(Out):
    grade: Grade
    cost: float
    replies: Annotated[list[ReplyOut], Field(description="Each answer that the guess can get.")]


class AnalysisOut(BaseModel):
    remaining: int
    best: str
    steps: list[StepOut]
    guess: Annotated[TrialOut | None, Field(description="Null if none was tried.")]

    @classmethod
    def of(cls, found: Analysis, steps: Iterable[Step]) -> Self:
        replies = [ReplyOut(**marks._asdict(), remaining=n) for marks, n in found.replies.items()]
        return cls(
            remaining=found.known.remaining,
            best=to_keys(found.advice.guess),
            steps=[StepOut.of(step) for step in steps],
            guess=TrialOut.copied(found.verdict, replies=replies) if found.verdict else None,
        )
