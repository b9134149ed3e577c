"""Who sees children's data, and when it goes."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.models import Game
from tests.classes.teacher import Teacher
from tests.classes.test_work import miss_tasks, start_work
from tests.helpers import PASSWORD, Visitor, game_at, link, soup, source, text
from tests.lessons.helpers import puzzle, take_lesson


def stored():
    """How many rows each table of ours has that is not empty."""
    tables = apps.get_app_config("games").get_models()
    counts = {table.__name__: table.objects.count() for table in tables}
    return {name: count for name, count in counts.items() if count}


@pytest.fixture
def ann(teacher):
    """A pupil who has done some of everything."""
    teacher.do("work", lessons=["marks"], code="1234")
    ann = teacher.sign_in("Ann")
    take_lesson(ann, "marks")
    miss_tasks(ann, "count", [1])
    puzzle(ann)
    ann.win()
    ann.solve(game_at(start_work(ann, code="yes").url), 2)
    host = teacher.play_together()
    host.do("next", code="1234")
    ann.solve(game_at(ann.post("/follow/").url), 2)
    host.do("puzzle", level=1)
    host.answer(ann, "1111")
    return ann


def test_a_pupil_sees_nothing_of_another(teacher, ann):
    ben = teacher.sign_in("Ben")
    misses = soup(teacher.page()).select_one("#grid td a")["href"]
    for page in ("pupils/", "cards/", "results.xlsx", "work/", "delete/"):
        assert ben.get(teacher.link + page).status_code == 404
    assert ben.get(misses).status_code == 404
    for page in ("/", teacher.link, "/classes/", "/friends/", "/accounts/export/"):
        assert "Ann" not in source(ben.get(page))
    for game in Game.objects.filter(breaker__name="Ann"):
        assert ben.open(game).status_code == 404


def test_a_host_sees_nothing_outside_their_class(teacher, ann, stranger):
    assert teacher.visitor.open(Game.objects.get(challenge=None)).status_code == 404
    stranger.sign_up("Other")
    other = Teacher(stranger, "Dee")
    misses = soup(teacher.page()).select_one("#grid td a")["href"]
    assert stranger.get(misses.replace(teacher.link, other.link)).status_code == 404
    cards, pupil = teacher.cards(), misses.split("pupil=")[1].split("&")[0]
    for action in ("rename", "replace-card", "remove"):
        other.do("pupils", do=action, pupil=pupil, name="Rude")
    assert teacher.cards() == cards
    assert not soup(other.page(f"cards/?pupil={pupil}")).select("[data-card]")


def test_what_an_account_got_wrong_before_joining_stays_its_own(teacher, guest):
    guest.sign_up("Dee")
    miss_tasks(guest, "count", [1, 2, 3])
    guest.post(teacher.class_link())
    assert teacher.grid()["Dee"] == {}


def test_deleting_a_class_says_what_goes_and_leaves_only_its_host(teacher, ann):
    page = teacher.page("delete/")
    assert "3 pupils with a card lose it" in text(page)
    assert link(page, "Download the workbook") == f"{teacher.link}results.xlsx"
    send = teacher.visitor.form(f"{teacher.link}delete/")
    assert send().url == send().url == "/classes/"
    assert ann.totals() == (0, 0)
    assert stored().keys() - {"StoredResponse", "RateLimitCounter"} == {"Player"}
    assert stored()["Player"] == 1


def test_deleting_the_hosts_account_says_so_and_deletes_the_class(teacher, ann):
    assert "Your classes are deleted too" in text(teacher.visitor.get("/accounts/delete/"))
    teacher.visitor.post("/accounts/delete/", {"password": PASSWORD})
    assert stored().keys() <= {"StoredResponse", "RateLimitCounter"}


def test_removing_a_pupil_deletes_their_data_and_nobody_elses(teacher, ann):
    ben = teacher.sign_in("Ben")
    ben.win()
    teacher.change("Ann", "remove")
    assert "Ann" not in str(teacher.workbook())
    assert Game.objects.get().breaker.name == "Ben"
    assert not stored().keys() & {"Miss", "Answer", "Exercise", "LessonProgress"}


def test_an_account_keeps_its_games_when_the_class_goes(teacher, guest):
    guest.sign_up("Dee")
    guest.post(teacher.class_link())
    teacher.play_together().do("next", code="1234")
    guest.solve(game := game_at(guest.post("/follow/").url))
    teacher.do("delete")
    assert (guest.open(game).status_code, guest.totals()) == (200, (1, 0))


def test_prune_never_touches_a_living_class(teacher, ann, user, time_machine):
    before = teacher.workbook(), Game.objects.count()
    time_machine.move_to(timezone.now() + timedelta(days=3 * 365))
    call_command("prune")
    teacher.visitor = Visitor(Client())
    teacher.visitor.client.force_login(user)
    assert (teacher.workbook(), Game.objects.count()) == before
    assert teacher.sign_in("Ann").totals() == (3, 0)
