"""Real requests, at the same moment, to a threaded server on a real database."""

from functools import partial

import pytest

from games.challenges.models import Challenge
from games.models import Game
from tests.helpers import HTMX, game_at, reread, together, with_secret
from tests.server import Browser

pytestmark = pytest.mark.usefixtures("noon")

ATTEMPTS = range(10)


@pytest.fixture
def browser(live_server):
    return Browser(live_server.url)


def new_game(browser):
    return with_secret(game_at(browser.start()), "1234")


def guess(browser, game, code):
    path = f"{game.get_absolute_url()}guesses/"
    return partial(browser.post, path, HTMX, number=1, code=code)


def statuses(*requests):
    return [response.status_code for response in together(*requests)]


def test_a_double_click_spends_one_round(browser):
    for _ in ATTEMPTS:
        game = new_game(browser)
        assert statuses(*[guess(browser, game, "1111")] * 4) == [200] * 4
        assert game.guesses.count() == 1


def test_two_tabs_spend_one_round(browser):
    codes = ["1111", "2222", "3333", "4444"]
    for _ in ATTEMPTS:
        game = new_game(browser)
        answers = statuses(*[guess(browser, game, code) for code in codes])
        assert sorted(answers) == [200, 409, 409, 409]
        assert game.guesses.get().code == codes[answers.index(200)]


def test_a_win_and_a_give_up_are_not_both_accepted(browser):
    for _ in ATTEMPTS:
        game = new_game(browser)
        give_up = partial(browser.post, f"{game.get_absolute_url()}give-up/", HTMX)
        answers = statuses(guess(browser, game, "1234"), give_up)
        assert (answers, reread(game).status, game.guesses.count()) in [
            ([200, 409], "won", 1),
            ([409, 200], "gave_up", 0),
        ]


def test_of_two_who_accept_at_once_one_takes_the_seat(browser):
    rivals = [Browser(browser.url) for _ in range(2)]
    for _ in ATTEMPTS:
        match = browser.post("/matches/").headers["Location"]
        answers = statuses(*[partial(rival.post, f"{match}accept/") for rival in rivals])
        assert sorted(answers) == [302, 409]
        assert rivals[answers.index(302)].get(match).status_code == 200


def test_the_first_two_players_of_a_day_get_one_code(browser):
    players = [browser, Browser(browser.url)]
    for _ in ATTEMPTS:
        assert statuses(*[partial(player.post, "/daily/") for player in players]) == [302, 302]
        assert [game.secret for game in Game.objects.all()] == [Challenge.objects.get().secret] * 2
        Game.objects.all().delete()
        Challenge.objects.all().delete()


def test_two_tabs_accept_a_challenge_once(browser):
    maker = Browser(browser.url)
    browser.start()
    for _ in ATTEMPTS:
        link = maker.post("/challenges/", code="1234").headers["Location"]
        answers = together(*[partial(browser.post, f"{link}accept/")] * 3)
        assert len({answer.headers["Location"] for answer in answers}) == 1


def test_two_rematch_offers_make_one_match(browser):
    rival = Browser(browser.url)
    for _ in ATTEMPTS:
        match = browser.post("/matches/").headers["Location"]
        rival.post(f"{match}accept/")
        rival.post(f"{match}resign/")
        answers = together(*[partial(each.post, f"{match}rematch/") for each in (browser, rival)])
        assert len({answer.headers["Location"] for answer in answers}) == 1
