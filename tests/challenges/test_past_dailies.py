from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from tests.helpers import game_at, soup, text


@pytest.fixture(autouse=True)
def _clock(time_machine):
    time_machine.move_to(datetime(2027, 3, 10, 13, tzinfo=UTC), tick=False)


def cell(visitor, label):
    return soup(visitor.get("/daily/past/")).select_one(f"#calendar [aria-label^='{label}']")


def test_the_calendar_offers_365_days_and_today(guest):
    days = sorted(
        each["href"][7:-1] for each in soup(guest.get("/daily/past/")).select("#calendar a")
    )
    assert len(set(days)) == 366
    assert days[0] == "2026-03-10"
    assert days[-1] == "2027-03-10"
    assert guest.post("/daily/", {"date": days[0]}).status_code == 302
    refused = guest.post("/daily/", {"date": "2026-03-09"})
    assert refused.status_code == 422
    assert "last 365 days" in text(refused)
    # March 1, 2027 is a Monday, and February 1 too. January 1 is a Friday.
    months = soup(guest.get("/daily/past/")).select(".month")
    assert [len(month.select("i")) for month in months[:3]] == [0, 0, 4]


def test_a_past_day_has_one_code_and_one_go(guest, stranger, member):
    game = game_at(guest.form("/daily/?date=2027-01-05")().url)
    assert game.kind == "late_daily"
    assert game.secret == stranger.daily("2027-01-05").secret
    assert cell(guest, "January 5")["aria-label"] == "January 5, 2027: unfinished"
    guest.solve(game, 3)
    assert guest.daily("2027-01-05") == game
    assert cell(guest, "January 5")["aria-label"] == "January 5, 2027: Won in 3, late"
    result = guest.get(cell(guest, "January 5")["href"])
    assert "Played late" in text(result, ".result")
    assert text(result, "#shared").startswith("Mastermind 2027-01-05 (late) 3/10")
    link = text(result, "#shared").split()[-1]
    assert link == "http://testserver/daily/2027-01-05/"
    assert game_at(member.form(member.get(link).url, "/daily/")().url).challenge == game.challenge


def test_a_late_game_neither_mends_nor_extends_nor_ends_a_streak(guest, time_machine):
    for day in (6, 8, 10):
        time_machine.move_to(datetime(2027, 3, day, 13, tzinfo=UTC))
        guest.solve(guest.daily())
    guest.solve(guest.daily("2027-03-09"))
    guest.give_up(guest.daily("2027-03-07"))
    dailies = guest.get("/accounts/export/").json()["record"]["dailies"]
    assert dailies == {"wins": 4, "losses": 1, "streak": 1, "best_streak": 1}


@pytest.mark.parametrize(
    ("zone", "kind"), [("Europe/Paris", "late_daily"), ("America/Denver", "daily"), ("", "daily")]
)
def test_late_is_by_the_players_own_date(guest, time_machine, zone, kind):
    time_machine.move_to(datetime(2027, 3, 10, 2, tzinfo=UTC))
    if zone:
        guest.client.cookies["tz"] = zone
    assert guest.daily("2027-03-09").kind == kind


def test_the_time_taken_shows_only_with_the_result(guest, time_machine):
    game = guest.daily()
    time_machine.move_to(timezone.now() + timedelta(minutes=3, seconds=42), tick=False)
    assert "3 min" not in text(guest.open(game))
    guest.solve(game, 2)
    assert "It took 3 min 42 s." in text(guest.open(game), ".result")
