"""What the pages of a lesson show."""

from collections.abc import Sequence
from random import randrange
from typing import Any

from django.utils.translation import gettext

from games.coach.presenters.reasons import lines_for, walk_to
from games.engine import Code, disagreements
from games.lessons.building import BuildTask, Try
from games.lessons.lesson import Lesson
from games.lessons.path import chapter_ended_by, idea_of, lesson_after
from games.lessons.progress import LessonStatus
from games.lessons.tasks import Choice, ChoiceTask, Setup
from games.solver.reasons import phrases
from games.solver.reasons.building import building_lines, code_to_build
from games.solver.reasons.facts import Known
from games.solver.reasons.lines import Line
from games.web.known import picture_known
from games.web.rows import marks_by_peg, rows_of
from games.web.wording.formats import TRANSLATED

# From the next task on, the player works out the earlier facts alone.
_TASKS_WITH_HELP = 2

Page = dict[str, Any]


def fresh_seed() -> int:
    return randrange(1, 10_000)


def fresh_task(lesson: Lesson, number: int) -> str:
    return f"{lesson.url}?task={number}&seed={fresh_seed()}"


def page_for(setup: Setup) -> Page:
    return {"rules": setup.rules, "rows": rows_of(setup.turns), "tab": "games:learn"}


def present_example(lesson: Lesson, line: int) -> Page:
    """An example that has a reason walks through it, after a first line with the lesson's idea."""
    task = lesson.worked_example()
    page: Page = page_for(task.setup) | {"task": task, "next_task": fresh_task(lesson, 1)}
    if isinstance(task, BuildTask):
        lines = how_to_build(task.setup) if task.must_fit else []
        page["examples"] = task.examples()
    else:
        steps = [*task.steps_before, task.step] if task.step else []
        lines = lines_for(steps, task.setup.turns)
        page |= {"chosen": task.answer, "earned": _earned(task.answer.supposed, task.setup)}
    if not lines:
        return page
    idea = Line(gettext("The idea"), str(lesson.idea), Known.at_the_start(task.setup.rules))
    return page | walk_to(max(line, 1), [idea, *lines])


def how_to_build(setup: Setup) -> list[Line]:
    rules, _, turns = setup
    return building_lines(code_to_build(rules, turns), turns, Known.at_the_start(rules), TRANSLATED)


def present_question(task: ChoiceTask, number: int) -> Page:
    page = page_for(task.setup)
    if step := task.step:
        premises = step.premises if number <= _TASKS_WITH_HELP else []
        known = Known.at_the_start(task.setup.rules).adding(premises)
        page |= {"picture": picture_known(known, used=premises), "so_far": _so_far(task)}
        page["recital"] = phrases.we_know(TRANSLATED, premises)
    return page


def present_answer(task: ChoiceTask, chosen: Choice, line: int) -> Page:
    """It opens on the task's own step. The steps that this rests on lie before it."""
    page: Page = page_for(task.setup) | {"chosen": chosen, "top": chosen.supposed}
    if not task.step:
        return page | {"earned": _earned(chosen.supposed, task.setup)}
    lines = lines_for([*task.steps_before, task.step], task.setup.turns)
    own_step = len(lines) - lines[-1].parts + 1
    return page | walk_to(line or own_step, lines) | ({"top": ()} if line else {})


def present_try(task: BuildTask, tried: Try | None) -> Page:
    page: Page = page_for(task.setup) | {"tried": tried, "listed": task.listed}
    if tried:
        page["listed"] = tried.listed
    if tried and task.must_fit:
        page["earned"] = _earned(tried.code, task.setup)
        page["wrong_rows"] = list(disagreements(tried.code, task.setup.turns))
    return page


def ways_on(status: LessonStatus, number: int, *, is_right: bool) -> Page:
    """What follows an answer to the task with this number. A task that was skipped comes first."""
    lesson = status.lesson
    following = min(number, status.tasks_done) + 1 if is_right else number
    if following <= len(lesson.patterns):
        return {"next_task": fresh_task(lesson, following), "is_right": is_right}
    return {
        "chapter": chapter_ended_by(lesson),
        "next_lesson": lesson_after(lesson),
        "idea": idea_of(lesson),
    }


def _so_far(task: ChoiceTask) -> Sequence[tuple[str, str]]:
    return [
        (step.reason(TRANSLATED), phrases.state(TRANSLATED, step.conclusion))
        for step in task.steps_before
    ]


def _earned(code: Code, setup: Setup) -> dict[int, Any]:
    return marks_by_peg(code, setup.turns) if code else {}
