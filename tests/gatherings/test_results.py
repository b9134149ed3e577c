"""One person has one result, and the pages about it stay true."""

import io
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from openpyxl import load_workbook

from accounts.models import User
from games.challenges.models import Challenge
from games.models import Game
from games.web import solving
from tests.gatherings.host import Host
from tests.helpers import PASSWORD, game_at, link, reread, soup, text


@pytest.fixture
def host(stranger):
    return Host(stranger, code="1234")


@pytest.fixture
def seats(host, member, guest):
    """One pupil's two games: as the account Ada on a laptop, and as the guest Zoë on a phone."""
    return host.join(visitor=member)[1], host.join("Zoë", guest)[1]


def test_the_game_in_hand_counts_and_follows_the_host(host, seats, member, guest):
    laptop, phone = seats
    board = member.open(laptop)
    guest.log_in("ada")
    assert member.poll(board)["HX-Redirect"] == phone.get_absolute_url()
    guest.solve(phone, 2)
    assert host.totals() == {"Ada": 2}
    assert Game.objects.count() == 1
    page = guest.open(phone)
    host.do("next", code="2345")
    assert game_at(guest.poll(page)["HX-Redirect"]).secret == "2345"


def test_a_win_stays_when_the_unused_seat_was_removed(host, seats, guest):
    host.remove("Ada")
    guest.solve(seats[1], 3)
    host.do("end")
    guest.log_in("ada")
    assert host.totals() == {"Zoë": 3}
    assert guest.totals() == (1, 0)


@pytest.mark.parametrize("is_removed", [True, False])
def test_a_win_stays_when_the_other_seat_had_guessed_first(host, seats, member, guest, is_removed):
    laptop, phone = seats
    guest.guess(phone, "1111")
    if is_removed:
        host.remove("Zoë")
    member.solve(laptop, 2)
    guest.log_in("ada")
    assert host.totals() == {"Ada": 1 + 2}
    assert member.totals() == (1, 0)
    second_go = guest.open(phone)
    assert "You were in a gathering twice" in text(second_go)
    host.do("next", code="2345")
    assert game_at(guest.poll(second_go)["HX-Redirect"]).secret == "2345"


def test_a_round_that_nobody_played_is_nowhere(host, guest):
    _, won = host.join("Zoë", guest)
    guest.solve(won, 2)
    host.do("next", code="2345")
    host.do("end")
    before = host.results(), text(host.screen(), ".wall")
    assert "Round 2" not in before[0][0]
    assert text(host.screen(), "#secret .code") == "1 2 3 4"
    assert text(host.screen(), "#took tbody") == "2 1 Not broken 0"
    assert (
        host.visitor.get(link(host.visitor.get(f"{host.link}players/"), "Board")).status_code == 200
    )
    for visitor in (guest, host.visitor):
        assert len(soup(visitor.get("/accounts/record/")).select("#history li")) == 1
    assert guest.figure("unfinished") == "0"
    guest.guess(Game.objects.get(secret="2345"), "1111")
    assert (host.results(), text(host.screen(), ".wall")) == before


def test_bringing_back_undoes_a_removal(host, guest):
    _, game = host.join("Zoë", guest)
    board = guest.open(game)
    host.remove("Zoë")
    assert guest.poll(board)["HX-Refresh"] == "true"
    assert "removed you" in text(guest.open(game), "#explanation")
    guest.solve(game, 2)
    assert "another round" not in text(guest.open(game))
    host.bring_back("Zoë")
    assert host.totals() == {"Zoë": 2}
    assert not reread(game).practice
    host.remove("Zoë")
    page = guest.open(game)
    host.do("next", code="2345")
    assert guest.poll(page).status_code == 204
    host.bring_back("Zoë")
    assert game_at(guest.poll(page)["HX-Redirect"]).secret == "2345"


def test_each_button_of_a_stale_players_page_changes_one_thing(host):
    host.join("Zoë")
    rename, remove = host.players_form("Zoë", "Rename"), host.players_form("Zoë", "Remove")
    host.remove("Zoë")
    rename(name="Sam")
    assert host.seats() == []
    remove()
    host.bring_back("Sam")
    assert host.seats() == ["Sam Row 1"]


