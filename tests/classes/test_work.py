"""Work, the grid and the workbook."""

from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.gatherings.models import Round
from games.lessons.path import LESSONS
from tests.classes.teacher import Teacher, cells
from tests.gatherings.host import Host
from tests.helpers import Visitor, game_at, link, soup, source, text
from tests.lessons.helpers import answer, at, choose, puzzle, right_code, take_lesson, wrong_code

MARKS, COUNT = (str(LESSONS[name].title) for name in ("marks", "count"))


def start_work(pupil, **fields):
    return pupil.post(soup(pupil.get("/")).select_one("#to-do")["action"], fields)


def solve(pupil, exercise):
    answer(pupil, exercise, right_code(exercise))


def miss_tasks(pupil, lesson, seeds):
    for seed in seeds:
        choose(pupil, f"{LESSONS[lesson].url}?task=1&seed={seed}", rightly=False)


def work_of(teacher):
    return {line[0]: line[2:] for line in teacher.workbook()["Work"][1:]}


def test_work_stands_first_on_the_front_page_until_it_is_done(teacher):
    ann, due = teacher.sign_in("Ann"), timezone.localdate() + timedelta(days=7)
    teacher.do("work", lessons=["marks"], puzzles=2, topic="count", code="red 2 3 4", due=due)
    assert soup(ann.get("/")).select_one("main form, main a").has_attr("action")
    assert text(ann.get(teacher.link), ".own-work .badge") == "0 of 4"
    assert link(ann.get("/"), "Lesson") == LESSONS["marks"].url
    take_lesson(ann, "marks")
    for _ in range(2):
        solve(ann, at(start_work(ann).url))
    game = game_at(start_work(ann, code="yes").url)
    assert game_at(start_work(ann, code="yes").url) == game
    assert (game.secret, text(ann.get(teacher.link), ".own-work .badge")) == ("1234", "3 of 4")
    ann.solve(game, 3)
    assert not soup(ann.get("/")).select("#to-do")
    assert "Done: 1 of 3" in text(teacher.page())
    assert work_of(teacher)["Ann"] == (4, 4, "1 of 1", "2 of 2", 3, "1111 1111 1234")
    assert work_of(teacher)["Ben"] == (0, 4, "0 of 1", "0 of 2", "No guess", None)


def test_only_puzzles_count_that_fit_the_work_and_were_solved_after_it_was_set(teacher):
    ann = teacher.sign_in("Ann")
    sheet = soup(ann.get("/learn/sheet/", {"level": 2, "count": 4}, follow=True))
    earlier, later, *_ = (each["href"] for each in sheet.select(".puzzle a"))
    solve_shared(ann, earlier)
    teacher.do("work", puzzles=5, topic="2")
    ann.post(at(start_work(ann).url).get_absolute_url(), {"give_up": "yes"})
    easy = soup(ann.get("/learn/sheet/", {"level": 1}, follow=True)).select_one(".puzzle a")
    solve_shared(ann, easy["href"])
    assert work_of(teacher)["Ann"][0] == 0
    for _ in range(2):
        solve_shared(ann, later)
    solve(ann, at(start_work(ann).url))
    assert work_of(teacher)["Ann"][0] == 2


def solve_shared(pupil, address):
    exercise = at(pupil.post(address, {"help": 1}).url)
    solve(pupil, exercise)


def test_taking_a_lesson_again_does_not_undo_the_work(teacher):
    ann = teacher.sign_in("Ann")
    teacher.do("work", lessons=["marks"])
    take_lesson(ann, "marks")
    take_lesson(ann, "marks", tasks=1)
    assert set(teacher.grid()["Ann"].values()) == {"Done"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Choose some lessons"),
        ({"topic": "count"}, "how many"),
        ({"puzzles": 31}, "30 puzzles at most"),
        ({"code": "129"}, "9"),
        ({"puzzles": 1, "due": "2020-01-01"}, "from today"),
        ({"puzzles": 1, "due": "01/02/2030"}, "Write the day"),
    ],
)
def test_work_that_cannot_be_done_is_refused(teacher, fields, cause):
    assert cause in text(teacher.do("work", **fields), "[role=alert]")
    assert not soup(teacher.page()).select("details.work")


