"""The tasks on reading the marks, against a plain scan of all codes."""

import re
from functools import cache

import pytest

from games.engine import COLORS, score
from games.lessons.path import LESSONS, PATH, lesson_on
from games.lessons.reading import FIRST_READING, MORE_READING
from games.solver.reasons.facts import Known
from games.solver.reasons.findings import Technique
from games.solver.reasons.techniques import Rows
from tests.solver import plain

NAMES = [color.name for color in COLORS]
fitting = cache(plain.fitting)
each_lesson = pytest.mark.parametrize("name", [each.name for each in FIRST_READING + MORE_READING])


@cache
def tasks_of(name):
    lesson = LESSONS[name]
    made = [lesson.task(number, seed) for number in (1, 2, 3, 4) for seed in range(50)]
    return [lesson.worked_example(), *made]


def is_right(task, choice, codes):
    """Answer the question as it is worded, from the codes that fit."""
    question, (_, secret, turns) = task.question, task.setup
    place = int(found[1]) - 1 if (found := re.search(r"place (\d)", question)) else None
    named = next((NAMES.index(word) for word in question.split() if word in NAMES), None)
    [color, *_] = choice.pegs or [None]
    answers = {
        "Which marks": lambda: choice.marks == score(secret, turns[0].guess),
        "Which color cannot be in the code": lambda: all(color not in code for code in codes),
        "Which color must be in the code": lambda: all(color in code for code in codes),
        "Which color cannot be in place": lambda: all(code[place] != color for code in codes),
        "Which color must be in place": lambda: all(code[place] == color for code in codes),
        "In which place": lambda: all(code[choice.number - 1] == named for code in codes),
        "How many": lambda: all(code.count(named) == choice.number for code in codes),
    }
    [answer] = [answer for start, answer in answers.items() if question.startswith(start)]
    return answer()


@pytest.mark.thorough
@each_lesson
def test_the_right_choices_are_those_of_a_plain_scan(name):
    for task in tasks_of(name):
        codes = fitting(task.setup.rules, task.setup.turns)
        right = [is_right(task, choice, codes) for choice in task.choices]
        assert [choice.is_right for choice in task.choices] == right, task
        assert not all(right)
        assert sum(right) == 1
        for choice in task.choices:
            assert choice.why or task.step
            if choice.supposed and task.step:
                assert choice.supposed in codes
                assert not is_right(task, choice, [choice.supposed])


@pytest.mark.thorough
@each_lesson
def test_tasks_are_fresh_and_grow_up_to_classic(name):
    _, *tasks = tasks_of(name)
    sizes = [(task.setup.rules.pegs, task.setup.rules.colors) for task in tasks]
    assert sizes[0][0] <= 3
    assert sizes[-1] == (4, 6)
    assert len({task.setup for task in tasks[-50:]}) >= 48
    assert LESSONS[name].task(4, 49) == tasks[-1]


@pytest.mark.parametrize("name", {lesson_on(technique).name: 0 for technique in Technique})
def test_a_task_needs_its_lessons_technique_and_none_from_later(name):
    for task in tasks_of(name)[::10]:
        (rules, _, turns), finding = task.setup, task.step.finding
        assert lesson_on(finding.technique).name == name
        taught = [
            each for each in Technique if PATH.index(lesson_on(each)) <= PATH.index(LESSONS[name])
        ]
        assert all(map(reached(rules, turns, taught).holds, finding.premises))
        earlier = [each for each in taught if lesson_on(each).name != name]
        assert not all(map(reached(rules, turns, earlier).holds, finding.conclusion))


def reached(rules, turns, techniques):
    known = Known.at_the_start(rules)
    while found := [each for each in Rows(turns).findings(known) if each.technique in techniques]:
        known = known.adding(found[0].conclusion)
    return known