def test_a_pupils_pages_say_that_the_class_has_ended(host, guest):
    guest.solve(game := host.join("Zoë", guest)[1])
    page = guest.open(game)
    assert "another round" in text(page, ".result")
    host.do("end")
    poll = soup(page).select_one("[hx-get*='/round/']")["hx-get"]
    assert guest.get(poll)["HX-Refresh"] == "true"
    for page in (guest.open(game), guest.get(host.link)):
        assert "has ended" in text(page)
        assert "another round" not in text(page)


def test_pages_follow_the_host_after_the_join_code_is_renewed(host, guest, time_machine):
    time_machine.move_to(timezone.now() + timedelta(days=2))
    host.do("join-code")
    host.join_code = text(host.screen(), "#join-code")
    board = guest.open(host.join("Zoë", guest)[1])
    assert guest.poll(board).status_code == 204
    host.do("next", code="2345")
    assert game_at(guest.poll(board)["HX-Redirect"]).secret == "2345"


def test_the_class_ends_when_its_host_deletes_their_account(member, guest, stranger):
    host = Host(member)
    _, game = host.join("Zoë", guest)
    member.post("/accounts/delete/", {"password": PASSWORD})
    assert "is over" in text(stranger.get("/join/", {"code": host.join_code}))
    assert "has ended" in text(guest.open(game))


def test_an_earlier_rounds_form_does_not_tell_a_drawn_code(host):
    first = host.link
    host.do("next", random="yes")
    Challenge.objects.filter(round__number=2).update(secret="6543")
    answers = [host.visitor.post(f"{first}next/", {"code": code}) for code in ("6543", "6542")]
    assert [(each.status_code, text(each)) for each in answers] == [(409, text(answers[0]))] * 2


def test_the_workbook_holds_names_as_text_and_totals_as_numbers(host):
    for name in ("=1+1", "007", "http://x.org"):
        pupil, game = host.join(name)
        pupil.solve(game, 2)
    host.do("reveal")
    file = host.visitor.get(link(host.screen(), "Results"))
    header, *lines = load_workbook(io.BytesIO(file.content)).active
    assert [cell.value for cell in header] == host.results()[0]
    assert [(line[0].value, line[0].data_type, line[3].value) for line in lines] == [
        (name, "s", 2) for name in ("=1+1", "007", "http://x.org")
    ]


@pytest.mark.parametrize("file", ["results.csv", "results.xlsx"])
def test_the_results_wait_for_a_busy_solver(host, guest, monkeypatch, file):
    def busy(*question):
        raise solving.SolverBusy

    guest.solve(host.join("Zoë", guest)[1], 2)
    with monkeypatch.context() as patch:
        patch.setattr(solving, "review", busy)
        waiting = host.visitor.get(host.link + file)
    assert waiting.status_code == 202
    assert "Refresh" in waiting
    assert host.visitor.get(host.link + file).status_code == 200
    assert host.results()[1][4].isdigit()


@pytest.mark.parametrize("is_revealed", [False, True])
def test_a_poll_with_no_news_reads_no_earlier_round(host, guest, is_revealed):
    guest.solve(host.join("Zoë", guest)[1], 2)
    host.do("next", code="2345")
    if is_revealed:
        host.do("reveal")
        assert text(host.visitor.poll(host.screen()), ".seats") == "1 Zoë 2 in all"
    page = host.screen()
    with CaptureQueriesContext(connection) as queries:
        assert host.visitor.poll(page).status_code == 204
    about_games = [query["sql"] for query in queries if '"games_game"' in query["sql"]]
    assert about_games
    assert all(f'"challenge_id" = {Challenge.objects.latest("pk").pk}' in q for q in about_games)


def test_the_wall_learns_of_a_log_in(host, guest):
    User.objects.create_user("Bo", password=PASSWORD)
    host.join("Zoë", guest)
    page = host.screen()
    guest.log_in("bo")
    assert soup(host.visitor.poll(page)).select(".seats .account")


def test_a_name_that_looks_like_the_workbooks_own_markup(member):
    host = Host(member)
    host.join("<r>&</r>")
    book = load_workbook(io.BytesIO(member.get(f"{host.link}results.xlsx").content))
    assert book.active["A2"].value == "<r>&</r>"
