"""The JSON that comes in and goes out. Codes are short text."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import BaseModel, Field

from games.engine import to_keys
from games.play.schemas import GameOut
from games.solver import Advice, Grade, Review
from games.solver.analysis import Analysis
from games.solver.ranking import RankedGuess
from games.solver.reasons.steps import Step
from games.web.schemas import Out, RulesBody, StrictBody, TurnOut


def errors(*statuses: int) -> dict[int, type["Error"]]:
    """The refusals of one route, with those that any route may give."""
    return dict.fromkeys(sorted({*statuses, 400, 413, 503}), Error)


class Error(BaseModel):
    detail: str


class TokenOut(BaseModel):
    token: str


class StartBody(RulesBody):  # type: ignore[misc]
    """Without repeats, there must be at least as many colors as pegs."""

    devious: Annotated[bool, Field(description="The marks always leave the most codes.")] = False
    guided: Annotated[bool, Field(description="Each peg shows its own mark.")] = False


class GuessBody(StrictBody):
    code: Annotated[str, Field(description="Keys, initials or names.", examples=["1123"])]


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


class RankedOut(Out):
    code: str
    cost: Annotated[float, Field(description="The guesses that it adds to the best play’s.")]
    fits: Annotated[bool, Field(description="Whether it could be the code.")]
    answers: Annotated[int, Field(description="How many different marks it can get.")]

    @classmethod
    def of(cls, ranked: RankedGuess) -> Self:
        return cls.copied(ranked, code=to_keys(ranked.guess), answers=ranked.replies)


class AnalysisOut(BaseModel):
    remaining: int
    best: str
    ranked: Annotated[list[RankedOut], Field(description="Up to five guesses, the best first.")]
    steps: list[StepOut]
    guess: Annotated[TrialOut | None, Field(description="Null if none was tried.")]

    @classmethod
    def of(cls, found: Analysis, steps: Iterable[Step]) -> Self:
        replies = [ReplyOut(**marks._asdict(), remaining=n) for marks, n in found.replies.items()]
        return cls(
            remaining=found.known.remaining,
            best=to_keys(found.advice.guess),
            ranked=[RankedOut.of(each) for each in found.ranked],
            steps=[StepOut.of(step) for step in steps],
            guess=TrialOut.copied(found.verdict, replies=replies) if found.verdict else None,
        )
