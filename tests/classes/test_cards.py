"""A card makes a browser one pupil."""

import logging
import re

import pytest
from django.test import Client

from games.classes.models import SchoolClass
from games.models import Game
from tests.classes.teacher import Teacher
from tests.helpers import Visitor, link, session_of, soup, text
from tests.lessons.helpers import take_lesson


def who(visitor):
    return [name.text for name in soup(visitor.get("/")).select("#who")]


def test_a_host_needs_an_account(guest):
    assert "/login/" in guest.post("/classes/", {"name": "7B", "pupils": "Ann"}).url
    assert not SchoolClass.objects.exists()


def test_a_second_tap_makes_one_class(member):
    send = member.form("/classes/", "/classes/")
    assert send(name="7B", pupils="Ann").url == send(name="7B", pupils="Ann").url


def test_cards_are_printed_ten_to_a_page_with_no_look_alikes(member):
    teacher = Teacher(member, *(f"Pupil {n}" for n in range(23)))
    pages = soup(teacher.page("cards/")).select(".sheet")
    assert [len(page.select("[data-card]")) for page in pages] == [10, 10, 3]
    assert not re.search("[01OIL]", "".join(teacher.cards().values()))


def test_a_class_has_300_pupils_at_most_and_a_refusal_keeps_the_list(member):
    teacher = Teacher(member, *(f"Pupil {n}" for n in range(300)))
    refused = teacher.do("pupils", pupils="Late")
    assert "300 pupils at most" in text(refused)
    assert soup(refused).textarea.text == "Late"
    assert len(teacher.cards()) == 300


def test_namesakes_are_numbered_and_a_list_pasted_again_adds_only_the_new(member):
    teacher = Teacher(member, "Max", "max")
    page = member.get(teacher.do("pupils", pupils="Max\nNew").url)
    assert "in the class already: Max" in text(page)
    assert list(teacher.cards()) == ["Max", "max (2)", "New"]


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda card: f" {card[:3]} {card[3:6]}-{card[6:]} ",
        lambda card: "".join(chr(ord(each) + 0xFEE0) for each in card),
    ],
    ids=["lower", "grouped", "full-width"],
)
def test_a_card_is_read_as_children_type_it(teacher, guest, typed):
    guest.post("/join/", {"code": typed(teacher.cards()["Ann"])})
    assert who(guest) == ["Ann"]


def test_a_card_opens_the_same_games_on_any_device_at_any_address(teacher, settings):
    settings.ALLOWED_HOSTS = ["*"]
    first = teacher.sign_in("Ann")
    first.win()
    game = first.play("1111")
    second = teacher.sign_in("Ann", Visitor(Client(headers={"Host": "10.0.0.9:8000"})))
    second.guess(game, "1234")
    assert first.totals() == second.totals() == (2, 0)


def test_a_second_card_is_a_second_person_and_nobody_loses_anything(teacher, guest):
    guest.win()
    teacher.sign_in("Ann", guest).lose()
    take_lesson(guest, "marks")
    known = session_of(guest)
    teacher.sign_in("Ben", guest)
    assert (who(guest), guest.totals()) == (["Ben"], (0, 0))
    assert session_of(guest) != known
    assert teacher.grid()["Ben"] == {}
    assert teacher.sign_in("Ann", guest).totals() == (0, 1)
    box = soup(guest.post("/join/someone-else/", follow=True))
    assert who(guest) == []
    [earlier] = box.select("#earlier button")
    guest.post("/join/someone-else/", {"guest": earlier["value"]})
    assert guest.totals() == (1, 0)


def test_a_card_is_never_merged_into_an_account(teacher, guest):
    teacher.sign_in("Ann", guest).win()
    assert "stay with the card" in text(guest.get("/accounts/signup/"))
    assert "earlier games stay with your card" in text(guest.get(guest.sign_up("Parent").url))
    assert guest.totals() == (0, 0)
    assert teacher.sign_in("Ann", guest).totals() == (1, 0)
    assert "/login/" in guest.get("/accounts/").url


def test_a_card_on_the_hosts_own_laptop_logs_the_host_out(teacher, member):
    teacher.sign_in("Ann", member)
    assert teacher.page("cards/").status_code == 404


