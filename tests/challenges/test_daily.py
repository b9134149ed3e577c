from datetime import UTC, date, datetime

import pytest

from games.challenges.models import Challenge
from games.models import Game
from games.players.models import Player
from tests.helpers import HTMX, game_at, soup, text, with_secret


@pytest.fixture
def clock(time_machine):
    def set_to(moment):
        time_machine.move_to(datetime.fromisoformat(moment).replace(tzinfo=UTC))

    set_to("2027-03-10 11:00")
    return set_to


def in_zone(visitor, zone):
    visitor.client.cookies["tz"] = zone


def offered_date(visitor):
    return soup(visitor.get("/daily/")).select_one("[name=date]")["value"]


def test_one_code_for_everyone_and_one_attempt_each(clock, guest, stranger):
    assert offered_date(guest) == "2027-03-10"
    assert not Challenge.objects.exists()
    mine, theirs = guest.daily(), stranger.daily("2027-03-10")
    assert mine.secret == theirs.secret
    assert mine.rules.name == "Classic"
    assert guest.post(f"{mine.get_absolute_url()}hint/", headers=HTMX).status_code == 409
    guest.solve(mine)
    assert guest.daily() == mine
    assert text(guest.open(mine), "#result") == "You won in 1 guess"


def test_the_code_is_drawn_and_not_derived_from_the_date(guest):
    secrets = set()
    for _ in range(6):
        secrets.add(guest.daily().secret)
        Game.objects.all().delete()
        Challenge.objects.all().delete()
    assert len(secrets) > 1


@pytest.mark.parametrize(
    ("now", "open_days"),
    [("09:59", [9, 10]), ("10:00", [9, 10, 11]), ("11:59", [9, 10, 11]), ("12:00", [10, 11])],
)
def test_a_date_is_on_time_while_it_is_current_somewhere(clock, guest, now, open_days):
    clock(f"2027-03-10 {now}")
    answers = {day: guest.post("/daily/", {"date": f"2027-03-{day:02}"}) for day in range(7, 14)}
    games = {day: game_at(each.url) for day, each in answers.items() if each.status_code == 302}
    assert [day for day, game in games.items() if game.kind == "daily"] == open_days
    assert list(games) == list(range(7, open_days[-1] + 1))
    assert "It is not 2027-03-13 anywhere on Earth" in text(answers[13])


@pytest.mark.parametrize("day", ["tomorrow", "2027-02-30", "0001-01-01", "9999-12-31", "\0"])
def test_a_bad_date_creates_nothing(guest, day):
    assert guest.post("/daily/", {"date": day}).status_code == 422
    assert not Player.objects.exists()


def test_a_dailys_token_is_no_way_in(guest, stranger):
    link = f"/challenges/{guest.daily().challenge.token}/"
    assert stranger.get(link).status_code == stranger.post(f"{link}accept/").status_code == 404


def test_a_missed_day_ends_the_day_streak_and_nothing_else(clock, guest):
    for day in (10, 11):
        clock(f"2027-03-{day} 12:00")
        guest.solve(guest.daily())
    clock("2027-03-12 23:00")
    assert guest.figure("day-streak") == "2"
    clock("2027-03-13 12:00")
    assert guest.figure("day-streak") == "0"
    guest.solve(guest.daily())
    figures = ("day-streak", "current-streak", "losses", "daily-wins")
    assert [guest.figure(name) for name in figures] == ["1", "3", "0", "3"]
    clock("2027-03-14 12:00")
    guest.give_up(guest.daily())
    assert guest.figure("day-streak") == "0"
    assert guest.figure("daily-losses") == "1"


def test_a_game_across_midnight_counts_for_the_day_it_began(clock, guest):
    clock("2027-03-10 23:59")
    game = guest.daily()
    clock("2027-03-11 00:01")
    guest.solve(game)
    result = guest.open(game)
    assert soup(result).select_one("#again")["href"] == "/daily/"
    assert "Mastermind 2027-03-10 1/10" in text(result, "#shared")
    guest.solve(guest.daily(offered_date(guest)))
    assert guest.figure("day-streak") == "2"


