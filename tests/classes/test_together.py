"""A class's gatherings."""

from datetime import timedelta

from django.utils import timezone

from games.gatherings.models import Gathering
from tests.helpers import game_at, soup, text


def led_to(pupil):
    """Do what the script on the pupil's front page does."""
    form = soup(pupil.get("/")).select_one("#follow")
    return pupil.post(form["action"], {"seen": form["data-stage"]}).get("HX-Redirect")


def test_pupils_are_led_there_with_nothing_to_join(teacher, stranger):
    ann = teacher.sign_in("Ann")
    assert led_to(ann) is None
    host = teacher.play_together(preset="junior")
    assert teacher.play_together().link == host.link
    assert led_to(ann) == f"{host.link}seat/"
    assert stranger.post("/join/", {"code": teacher.cards()["Ben"]}).url == f"{host.link}seat/"
    assert host.seats() == ["Ann", "Ben"]
    assert not soup(host.screen()).select("#join-code")


def test_nobody_else_can_join(teacher, stranger):
    host = teacher.play_together()
    assert stranger.post(f"{host.link}accept/", {"name": "Ann"}).status_code == 409
    assert host.seats() == []


def test_a_card_on_a_new_device_goes_on_at_the_same_row(teacher, stranger):
    host, old = teacher.play_together(), teacher.sign_in("Ann")
    host.do("next", code="1234")
    game = game_at(old.post("/follow/").url)
    for _ in range(5):
        old.guess(game, "1111")
    assert game_at(stranger.post("/join/", {"code": teacher.cards()["Ann"]}).url) == game
    stranger.guess(game, "1234")
    assert host.totals() == {"Ann": 6}


def test_the_workbook_has_every_gathering_with_the_answers_given(teacher):
    for code in ("1234", "2345"):
        host, ann = teacher.play_together(), teacher.sign_in("Ann")
        host.do("next", code=code)
        ann.solve(game_at(ann.post("/follow/").url), 2)
        host.do("end")
    teacher.change("Ann", "rename", name="=Anna")
    *_, first, second = teacher.workbook().values()
    assert [(line[0], line[-1]) for _, line in (first, second)] == [
        ("=Anna", "1111 1234"),
        ("=Anna", "1111 2345"),
    ]
    assert len(soup(teacher.page()).select("#hosted li")) == 2


def test_a_forgotten_gathering_leads_nobody_away_from_their_homework(teacher, time_machine):
    teacher.play_together().do("next", code="1234")
    time_machine.move_to(timezone.now() + timedelta(hours=3))
    assert led_to(teacher.sign_in("Ann")) is None
    teacher.play_together()
    assert [bool(each.ended) for each in Gathering.objects.order_by("pk")] == [True, False]


def test_a_removed_pupil_is_not_led_back(teacher):
    host, ann = teacher.play_together(), teacher.sign_in("Ann")
    host.remove("Ann")
    assert led_to(ann) is None
    assert "removed you" in text(host.device(ann))
