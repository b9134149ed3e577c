"""What was wrong with one guess, shown as well as told."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from games.coach.presenters.reasons import Reason, present_reason
from games.coach.presenters.verdict import ignored_the_marks
from games.engine import Code, Rules, Turn
from games.solver import Grade, Verdict
from games.web import solving
from games.web.rows import MisfitPicture, picture_misfit


class Group(NamedTuple):
    """The codes that give a guess the same marks. Its left edge and width are in percent."""

    left: str
    width: str


class Split(NamedTuple):
    guess: Code
    groups: list[Group]
    """The largest first."""
    most_left: int


class Critique(NamedTuple):
    ignored: Reason | None = None
    """What was known, and shows that the guess could not be the code."""
    misfit: MisfitPicture | None = None
    splits: tuple[Split, ...] = ()
    """How the guess and a better one divide the codes that fit."""


def critique(rules: Rules, turns: tuple[Turn, ...], verdict: Verdict) -> Critique:
    """Raises SolverBusy."""
    played, best = verdict.played.guess, verdict.best.guess
    if verdict.grade is Grade.BEST:
        return Critique()
    if ignored_the_marks(verdict):
        step = solving.step_against(rules, turns, played)
        ignored = present_reason(step, turns) if step else None
        return Critique(ignored, picture_misfit(played, turns, rather=step.rows if step else ()))
    left = {guess: solving.codes_left_by(rules, turns, guess) for guess in (played, best)}
    return Critique(splits=tuple(_split(guess, [*sizes.values()]) for guess, sizes in left.items()))


def _split(guess: Code, sizes: Sequence[int]) -> Split:
    edges, scale = accumulate(sizes, initial=0), 100 / sum(sizes)
    groups = [
        Group(f"{a * scale:.2f}", f"{n * scale:.2f}") for a, n in zip(edges, sizes, strict=False)
    ]
    return Split(guess, groups, sizes[0])
