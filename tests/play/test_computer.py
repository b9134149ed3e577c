from uuid import UUID

import pytest

from games.engine import to_keys
from games.models import Game
from tests.helpers import HTMX, game_at, reread, soup, text, together
from tests.server import Browser
from tests.solver.plain import fitting


def set_code(visitor, code="1334", **fields):
    return game_at(visitor.post("/computer/", {"code": code} | fields).url)


def step(visitor, game, number=None):
    number = number or game.guesses.count() + 1
    path = f"{game.get_absolute_url()}computer-guesses/"
    return visitor.post(path, {"number": number}, headers=HTMX)


def watch(visitor, game):
    while not reread(game).finished:
        assert step(visitor, game).status_code == 200
    return reread(game)


def test_perfect_breaks_the_code_and_varies_its_games(guest):
    games = [watch(guest, set_code(guest, "red green green blue")) for _ in range(6)]
    assert all(game.status == "won" and len(game.board.turns) <= 6 for game in games)
    assert len({game.board.turns[0].guess for game in games}) > 1
    assert "+ cost 0.00" in text(guest.get(f"{games[0].get_absolute_url()}review/"))


def test_perfect_is_graded_best_on_an_estimated_board(guest):
    game = watch(guest, set_code(guest, "13358", pegs=5, colors=8))
    badges = soup(guest.get(f"{game.get_absolute_url()}review/")).select(".steps .badge")
    assert {badge.text.split()[-1] for badge in badges} == {"Best"}


def test_casual_plays_right_codes_that_fit(guest):
    board = watch(guest, set_code(guest, "1357", colors=7, repeats="no", level="casual")).board
    for number, turn in enumerate(board.turns):
        assert turn.guess in fitting(board.rules, board.turns[:number])


def test_its_guesses_depend_on_the_marks_alone(guest):
    """Every code that gives the same marks to the first two guesses meets the same three."""

    def guesses_against(secret):
        game.guesses.all().delete()
        Game.objects.update(secret=secret, status="playing", finished=None)
        for _ in range(3):
            step(guest, game)
        return reread(game).board.turns

    # A game's id seeds the computer's choices.
    Game.objects.filter(pk=set_code(guest).pk).update(public_id=UUID(int=1))
    game = Game.objects.get()
    turns = guesses_against("1334")
    twins = fitting(game.rules, turns[:2])
    assert len(twins) > 3
    for twin in twins[:4]:
        assert [guess for guess, _ in guesses_against(to_keys(twin))] == [
            guess for guess, _ in turns
        ]


def test_the_record_keeps_the_maker_apart(guest):
    watch(guest, set_code(guest))
    for _ in range(2):
        held = watch(guest, set_code(guest, "1111", rounds=1))
    assert text(guest.open(held), "#result") == "Your code held"
    assert guest.as_maker() == (2, 1)
    assert guest.totals() == (0, 0)


def test_the_maker_sees_the_code_and_cannot_move(guest, stranger):
    game = set_code(guest)
    assert soup(guest.open(game)).select_one(".shield .code").text == "1334"
    assert guest.guess(game, "1334").status_code == guest.give_up(game).status_code == 404
    assert step(stranger, game).status_code == step(guest, guest.start()).status_code == 404


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"code": "12"}, "Too few pegs"),
        ({"code": "1123", "repeats": "no"}, "Red repeats"),
        ({"code": "1234", "level": "hard"}, "casual or perfect"),
        ({"code": "1234", "pegs": "99"}, "Pegs must be"),
    ],
)
def test_a_refusal_keeps_the_code(guest, fields, message):
    response = guest.post("/computer/", fields)
    assert response.status_code == 422
    assert message in text(response, "#notice")
    assert soup(response).select_one("#code")["value"] == fields["code"]
    assert not Game.objects.exists()


def test_two_tabs_get_one_guess_a_round(live_server):
    browser = Browser(live_server.url)
    path = browser.post("/computer/", code="12345", pegs=5, level="casual").headers["Location"]
    answers = together(*[lambda: browser.post(f"{path}computer-guesses/", HTMX, number=1)] * 4)
    assert {answer.status_code for answer in answers} == {200}
    assert game_at(path).guesses.count() == 1
