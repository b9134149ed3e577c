import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from functools import partial

import pytest
from django.db import connection

from games import solving
from games.engine import from_keys
from tests.helpers import HTMX, reread, soup, text
from tests.solver.plain import fitting


def review_of(visitor, game):
    return visitor.get(f"{game.get_absolute_url()}review/")


def hint(visitor, game, headers=HTMX):
    return visitor.post(f"{game.get_absolute_url()}hint/", headers=headers)


@pytest.fixture(autouse=True)
def _nothing_remembered():
    solving.review.cache_clear()
    solving.advise.cache_clear()


def test_the_review_of_a_win(guest):
    game = guest.play("1123", "4456", "4213", "5143", "4153", secret="4153")
    response = guest.get(soup(guest.open(game)).find("a", string="Review")["href"])
    assert text(response, ".sum") == "par 4.34 choices + 1.04 luck − 0.38 guesses = 5"
    fourth = text(response, ".steps > li:nth-child(4)")
    assert "Codes left 1 Cost in guesses Loose +0.50 Luck 0 A best guess" in fourth
    assert "row 2 had ruled it out" in fourth
    assert len(soup(response).select(".steps > li:nth-child(2) .codes li")) == 6
    assert "estimate" not in text(response)


def test_a_lost_game_says_how_many_more_it_needed(guest):
    game = guest.play("1123", "4456", "4213", secret="4153", rounds=3)
    assert "it needed 1.50 more guesses" in text(review_of(guest, game))


def test_a_game_with_no_guesses(guest):
    assert "no guesses to review" in text(review_of(guest, guest.lose()))


def test_estimates_are_called_estimates(guest):
    game = guest.play("11111", "12345", secret="12345", pegs=5, colors=8)
    assert "are estimates" in text(review_of(guest, game))


def test_a_running_game_has_no_review(guest, stranger):
    response = review_of(guest, guest.play("1111"))
    assert (response.status_code, text(response, "h1")) == (409, "No review yet")
    assert review_of(stranger, guest.win()).status_code == 404


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_hint_counts_the_codes_and_marks_the_game(guest, headers):
    game = guest.play("1123", secret="4153")
    response = hint(guest, game, headers)
    assert "105 codes fit" in text(response, "#hint")
    assert reread(game).assisted
    assert game.guesses.count() == 1


def test_a_hint_with_a_color_ruled_out_says_that_it_is_a_probe(guest):
    # 1111, 1114, 1115 and 1116 fit, and none of them tells the others apart.
    response = hint(guest, guest.play("1112", "2233", secret="1114"))
    assert "It is a probe: it cannot be the code, but its marks tell" in text(response, "#hint")


def test_no_hint_after_the_end_or_for_a_stranger(guest, stranger):
    won = guest.win()
    assert hint(guest, won).status_code == 409
    assert hint(stranger, guest.start()).status_code == 404
    assert not reread(won).assisted


def test_a_win_with_a_hint_adds_to_no_streak_and_a_loss_with_one_ends_it(guest):
    guest.win(4)
    for finish in (lambda game: guest.guess(game, "1234"), guest.give_up):
        game = guest.start()
        hint(guest, game)
        finish(game)
    guest.win(2)
    assert guest.totals() == (3, 1)
    assert [guest.figure(name) for name in ("assisted", "average", "current-streak")] == [
        "2",
        "3.00",
        "1",
    ]


@contextmanager
def others_solving(count):
    """Other requests are at the solver, or queued for it, until the block ends."""
    done = threading.Event()

    def wait_for_a_turn():
        with solving.solver_turn():
            done.wait(30)

    with ThreadPoolExecutor(count) as pool:
        turns = [pool.submit(wait_for_a_turn) for _ in range(count)]
        try:
            yield turns
        finally:
            done.set()


def test_a_full_queue_refuses_at_once_and_spends_nothing(guest):
    game, won = guest.start(), guest.win()
    with others_solving(solving.QUEUE_LENGTH + 1) as turns:
        # Once one of them is turned away, the rest hold every place.
        assert isinstance(next(as_completed(turns)).exception(), solving.SolverBusy)
        for response in (hint(guest, game), review_of(guest, won)):
            assert (response.status_code, response["Retry-After"]) == (503, "2")
            assert "solver is busy" in text(response)
        assert not reread(game).assisted
        assert guest.guess(game, "1111").status_code == 200


@pytest.mark.django_db(transaction=True)
def test_the_solver_never_runs_inside_a_transaction(guest):
    seen = {}

    def note(frame, event, argument):
        if event == "call" and frame.f_globals.get("__name__", "").startswith("games.solver."):
            seen.setdefault(action, set()).add(connection.in_atomic_block)

    computer = f"{guest.post('/computer/', {'code': '1234'}).url}computer-guesses/"
    actions = {
        "hint": partial(hint, guest, guest.start()),
        "review": partial(review_of, guest, guest.win()),
        "computer": partial(guest.post, computer, {"number": 1}),
    }
    for action in actions:
        sys.setprofile(note)
        try:
            actions[action]()
        finally:
            sys.setprofile(None)
    assert seen == {action: {False} for action in actions}


def test_a_hint_asks_first_and_then_shows_on_the_board_and_in_the_review(guest):
    game = guest.start()
    assert "Take a hint?" in text(guest.open(game))
    assert "with a hint" in text(hint(guest, game), "#heading")
    assert "Take a hint?" not in text(guest.open(game))
    guest.solve(game)
    assert "with a hint" in text(review_of(guest, game))


def test_the_last_row_gets_a_code_that_fits(guest):
    rows = ["3151", "1131", "5151", "3111", "3513", "5331", "1333", "5511", "5153"]
    game = guest.play(*rows, secret="5356")
    page = hint(guest, game)
    assert "4 codes fit" in text(page, "#hint")
    assert "1 in 4" in text(page, "#hint")
    assert from_keys(soup(page).select_one("#hint .code").text) in fitting(
        game.rules, game.board.turns
    )
    guest.guess(game, "1124")
    assert soup(review_of(guest, game)).select(".steps .badge")[-1].text == "Costly"