def test_the_code_of_the_work_reaches_no_pupil_and_no_outsider(teacher, stranger):
    teacher.do("work", code="6543")
    ann = teacher.sign_in("Ann")
    game = game_at(start_work(ann, code="yes").url)
    address = game.challenge.get_absolute_url()
    for page in (teacher.link, "/", game.get_absolute_url(), address, "/accounts/export/"):
        assert "6543" not in source(ann.get(page))
    assert stranger.post(f"{address}accept/").status_code == 404


def test_the_way_on_from_a_puzzle_is_the_work_until_that_is_done(teacher):
    teacher.do("work", puzzles=2, topic="2")
    ann = teacher.sign_in("Ann")
    address = start_work(ann).url
    for label in ("Next puzzle of your work", "Next puzzle"):
        page = answer(ann, exercise := at(address), right_code(exercise))
        [button] = soup(page).select("#grade .primary")
        assert button.text.strip() == label
        address = ann.post(button.find_parent("form")["action"]).url
    assert "Done" in teacher.grid()["Ann"].values()


def test_an_open_puzzle_that_does_not_count_toward_the_work_says_why_it_is_shown(teacher):
    ann = teacher.sign_in("Ann")
    easy = puzzle(ann)
    teacher.do("work", puzzles=1, topic="suppose")
    assert "still open" in text(ann.get(start_work(ann).url), "#explanation")
    solve(ann, easy)
    assert "still open" not in text(ann.get(start_work(ann).url), "#explanation")


def test_a_shared_game_on_the_works_code_offers_nobody_a_game_that_they_cannot_open(
    teacher, stranger
):
    teacher.do("work", code="6543")
    ann = teacher.sign_in("Ann")
    ann.solve(game := game_at(start_work(ann, code="yes").url))
    page = stranger.get(ann.post(f"{game.get_absolute_url()}share/").url)
    assert "This code is still in play" in text(page)
    assert not soup(page).select("main .code")


def test_the_grid_shows_done_under_way_and_stuck(teacher):
    ann, ben, cas = map(teacher.sign_in, ["Ann", "Ben", "Cas"])
    take_lesson(ann, "marks")
    take_lesson(ben, "marks", tasks=1)
    miss_tasks(cas, "count", [1, 2, 2])
    tasks = {name: len(LESSONS[name].patterns) for name in ("marks", "count")}
    assert teacher.grid()["Cas"] == {COUNT: f"0 of {tasks['count']}"}
    miss_tasks(cas, "count", [3])
    expected = {"Ann": {MARKS: "Done"}, "Ben": {MARKS: f"1 of {tasks['marks']}"}}
    assert teacher.grid() == expected | {"Cas": {COUNT: "stuck"}}
    assert text(teacher.page(), "#next h2") == f"1 pupil is stuck on “{COUNT}”."
    assert len(soup(teacher.open_cell("stuck")).select(".miss")) == 3
    header, *lines = teacher.workbook()["Ideas"]
    in_file = {
        name: {t: c for t, c in zip(header[1:], line, strict=True) if c} for name, *line in lines
    }
    assert in_file == teacher.grid()
    take_lesson(cas, "count", tasks=1)
    assert "Nobody is stuck" in text(teacher.page(), "#next")


def test_missed_puzzles_make_a_pupil_stuck_and_show_the_answer_given(teacher):
    ann, overlooked = teacher.sign_in("Ann"), Counter()
    # A miss counts for the idea that its answer overlooks, and the puzzles are drawn at random.
    while 3 not in overlooked.values():
        assert "stuck" not in teacher.grid()["Ann"].values()
        exercise = puzzle(ann, idea="count")
        answer(ann, exercise, given := wrong_code(exercise))
        solve(ann, exercise)
        exercise.refresh_from_db()
        overlooked[exercise.idea] += 1
    assert teacher.grid()["Ann"][str(LESSONS[exercise.idea].title)] == "stuck"
    newest = soup(teacher.open_cell("stuck")).select_one(".miss .labeled")
    assert "".join(newest.select_one(".code").text.split()) == given


