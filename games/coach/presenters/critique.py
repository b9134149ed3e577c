"""What was wrong with one guess, shown as well as told."""

from typing import NamedTuple

from games.coach.presenters.verdict import ignored_the_marks
from games.engine import Code, Rules, Turn
from games.solver import Grade, Verdict
from games.solver.ranking import RankedGuess
from games.solver.reasons import phrases
from games.solver.reasons.findings import Technique
from games.web import solving
from games.web.rows import MisfitPicture, picture_misfit
from games.web.wording.formats import TRANSLATED


class Ignored(NamedTuple):
    """What was known, and shows that the guess could not be the code."""

    conclusion: str
    reason: str
    technique: Technique


class Critique(NamedTuple):
    ignored: Ignored | None = None
    misfit: MisfitPicture | None = None
    compared: tuple[RankedGuess, ...] = ()
    """The guess, and a better one."""


def critique(rules: Rules, turns: tuple[Turn, ...], verdict: Verdict) -> Critique:
    """Raises SolverBusy."""
    played, best = verdict.played.guess, verdict.best.guess
    if verdict.grade is Grade.BEST:
        return Critique()
    if not ignored_the_marks(verdict):
        return Critique(compared=tuple(solving.compare_guesses(rules, turns, (played, best))))
    return critique_misfit(rules, turns, played)


def critique_misfit(rules: Rules, turns: tuple[Turn, ...], played: Code) -> Critique:
    """Show why a guess that does not fit cannot be the code. Raises SolverBusy."""
    if not (step := solving.step_against(rules, turns, played)):
        return Critique(misfit=picture_misfit(played, turns))
    conclusion = phrases.state(TRANSLATED, step.conclusion)
    ignored = Ignored(conclusion, step.reason(TRANSLATED), step.technique)
    return Critique(ignored, picture_misfit(played, turns, rather=step.rows))
