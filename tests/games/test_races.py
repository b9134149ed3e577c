"""Real requests, at the same moment, to a threaded server on a real database."""

from functools import partial

import pytest

from tests.helpers import HTMX, game_at, reread, together, with_secret
from tests.server import Browser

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