def test_a_replaced_card_signs_out_its_devices_and_loses_nothing(teacher, stranger):
    lost, device = teacher.cards()["Ann"], teacher.sign_in("Ann")
    game = device.win()
    teacher.change("Ann", "replace-card")
    assert (who(device), device.open(game).status_code) == ([], 404)
    assert "No card has these characters" in text(stranger.post("/join/", {"code": lost}))
    assert teacher.sign_in("Ann").totals() == (1, 0)


@pytest.mark.parametrize("change", ["replace-card", "remove"])
def test_a_device_that_has_lost_its_card_plays_as_a_guest_only_when_asked_to(teacher, change):
    device = teacher.sign_in("Ann")
    guess_daily = device.form("/daily/")
    teacher.change("Ann", change)
    refused = guess_daily(code="1122")
    assert (refused.status_code, link(refused, "Type your card")) == (403, "/join/")
    assert not Game.objects.exists()
    assert link(device.get("/learn/"), "This device no longer has your card") == "/join/"
    assert "Play as a guest" in text(device.get("/join/"))
    assert device.post("/join/someone-else/", {"as_guest": ""}).url == "/"
    device.win()
    assert "no longer has your card" not in text(device.get("/"))


def test_without_javascript_the_last_pupils_form_does_not_play_for_the_next(teacher):
    tablet = Visitor(Client(enforce_csrf_checks=True))
    tablet.form("/join/")(code=teacher.cards()["Ann"])
    anns_tab = tablet.form("/daily/")
    tablet.form("/join/")(code=teacher.cards()["Ben"])
    assert (who(tablet), anns_tab(code="1122").status_code) == (["Ben"], 403)
    assert tablet.form("/daily/")(code="1122").status_code == 302


def test_only_the_host_renames_a_pupil(teacher):
    ann = teacher.sign_in("Ann")
    ann.post("/friends/name/", {"name": "Rude"})
    assert who(ann) == ["Ann"]
    teacher.change("Ann", "rename", name="Anna")
    assert (who(ann), list(teacher.grid())) == (["Anna"], ["Anna", "Ben", "Cas"])


def test_one_mistyping_pupil_cannot_use_up_the_rooms_tries(teacher, guest, settings):
    settings.RATE_LIMITS = True
    guest.get("/join/")
    answers = [guest.post("/join/", {"code": "AAA AAA AAA"}).status_code for _ in range(600)]
    assert answers.count(429) >= 580
    assert guest.post("/join/", {"code": teacher.cards()["Ann"]}).status_code == 429
    assert who(teacher.sign_in("Ben")) == ["Ben"]


@pytest.mark.thorough
def test_guessing_without_cookies_is_limited_too(teacher, time_machine, settings):
    settings.RATE_LIMITS = True
    time_machine.move_to("2027-03-01 10:00:01Z", tick=False)
    answers = [Client().post("/join/", {"code": "AAAAAAAAA"}).status_code for _ in range(510)]
    assert answers.count(429) == 10


def test_a_card_is_in_no_log_no_address_and_not_on_the_wall(teacher, guest, caplog):
    caplog.set_level(logging.DEBUG)
    card, host = teacher.cards()["Ann"], teacher.play_together()
    assert guest.get("/join/", {"code": card}).status_code != 302
    teacher.sign_in("Ann", guest)
    pages = host.screen(), teacher.page(), teacher.page("pupils/"), guest.get("/accounts/export/")
    assert not [page for page in pages if card in page.text]
    assert card not in caplog.text + str(teacher.workbook())


def test_someone_with_an_account_joins_by_the_link_and_is_told_first(teacher, guest):
    address = teacher.class_link()
    assert "What the host sees" in text(guest.post(address))
    guest.sign_up("Dee")
    assert "What the host sees" in text(guest.get(address))
    assert list(teacher.grid()) == ["Ann", "Ben", "Cas"]
    assert guest.post(address).url == guest.post(address).url == teacher.link
    assert list(teacher.grid()) == ["Ann", "Ben", "Cas", "Dee"]
    assert who(guest) == ["Dee"]
    guest.win()
    guest.post(f"{teacher.link}leave/")
    teacher.do("pupils", do="renew-link")
    assert (len(teacher.grid()), guest.totals()) == (3, (1, 0))
    assert guest.post(address).status_code == 404
