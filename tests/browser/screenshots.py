"""Makes the pictures of the README, and the one for links.

Run it with: uv run pytest tests/browser/screenshots.py
"""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from games.lessons.path import LESSONS
from tests.classes.teacher import Teacher
from tests.helpers import session_of
from tests.lessons.helpers import choose, take_lesson
from tests.puzzles.test_rating import miss, solve


@pytest.fixture
def save(pytestconfig):
    return lambda table, name: table.page.screenshot(
        path=pytestconfig.rootpath / "docs" / "images" / f"{name}.png"
    )


def window_of(visitor, visit, height):
    table = visit(940, height, device_scale_factor=1.25)
    table.page.goto("/")
    cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session_of(visitor)}
    table.page.context.add_cookies([cookie | {"url": table.page.url}])
    return table


def test_a_game_with_a_reason(visit, save):
    table = visit(940, 720, device_scale_factor=1.25).start("4153")
    table.guess("1122", "1152")
    table.take_first_hint()
    while table.page.locator(".row.lit").count() < 2:
        line = table.page.locator("#hint .advice")
        shown = line.get_attribute("data-at")
        table.take_a_look()
        line.locator("#hint-on").click()
        expect(line).not_to_have_attribute("data-at", shown)
    save(table, "game")


def test_a_puzzle(visit, save, guest):
    solve(guest, 4)
    miss(guest)
    solved = solve(guest, 6)
    table = window_of(guest, visit, 720)
    table.page.goto(solved.request["PATH_INFO"])
    save(table, "puzzle")


def test_a_class(visit, save, member):
    names = [f"Pupil {letter}" for letter in "ABCDEF"]
    teacher, lessons = Teacher(member, *names), ["marks", "no-marks", "no-blacks"]
    teacher.do("work", lessons=lessons)
    for name, done in zip(names, [3, 2, 3, 1, 2, 3], strict=True):
        pupil = teacher.sign_in(name)
        for lesson in lessons[:done]:
            take_lesson(pupil, lesson)
        for seed in range(1, 4) if done == 2 else ():
            choose(pupil, f"{LESSONS['no-blacks'].url}?task=1&seed={seed}", rightly=False)
    table = window_of(member, visit, 720)
    table.page.goto(teacher.link)
    save(table, "class")


def test_the_picture_for_links(visit, pytestconfig):
    page, root = visit(1200, 630).page, pytestconfig.rootpath
    page.goto((root / "tests" / "browser" / "preview.html").as_uri())
    page.screenshot(path=root / "static" / "icons" / "preview.png")
