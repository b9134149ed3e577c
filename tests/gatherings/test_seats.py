"""A person has one seat: on a new device, at a shared one, and on every page."""

import io
from urllib.parse import unquote

import pytest
from django.test import Client
from openpyxl import load_workbook

from games.models import Game
from tests.gatherings.host import Host
from tests.helpers import HTMX, Visitor, game_at, link, soup, text
from tests.lessons.helpers import take_lesson

ROWS = ["1123-2-0", "4456-2-0"]


@pytest.fixture
def host(stranger):
    return Host(stranger, code="1234", title="7B")


@pytest.fixture
def dying(host, guest):
    """Zoë's game, after five guesses."""
    _, game = host.join("Zoë", guest)
    for _ in range(5):
        guest.guess(game, "1111")
    return game


def test_a_new_device_goes_on_with_the_same_board_at_the_same_row(host, guest, dying):
    old_board, new = guest.open(dying), host.ask_for_seat("zoë")
    waiting = new.get(host.link)
    assert (new.poll(waiting).status_code, new.open(dying).status_code) == (204, 404)
    assert Game.objects.count() == 1
    host.request_form()(is_granted="yes")
    assert new.poll(waiting)["HX-Refresh"] == "true"
    assert new.get(host.link, follow=True).request["PATH_INFO"] == dying.get_absolute_url()
    assert host.seats() == ["Zoë Row 6"]
    assert guest.give_up(dying).status_code == 404
    assert "moved your seat" in text(guest.get(guest.poll(old_board)["HX-Redirect"], follow=True))
    new.guess(dying, "1234")
    assert host.totals() == {"Zoë": 6}


def test_earlier_rounds_go_with_the_seat_there_and_back(host, guest, dying):
    guest.guess(dying, "1234")
    host.do("next", code="2345")
    new = host.move_seat("Zoë")
    new.solve(host.game_of(new), 2)
    host.do("next", code="3456")
    guest.post(f"{host.link}my-seat/", {"seat": soup(guest.get(host.link)).option["value"]})
    host.request_form()(is_granted="yes")
    guest.solve(host.game_of(guest), 3)
    assert host.totals() == {"Zoë": 6 + 2 + 3}


def test_a_refused_request_stays_refused_and_a_stale_page_moves_nothing(host, guest, dying):
    other = host.ask_for_seat("Zoë")
    answer = host.request_form()
    answer()
    answer(is_granted="yes")
    assert (other.open(dying).status_code, guest.open(dying).status_code) == (404, 200)
    host.join("Zoë", other)
    assert host.seats() == ["Zoë Row 6", "Zoë (2) Row 1"]


def test_a_device_that_has_a_board_cannot_take_another_seat(host, dying):
    other, _ = host.join("Li")
    seat = dying.breaker.memberships.get().pk
    assert other.post(f"{host.link}my-seat/", {"seat": seat}).status_code == 409


def test_a_log_in_counts_the_guesses_on_both_boards(host, member, guest):
    (_, laptop), (_, phone) = host.join(visitor=member), host.join("Zoë", guest)
    for _ in range(3):
        member.guess(laptop, "1111")
    guest.solve(phone, 2)
    guest.log_in("Ada")
    assert list(host.totals().values()) == [5]


def test_a_second_name_in_one_browser_is_a_second_person(host, guest, dying):
    take_lesson(guest, "marks")
    guest.win()
    _, second = host.join("Ben", guest)
    assert host.seats() == ["Zoë Row 6", "Ben Row 1"]
    assert (guest.totals(), guest.open(dying).status_code) == ((0, 0), 404)
    assert not second.breaker.lessons.exists()
    assert host.join("Zoë", guest)[1] == dying
    assert guest.totals() == (1, 0)


def test_the_field_holds_the_name_that_the_host_gave(host):
    host.join("Rude")
    host.players_form("Rude", "Rename")(name="Sam")
    host.players_form("Sam", "Rename")()
    assert host.seats() == ["Sam Row 1"]


@pytest.mark.parametrize("step", ["reveal", "next", "end"])
def test_a_late_answer_is_told_why_it_does_not_count(host, step):
    host.do("puzzle", turn=ROWS)
    pupil, seat = host.seat("Ann"), f"{host.link}seat/"
    host.do(step, random="yes")
    assert "Your answer was not counted" in text(pupil.post(seat, {"code": "1111"}, follow=True))


def test_an_answer_from_a_browser_that_has_logged_out_is_told_so(host, member):
    host.do("puzzle", turn=ROWS)
    host.seat(visitor=member).post("/accounts/logout/")
    assert "no seat here" in text(host.answer(member, "1111"))


def test_changing_an_answer_starts_from_it(host):
    host.do("puzzle", turn=ROWS)
    pupil = host.seat("Ann")
    page = pupil.get(f"{host.link}seat/{link(host.answer(pupil, '4153'), 'Change')}")
    assert soup(page).select_one("[name=code]")["value"] == "4153"


def test_the_join_code_stays_on_the_wall_during_a_discussion(host):
    host.do("puzzle", turn=ROWS)
    host.do("reveal")
    host.do("screen/show", step=1)
    assert text(host.screen(), "#join-code") == host.join_code


@pytest.mark.parametrize("page", ["/how-to-play/", "/", "/learn/", "/accounts/record/"])
def test_every_page_leads_back_and_follows_to_the_next_round(stranger, guest, page):
    host = Host(stranger, title="7B")
    host.seat("Ann", guest)
    form = soup(guest.get(page)).select_one("#follow")
    seen = {"seen": form["data-stage"]}
    assert guest.post(form["action"]).url == f"{host.link}seat/"
    assert guest.post(form["action"], seen, headers=HTMX).status_code == 204
    host.do("next", code="1234")
    assert game_at(guest.post(form["action"], seen)["HX-Redirect"]).secret == "1234"
    host.do("end")
    assert not soup(guest.get(page)).select("#follow")


def test_results_are_named_whole_and_on_the_hosts_own_page(time_machine, db):
    time_machine.move_to("2027-03-01 10:00Z")
    host = Host(Visitor(Client()), code="1234", title="7B / Müller")
    pupil, game = host.join("Ann")
    pupil.solve(game, 2)
    host.do("puzzle", turn=ROWS)
    host.answer(pupil, "1111")
    host.do("end")
    file = host.visitor.get(f"{host.link}results.xlsx")
    assert unquote(file["Content-Disposition"]).endswith("7B - Müller 2027-03-01.xlsx")
    _, line = load_workbook(io.BytesIO(file.content)).active.values
    assert line[-2:] == ("1111 1234", "1111")
    assert "7B / Müller" in text(host.visitor.get("/host/"), "#hosted")
    assert "Challenges that you sent" not in text(host.visitor.get("/friends/"))


def test_a_seat_that_moves_to_someone_elses_browser_does_not_join_them(host, dying, db):
    tablet = Visitor(Client())
    Host(Visitor(Client())).join("Kim", tablet)
    tablet.win()
    host.move_seat("Zoë", tablet)
    assert (text(tablet.open(dying), "#who"), tablet.totals()) == ("Zoë", (0, 0))
    assert text(tablet.get("/join/"), "#earlier button") == "Kim"
