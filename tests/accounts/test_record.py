import random
from dataclasses import asdict
from itertools import product
from urllib.parse import urljoin

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from tests.helpers import game_at, soup, text

RECORD = "/accounts/record/"


def table(page, selector):
    return [row.get_text(" ").split() for row in page.select(f"{selector} tbody tr")]


def test_an_empty_record_says_what_to_do(guest):
    assert guest.totals() == (0, 0)
    assert "Play Classic" in text(guest.get(RECORD), "#history")


def test_every_figure(guest, stranger):
    stranger.win()
    for guesses in (2, 4, 4):
        guest.win(guesses)
    guest.lose()
    guest.play("1111", rounds=1)
    guest.win(3, colors=4)
    guest.start()
    page = soup(guest.get(RECORD))
    assert {figure["id"]: figure.text for figure in page.select("#totals [id], #unfinished")} == {
        "wins": "4",
        "losses": "2",
        "average": "3.33",
        "win-rate": "67%",
        "current-streak": "1",
        "best-streak": "3",
        "unfinished": "1",
    }
    assert table(page, ".chart") == [["1", "0"], ["2", "1"], ["3", "0"], ["4", "2"]]
    assert [" ".join(row) for row in table(page, "#by-rules")] == [
        "Classic 3 1 3.33",
        "Four colors 1 0 3.00",
        "4 pegs, 6 colors, 1 round 0 1 –",
    ]


def test_streaks_follow_the_order_in_which_games_end(guest):
    started_first = guest.start()
    guest.win()
    guest.give_up(started_first)
    assert guest.figure("current-streak") == "0"
    assert guest.figure("best-streak") == "1"


def test_every_game_in_the_history_opens(guest):
    games = [guest.win().get_absolute_url() for _ in range(23)]
    first = soup(guest.get(RECORD))
    second = soup(guest.get(RECORD + first.select_one("[rel=next]")["href"]))
    links = [link["href"] for page in (first, second) for link in page.select(".listing a")]
    assert links == games[::-1]
    assert {guest.get(link).status_code for link in links} == {200}
    assert {guest.get(RECORD, {"page": p}).status_code for p in ("0", "x", "9" * 40)} == {200}


def test_the_query_count_does_not_grow(member):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            member.get(RECORD)
        return len(captured)

    member.win()
    few = queries()
    for rounds in range(3, 20):
        member.win(2, rounds=rounds)
        member.start()
    assert queries() == few


@pytest.mark.parametrize("tick", [True, False])
def test_the_board_shows_the_same_figures(guest, time_machine, tick):
    # With a stopped clock, every game ends at the same moment.
    time_machine.move_to("2026-03-01T12:00Z", tick=tick)
    wins = losses = streak = 0
    for won, assisted in random.Random(1).choices(
        list(product([1, 0], [1, 0])), [1, 3, 1, 1], k=20
    ):
        game = guest.start(pegs=2, secret="12")
        if assisted:
            guest.post(f"{game.get_absolute_url()}hint/")
        (guest.solve if won else guest.give_up)(game)
        wins, losses = wins + won, losses + 1 - won
        streak = won * (streak + 1 - assisted)
        card = soup(guest.open(game)).select("#record div:not(#accuracy)")
        glad_of = {"games won": wins, "wins in a row": streak}
        assert {each.dt.text: int(each.dd.text) for each in card} == {
            k: n for k, n in glad_of.items() if n > 1
        }
        figures = guest.figures("wins", "losses", "current-streak")
        assert list(map(int, figures)) == [wins, losses, streak]


@pytest.mark.parametrize(("wins", "losses", "rate"), [(252, 1, 99), (1, 252, 1)])
def test_a_win_rate_is_never_rounded_to_all_or_nothing(guest, wins, losses, rate):
    game = guest.start()
    copied = {"breaker": game.breaker, "finished": game.created, **asdict(game.rules)}
    statuses = ["won"] * wins + ["gave_up"] * losses
    Game.objects.bulk_create(Game(status=each, secret="1234", **copied) for each in statuses)
    assert guest.figure("win-rate") == f"{rate}%"


def test_the_history_can_be_one_boards_or_the_most_accurate_first(guest):
    wasteful, good = guest.play("1111", "2222", "3333", "1234"), guest.play("1123", "1234")
    middling, other = guest.play("1111", "1234"), guest.win(2, colors=4)
    for game in (wasteful, good, middling):
        guest.get(f"{game.get_absolute_url()}review/")

    def listed(tab):
        tabs = soup(guest.get(RECORD)).select("#history .tabs a")
        address = next(each["href"] for each in tabs if each.text.strip() == tab)
        page = soup(guest.get(urljoin(RECORD, address)))
        return [game_at(line["href"]) for line in page.select("#history li a[href^='/games/']")]

    assert listed("All") == [other, middling, good, wasteful]
    assert listed("Classic") == [middling, good, wasteful]
    assert listed("Most accurate") == [good, middling, wasteful]


def test_the_history_is_sorted_by_the_date_that_it_shows(guest, time_machine):
    time_machine.move_to("2026-12-01T12:00Z")
    slow = guest.start()
    time_machine.move_to("2026-12-10T12:00Z")
    guest.win()
    guest.start()
    time_machine.move_to("2026-12-25T12:00Z")
    guest.solve(slow)
    dates = [time.text[:6] for time in soup(guest.get(RECORD)).select("#history time")]
    assert dates == ["Dec 25", "Dec 10", "Dec 10"]
