"""One miss, as the host sees it."""

from typing import NamedTuple

from games.classes.models import Miss
from games.engine import Code, from_keys
from games.lessons.building import ListingTask
from games.lessons.path import LESSONS
from games.lessons.patterns import Task
from games.lessons.tasks import Choice, ChoiceTask
from games.web.rows import MisfitPicture, Row, picture_misfit, rows_of


class MissView(NamedTuple):
    miss: Miss
    rows: list[Row]
    task: Task | None
    """None for a puzzle."""
    choice: Choice | None
    code: Code
    """Empty, like the choice, for a puzzle at which the pupil took a hint or gave up."""
    misfit: MisfitPicture | None


def present_miss(miss: Miss) -> MissView:
    task = LESSONS[miss.lesson].task(miss.task, miss.seed) if miss.task else None
    choice = task.choices[miss.choice or 0] if isinstance(task, ChoiceTask) else None
    code = from_keys(miss.code)
    misfit = (
        picture_misfit(code, miss.turns) if code and not isinstance(task, ListingTask) else None
    )
    return MissView(miss, rows_of(miss.turns), task, choice, code, misfit)
