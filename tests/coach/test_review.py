from functools import partial

import pytest
from django.db import connections
from django.db.models import Min

from games.engine import from_keys
from games.players.tokens import issue_token
from games.solver.position import Position
from games.web import solving
from games.web.models import RateLimitCounter
from tests.coach.helpers import hint, others_solving, review_of
from tests.helpers import HTMX, link, reread, soup, text
from tests.solver.plain import fitting, replies, total_after


@pytest.fixture(autouse=True)
def _nothing_remembered():
    for solve in vars(solving).values():
        if hasattr(solve, "cache_clear"):
            solve.cache_clear()


def test_the_review_of_a_win(guest):
    game = guest.play("1123", "4456", "4213", "5143", "4153", secret="4153")
    response = guest.get(link(guest.open(game), "Review"))
    assert text(response, "#accuracy") == "accuracy 81%"
    # Row 4 is the costliest, but the weak guesses before it cost more together.
    assert text(response, "#lesson").startswith(
        "There was a better guess for row 3 In row 3 you tried 4 2 1 3 It can get 4 different "
        "answers. A better guess can get 6."
    )
    codes = tuple(fitting(game.rules, game.board.turns[:2]))
    lines = soup(response).select("#lesson .compared tbody tr")
    for line, guess in zip(lines, map(from_keys, ["4213", "1256"]), strict=True):
        average = total_after(game.rules, codes, guess) / len(codes)
        figures = [f"{average:.2f}", str(replies(codes, guess)), "no"]
        assert [cell.text for cell in line.select("td")] == figures
    assert text(response, "#row-4").endswith("Loose 1 code fits")
    assert "If that were the code, row 2 would have earned 2 white. It earned 2 black." in text(
        guest.get(soup(response).select_one("#row-4")["href"]), "#trial"
    )
    assert text(response, "#numbers tbody") == (
        "1 0.00 +0.10 2 0.21 +0.45 3 0.33 −0.17 4 0.50 0.00 5 0.00 0.00"
    )
    assert text(response, ".sum") == "par 4.34 + cost 1.04 − luck ( +0.38 ) = 5 played"
    assert "estimate" not in text(response)


def test_a_flawless_game_is_told_so(guest):
    response = review_of(guest, guest.play("1123", secret="1123"))
    assert text(response, "#lesson") == "A flawless game Every guess was a best one."
    assert "Lucky marks saved 3.3 guesses" in text(response, "main header")


def test_a_lost_game_reads_as_played_plus_still_needed(guest):
    game = guest.play("1123", "4456", "4213", secret="4153", rounds=3)
    assert text(review_of(guest, game), ".sum").endswith("= 3 played + 1.50 still needed")


def test_a_game_with_no_guesses(guest):
    assert "no guesses to review" in text(review_of(guest, guest.lose()))


def test_estimates_are_called_estimates_row_by_row(guest):
    game = guest.play("11223", "12354", "12345", secret="12345", pegs=5, colors=8)
    page = review_of(guest, game)
    assert "are estimates" in text(page)
    # Four codes fit before the last row.
    assert ["≈" in each.text for each in soup(page).select(".steps .badge")] == [True, True, False]
    token = {"Authorization": f"Bearer {issue_token(player=game.breaker)}"}
    turns = guest.get(f"/api/v1/games/{game.public_id}/review", headers=token).json()["turns"]
    assert [turn["exact"] for turn in turns] == [False, False, True]


def test_a_running_game_has_no_review(guest, stranger):
    response = review_of(guest, guest.play("1111"))
    assert response.status_code == 409
    assert text(response, "h1") == "No review yet"
    assert review_of(stranger, guest.win()).status_code == 404


@pytest.mark.parametrize("headers", [HTMX, {}])
def test_a_hint_counts_the_codes_and_marks_the_game(guest, headers):
    game = guest.play("1123", secret="4153")
    response = hint(guest, game, headers)
    assert "105 codes fit" in text(response, "#hint")
    assert reread(game).assisted
    assert game.guesses.count() == 1


def test_a_suggested_guess_says_if_it_cannot_be_the_code(guest):
    # 1111, 1114, 1115 and 1116 fit, and none of them tells the others apart.
    response = hint(guest, guest.play("1112", "2233", secret="1114"))
    assert "It cannot be the code, but its marks will help you" in text(response, "#hint")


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


def test_a_hint_that_finds_its_queue_full_is_refused_at_once_and_spends_nothing(guest):
    game = guest.start()
    with others_solving(game.rules):
        response = hint(guest, game)
        assert response.status_code == 503
        assert response["Retry-After"] == "2"
        assert "solver is busy" in text(response)
        assert not reread(game).assisted
        assert guest.guess(game, "1111").status_code == 200


def test_a_review_that_must_wait_says_so_and_asks_again_and_hints_go_on(guest):
    won = guest.win()
    token = {"Authorization": f"Bearer {issue_token(player=won.breaker)}"}
    with others_solving():
        for page in (review_of(guest, won), guest.get("/assistant/?turn=1123-3-0")):
            assert page.status_code == 202
            assert page["Refresh"] in {"1", "2", "3"}
            assert "fills in by itself" in text(page)
        assert guest.poll(guest.open(won)).status_code == 204
        api = guest.get(f"/api/v1/games/{won.public_id}/review", headers=token)
        assert api.status_code == 503
        assert api["Retry-After"] == "2"
        assert RateLimitCounter.objects.aggregate(Min("count"))["count__min"] == 0
        assert hint(guest, guest.start()).status_code == 200
    assert review_of(guest, won).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_the_solver_never_runs_inside_a_transaction(guest, monkeypatch):
    seen, start, requests = {}, Position.after_all, connections["default"]

    def note(*arguments):
        """Whatever counts or searches starts here."""
        # A pooled connection has been given back. One that is kept open is no one else's loss.
        holds_pooled = requests.vendor == "postgresql" and requests.connection is not None
        seen.setdefault(action, set()).add(requests.in_atomic_block or holds_pooled)
        return start(*arguments)

    monkeypatch.setattr(Position, "after_all", note)
    computer = f"{guest.set_for_computer().get_absolute_url()}computer-guesses/"
    actions = {
        "hint": partial(hint, guest, guest.start()),
        "review": partial(review_of, guest, guest.win()),
        "clue": partial(
            guest.post, f"{guest.play('1122').get_absolute_url()}hint/", {"step": "clue"}
        ),
        "computer": partial(guest.post, computer, {"number": 1}),
    }
    for action in actions:
        actions[action]()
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
    assert soup(review_of(guest, game)).select(".steps .badge")[-1].text.strip() == "Costly"


def test_being_ruled_out_is_not_the_lesson_if_the_best_guess_was_too(guest):
    lesson = text(
        review_of(guest, guest.play("3224", "3541", "1262", "3346", secret="3346")), "#lesson"
    )
    assert "It can get 7 different answers." in lesson
    assert "could not be the code" not in lesson


def test_a_loss_is_not_called_lucky(guest):
    game = guest.play(*["1111"] * 9, "1234", secret="3456")
    assert "uck" not in text(review_of(guest, game), "main header")


def test_the_picture_shows_the_row_that_the_reason_names(guest):
    game = guest.play("1123", "4456", "4213", "5143", "6666", "5555", "4153", secret="4153")
    lesson = text(review_of(guest, game), "#lesson")
    assert "Row 4 earned four marks." in lesson
    assert "If that were the code, row 4 would have earned no marks." in lesson
