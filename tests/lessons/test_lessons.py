"""The path, its progress, and the links that lead to it."""

import re

import pytest

from games.lessons.models import LessonProgress
from games.lessons.path import LESSONS, PATH
from games.players.models import Player
from tests.coach.helpers import caught_up, review_of
from tests.helpers import HTMX, PASSWORD, link, soup, text
from tests.lessons.helpers import choose, next_link, take_lesson


def test_looking_around_makes_no_player(guest):
    page = guest.get("/learn/")
    assert page.request["PATH_INFO"] == "/learn/"
    assert len(soup(page).select("main .primary")) == 1
    for lesson in PATH:
        assert "An example" in text(
            guest.get(link(page, f"{PATH.index(lesson) + 1} {lesson.title}"))
        )
    assert not Player.objects.exists()


def test_the_whole_path_ends_with_a_real_game(guest):
    for lesson in PATH:
        assert next_link(guest.get("/learn/")) == lesson.url
        last = take_lesson(guest, lesson.name)
    assert next_link(last) == next_link(guest.get("/learn/")) == "/?preset=classic"
    guest.win()
    page = guest.get("/learn/")
    assert len(soup(page).select(".path .done")) == len(PATH) + 1
    assert text(page, "#go-on") == "Go on: Puzzles"


def test_it_goes_on_from_the_latest_lesson_in_any_order(guest):
    take_lesson(guest, "compare", tasks=2)
    assert next_link(guest.get("/learn/")) == "/learn/lessons/compare/?task=3"
    assert "3 of 4" in text(guest.get(next_link(guest.get("/learn/")), follow=True))
    take_lesson(guest, "good-guess")
    take_lesson(guest, "good-guess", tasks=1)
    page = guest.get("/learn/")
    assert next_link(page) == PATH[0].url
    assert text(page, "#lessons-done") == "Lessons done: 1 of 11"


@pytest.mark.parametrize("name", LESSONS)
def test_a_wrong_answer_is_shown_why_and_costs_nothing(guest, name):
    task = next_link(guest.get(LESSONS[name].url))
    page = choose(guest, task, rightly=False)
    assert text(page, "#answer h2").startswith("Not quite You chose")
    assert soup(page).select("#answer .reason, #right-answer")
    assert "task=1&" in next_link(page)
    assert not Player.objects.exists()


def test_a_question_does_not_hold_its_answer(guest):
    page = guest.get("/learn/lessons/marks/?task=4&seed=1")
    assert not soup(page).select(".sample .marks, .sample .black, .sample .white")


@pytest.mark.parametrize(
    "query", ["task=99&seed=1", "task=x", "task=1&seed=-1", "task=1&seed=1&answer=9"]
)
def test_a_mangled_address_still_opens_the_lesson(guest, query):
    address = f"/learn/lessons/count/?{query}"
    assert guest.get(address, follow=True).status_code == 200
    assert guest.post(address, {"answer": "?"}, follow=True).status_code == 200
    assert guest.get("/learn/lessons/chess/").status_code == 404


def test_progress_follows_a_log_in_and_is_exported_and_deleted(guest, member):
    take_lesson(member, "marks")
    take_lesson(member, "count", tasks=1)
    take_lesson(guest, "marks", tasks=1)
    take_lesson(guest, "count", tasks=3)
    guest.log_in("Ada")
    lessons = member.get("/accounts/export/").json()["lessons"]
    assert {each["name"]: each["tasks_done"] for each in lessons} == {"marks": 4, "count": 3}
    member.post("/accounts/delete/", {"password": PASSWORD})
    assert not LessonProgress.objects.exists()


def test_the_site_points_to_the_lesson_that_was_needed(guest):
    # 1122 earns no marks, and yet red and yellow are played again and again.
    game = guest.play("1122", "1111", "2222", "1212", secret="3456", rounds=4)
    after_loss = guest.get(link(guest.open(game), "A short lesson"))
    assert after_loss.url == link(review_of(guest, game), "Lesson:") == "/learn/lessons/no-marks/"
    assert link(caught_up(guest), "Lesson:") == "/learn/lessons/fits/"
    running = guest.play("1234", secret="2345")
    hint = guest.post(f"{running.get_absolute_url()}hint/", {"step": "next"}, headers=HTMX)
    assert link(hint, "Lesson:") == "/learn/lessons/no-blacks/"
    assert guest.get(f"{running.get_absolute_url()}lesson/").status_code == 409
    assert "lesson" not in text(guest.open(guest.win()))


def test_an_example_says_how_its_facts_became_known(guest):
    page = guest.get(LESSONS["last-left"].url)
    assert re.search("Row 1 .* Row 2 .* We know that", text(page, "#answer"))
    assert soup(page).select(".row.lit")
