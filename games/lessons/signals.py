from typing import NamedTuple

from django.dispatch import Signal

from games.engine import Code
from games.lessons.lesson import Lesson
from games.lessons.tasks import Setup


class TaskAnswer(NamedTuple):
    lesson: Lesson
    number: int
    seed: int
    setup: Setup
    is_right: bool
    choice: int | None = None
    """The index of the button that was chosen."""
    code: Code = ()
    """The row that was built."""


task_answered = Signal()
"""Sent with a `player`, who may be NOBODY, and a TaskAnswer as `answer`."""
