"""The path, its progress, and the links that lead to it."""

import pytest

from games.engine import COLORS
from games.lessons.models import LessonProgress
from games.lessons.path import CHAPTERS, LESSONS, PATH
from games.lessons.reading import FIRST_READING, MORE_READING
from games.players.models import Player
from tests.coach.helpers import caught_up, review_of
from tests.helpers import HTMX, PASSWORD, link, soup, text
from tests.lessons.helpers import choose, next_link, take_lesson, task_at


def test_looking_around_makes_no_player(guest):
    page = guest.get("/learn/")
    assert page.request["PATH_INFO"] == "/learn/"
    assert len(soup(page).select("main .primary")) == 1
    assert [each["href"] for each in soup(page).select(".path a")] == [each.url for each in PATH]
    for lesson in PATH:
        assert str(lesson.idea) in text(guest.get(lesson.url))
    assert not Player.objects.exists()


def test_each_of_three_short_chapters_ends_with_a_game(guest):
    games = []
    for chapter in CHAPTERS:
        assert sum(len(lesson.patterns) for lesson in chapter.lessons) <= 12
        for lesson in chapter.lessons:
            assert next_link(guest.get("/learn/")) == lesson.url
            last = take_lesson(guest, lesson.name)
        games.append(next_link(last))
    assert games == ["/?preset=junior", "/?preset=classic", "/?preset=classic"]
    page = guest.get("/learn/")
    assert len(soup(page).select(".path .done")) == 9
    assert text(page, "#go-on") == "Go on: Puzzles"


def test_the_lessons_that_the_manual_has_named_still_open(guest):
    named = "marks no-marks no-blacks count last-left used-up no-whites compare fits suppose"
    for name in [*named.split(), "good-guess"]:
        assert "4 of 4" in text(guest.get(f"/learn/lessons/{name}/?task=4", follow=True))


def test_signing_up_halfway_goes_on_at_the_next_task(guest):
    back = link(take_lesson(guest, "marks", tasks=2), "Sign up").partition("next=")[2]
    assert "3 of 4" in text(guest.get(guest.sign_up("Kim", next=back).url, follow=True))


@pytest.mark.parametrize("tasks", [2, 4])
def test_a_lesson_can_be_started_afresh(guest, tasks):
    take_lesson(guest, "marks", tasks)
    assert "Start this lesson afresh" in text(guest.get(LESSONS["marks"].url, follow=True))
    page = guest.post(LESSONS["marks"].url, {"afresh": "yes"}, follow=True)
    assert "An example" in text(page)
    assert next_link(guest.get("/learn/")) == LESSONS["marks"].url


def test_it_goes_on_from_the_latest_lesson_in_any_order(guest):
    take_lesson(guest, "compare", tasks=2)
    assert next_link(guest.get("/learn/")) == "/learn/lessons/compare/?task=3"
    assert "3 of 4" in text(guest.get(next_link(guest.get("/learn/")), follow=True))
    take_lesson(guest, "good-guess")
    take_lesson(guest, "good-guess", tasks=1)
    page = guest.get("/learn/")
    assert next_link(page) == LESSONS["probe"].url
    assert len(soup(page).select(".path .done")) == 1


@pytest.mark.parametrize("name", [lesson.name for lesson in FIRST_READING + MORE_READING])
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
    assert link(hint, "Lesson") == "/learn/lessons/no-blacks/?step=1"
    assert guest.get(f"{running.get_absolute_url()}lesson/").status_code == 409
    assert "lesson" not in text(guest.open(guest.win()))


def test_an_example_says_how_its_facts_became_known_one_line_at_a_time(guest):
    page, said = guest.get(address := LESSONS["last-left"].url), []
    while onward := soup(page).select_one("[rel=next]"):
        said.append(text(page := guest.get(address + onward["href"]), "#answer h2"))
    assert said == [
        "The code has exactly one red peg.",
        "There is no red in place 1.",
        "The code has red in place 2.",
    ]


def test_a_row_of_one_color_always_counts_it_exactly(guest):
    for lesson in MORE_READING[1:4]:
        for number in range(1, 5):
            task = f"{lesson.url}?task={number}&seed=1"
            first = task_at(task).setup.turns[0].guess
            vague = f"at least one {COLORS[first[0]].name}"
            assert len(set(first)) > 1 or vague not in text(guest.get(task), "main")


def test_the_last_task_alone_does_not_finish_a_lesson(guest):
    take_lesson(guest, "marks", tasks=1)
    page = choose(guest, "/learn/lessons/marks/?task=4&seed=1")
    assert "?task=2&" in next_link(page)
    assert "?task=2&" in guest.get("/learn/lessons/marks/").url
