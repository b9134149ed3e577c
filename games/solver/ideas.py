"""The ideas that puzzles need, and the steps that help with one."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from games.engine import Rules, Turn

from .position import consistent_position
from .reasons.findings import Technique
from .reasons.reasoner import each_step, reason_out, tidied
from .reasons.steps import Step


class Idea(StrEnum):
    """From the easiest to the hardest. Each has a lesson of the same name."""

    NO_MARKS = "no-marks"
    NO_BLACKS = "no-blacks"
    COUNT = "count"
    LAST_LEFT = "last-left"
    USED_UP = "used-up"
    NO_WHITES = "no-whites"
    COMPARE = "compare"
    FITS = "fits"
    SUPPOSE = "suppose"


IDEA_OF = {
    Technique.NO_MARKS: Idea.NO_MARKS,
    Technique.NO_BLACKS: Idea.NO_BLACKS,
    Technique.COUNT: Idea.COUNT,
    Technique.LAST_LEFT: Idea.LAST_LEFT,
    Technique.ONLY_THESE: Idea.LAST_LEFT,
    Technique.USED_UP: Idea.USED_UP,
    Technique.NO_WHITES: Idea.NO_WHITES,
    Technique.COMPARE: Idea.COMPARE,
    Technique.SUPPOSE: Idea.SUPPOSE,
}


def ideas_in(steps: Iterable[Step], *, fitting: int) -> tuple[Idea, ...]:
    """Those that a puzzle uses, the hardest last. `fitting` is how many codes fit it."""
    used = {IDEA_OF[step.technique] for step in steps} | ({Idea.FITS} if fitting > 1 else set())
    return tuple(idea for idea in Idea if idea in used)


def puzzle_steps(rules: Rules, turns: Sequence[Turn]) -> tuple[Step, ...]:
    """Suppositions are left out where several codes fit, since building one is quicker."""
    if consistent_position(rules, turns).count == 1:
        return reason_out(rules, turns)
    return tuple(tidied(list(each_step(rules, turns, up_to=2))))