@pytest.mark.parametrize(
    "evenings",  # 23:30 in New York, around each night on which its clocks change.
    [
        ["2027-03-14 04:30", "2027-03-15 03:30", "2027-03-16 03:30"],
        ["2027-11-07 03:30", "2027-11-08 04:30", "2027-11-09 04:30"],
    ],
)
def test_the_night_the_clocks_change(clock, guest, evenings):
    in_zone(guest, "America/New_York")
    days = []
    for evening in evenings:
        clock(evening)
        days.append(date.fromisoformat(offered_date(guest)))
        guest.solve(guest.daily(days[-1]))
        assert text(guest.get("/daily/"), "#countdown") in {"29 minutes", "30 minutes"}
    assert [(day - days[0]).days for day in days] == [0, 1, 2]
    assert guest.figure("day-streak") == "3"


def test_afterwards_the_chart_and_the_text_to_share(clock, guest, stranger, member):
    game = guest.daily()
    Game.objects.update(secret="1234")
    Challenge.objects.update(secret="1234")
    stranger.give_up(stranger.daily())
    member.solve(member.daily(), 3)
    assert not soup(guest.get("/daily/")).select(".chart, #shared")
    for code in ("5566", "1122", "1234"):
        guest.guess(game, code)
    page = soup(guest.get("/daily/"))
    assert page.select_one("#shared").text == (
        "Mastermind 2027-03-10 3/10\n····\n⚫⚪··\n⚫⚫⚫⚫\nhttp://testserver/daily/"
    )
    assert page.select_one(".chart tbody").get_text(" ").split() == ["3", "(you)", "2", "Lost", "1"]


@pytest.mark.parametrize(
    ("zone", "shown"),
    [
        ("Asia/Tokyo", "Mar 10, 2027, 8:00 p.m."),
        ("Pacific/Kiritimati", "Mar 11, 2027, 1:00 a.m."),
        ("../nowhere", "Mar 10, 2027, 11:00 a.m."),
    ],
)
def test_times_are_in_the_players_zone(clock, guest, zone, shown):
    in_zone(guest, zone)
    guest.win()
    assert text(guest.get("/accounts/record/"), "#history time") == shown


def test_a_dailys_board_names_the_day_streak(clock, guest):
    guest.solve(guest.daily())
    guest.lose()
    clock("2027-03-11 11:00")
    game = guest.daily()
    end = guest.guess(game, game.secret)
    assert "day streak 2" in text(end, "#record")


def test_the_daily_opens_on_its_board_and_stores_nothing_before_the_first_guess(guest):
    send, second_tab = guest.form("/daily/"), guest.form("/daily/")
    refused = send(code="12")
    assert (refused.status_code, "Too few pegs" in text(refused, "#notice")) == (422, True)
    assert not Game.objects.exists()
    game = game_at(send(code="1122").url)
    assert game_at(second_tab(code="1122").url) == game
    assert [guess.code for guess in game.guesses.all()] == ["1122"]
    assert soup(guest.get("/daily/")).select_one("[data-code]")["data-code"] == "1122"


def test_a_stale_empty_daily_says_why_its_guess_was_not_played(guest):
    stale = guest.form("/daily/")
    game = with_secret(guest.daily(), "1234")
    guest.guess(game, "1122")
    refused = stale(code="3344")
    assert refused.status_code == 409
    assert text(refused, "#notice") == "Row 1 was already played. You are on row 2."
    assert soup(refused).select_one("[name=code]")["value"] == "3344"
    guest.give_up(game)
    assert "This game is already over." in text(stale(code="3344"))
    assert game.guesses.count() == 1


def test_the_week_and_the_front_page_show_the_streak(clock, guest):
    for day, guesses in ((8, 2), (9, 3)):
        clock(f"2027-03-0{day} 12:00")
        guest.solve(guest.daily(), guesses)
    assert text(guest.get("/"), "#today") == "Today’s code: done (2-day streak)"
    clock("2027-03-10 12:00")
    assert text(guest.get("/"), "#today") == "Today’s code (2-day streak)"
    assert text(guest.get("/daily/"), ".week") == "T F S S 2 3 W"