def test_a_miss_in_any_lesson_can_be_opened(teacher):
    ann = teacher.sign_in("Ann")
    for lesson in LESSONS.values():
        choose(ann, f"{lesson.url}?task=1&seed=1", rightly=False)
    opened = [teacher.visitor.get(a["href"]) for a in soup(teacher.page()).select("#grid td a")]
    assert len(opened) >= len(LESSONS) - 1
    assert all("Their answer" in text(page) for page in opened)


def test_one_tap_puts_a_task_on_the_idea_on_the_projector(teacher):
    cas = teacher.sign_in("Cas")
    miss_tasks(cas, "count", [1, 2, 3])
    send = teacher.visitor.form(teacher.link, f"{teacher.link}projector/")
    assert send(lesson="count").url == send(lesson="count").url
    assert cas.post("/follow/").url == f"/challenges/{Round.objects.get().token}/seat/"
    for name in LESSONS:
        Round.objects.update(revealed=timezone.now())
        page = teacher.visitor.post(f"{teacher.link}projector/", {"lesson": name}, follow=True)
        assert page.status_code == 200


def test_the_weekly_table_is_for_the_class_alone_and_only_when_it_is_on(
    teacher, guest, time_machine
):
    time_machine.move_to(
        timezone.now().replace(hour=12) + timedelta(days=7 - timezone.now().weekday())
    )
    ann, ben = teacher.sign_in("Ann"), teacher.sign_in("Ben")
    ann.solve(ann.daily(), 3)
    ben.give_up(ben.daily())
    guest.solve(guest.daily(), 2)
    time_machine.shift(timedelta(days=1))
    ben.solve(ben.daily(), 2)
    ann.solve(ann.daily(str(timezone.localdate() - timedelta(days=5))))
    assert ann.get(table := f"{teacher.link}daily/").status_code == 404
    teacher.do("settings", name="7B", has_daily_table="on")
    rows = soup(ann.get(link(ann.get(link(ann.get("/"), "7B")), "This week"))).select(
        "#grid tbody tr"
    )
    assert [(row.bdi.text, *cells(row)[:2]) for row in rows] == [
        ("Ben", "×", "2"),
        ("Ann", "3", ""),
    ]
    assert guest.get(table).status_code == 404


def test_the_class_page_takes_as_many_queries_for_300_pupils_as_for_3(member):
    def queries(size):
        teacher = Teacher(member, *(f"Pupil {n}" for n in range(size)))
        teacher.do("work", lessons=["marks"], puzzles=2, has_code="on")
        for name in list(teacher.cards())[: size // 100 + 1]:
            miss_tasks(pupil := teacher.sign_in(name, Visitor(Client())), "count", [1])
            start_work(pupil, code="yes")
        with CaptureQueriesContext(connection) as made:
            assert teacher.page().status_code == 200
        return len(made)

    assert queries(3) == queries(300)


def test_a_right_answer_on_the_projector_ends_being_stuck(teacher):
    ann, ben = map(teacher.sign_in, ["Ann", "Ben"])
    for pupil in (ann, ben):
        miss_tasks(pupil, "count", [1, 2, 3])
    host = Host.at(teacher.visitor, teacher.do("projector", lesson="count").url)
    assert "Reveal it first" in text(host.visitor.get(teacher.do("projector", lesson="count").url))
    for pupil, code in (ann, right_code), (ben, wrong_code):
        pupil.post(pupil.post("/follow/").url, {"code": code(Round.objects.get())})
    host.do("reveal")
    assert [name for name, own in teacher.grid().items() if own.get(COUNT) == "stuck"] == ["Ben"]


def test_the_grid_says_who_gave_up_on_the_code(teacher):
    teacher.do("work", code="1234")
    ann = teacher.sign_in("Ann")
    ann.give_up(game := game_at(start_work(ann, code="yes").url))
    assert list(teacher.grid()["Ann"].values()) == ["Done Gave up"]
    links = soup(teacher.visitor.open(game)).select("main a[href]")
    assert {teacher.visitor.get(each["href"], follow=True).status_code for each in links} == {200}


def test_work_that_was_deleted_meanwhile_says_so(teacher):
    teacher.do("work", puzzles=1)
    ann = teacher.sign_in("Ann")
    address = soup(ann.get("/")).select_one("#to-do")["action"]
    teacher.visitor.post(f"{address}delete/")
    assert "taken that work back" in text(ann.post(address, follow=True))
