import subprocess
import sys

import pytest

from games.engine import (
    Board,
    GameOver,
    InvalidCode,
    Rules,
    Status,
    describe_secret,
    describe_turn,
    from_keys,
    maker_points,
)


def played(*guesses, secret="1334"):
    board = Board(Rules(), from_keys(secret))
    for guess in guesses:
        board = board.guess(from_keys(guess))
    return board


def test_a_guess_gives_a_new_board():
    before = played()
    assert before.guess((2, 2, 5, 3)).turns == (((2, 2, 5, 3), (2, 1)),)
    assert before.turns == ()


@pytest.mark.parametrize(
    ("guesses", "status"),
    [
        ([], Status.PLAYING),
        (["1334"], Status.WON),
        (["1111"] * 9, Status.PLAYING),
        (["1111"] * 9 + ["1334"], Status.WON),
        (["1111"] * 10, Status.LOST),
    ],
)
def test_status(guesses, status):
    assert played(*guesses).status is status


def test_giving_up():
    assert played("1111").give_up().status is Status.GAVE_UP


@pytest.mark.parametrize("board", [played("1334"), played(*["1111"] * 10), played().give_up()])
def test_nothing_follows_the_end(board):
    with pytest.raises(GameOver):
        board.guess(board.secret)
    with pytest.raises(GameOver):
        board.give_up()


def test_secrets_and_guesses_obey_the_rules():
    rules = Rules(repeats=False)
    with pytest.raises(InvalidCode):
        Board(rules, (0, 0, 1, 2))
    with pytest.raises(InvalidCode):
        Board(rules, (0, 1, 2, 3)).guess((0, 0, 1, 2))


def test_the_secret_is_not_in_repr():
    assert repr(played(secret="1334")) == repr(played(secret="6521"))


def test_sentences():
    board = played("3364")
    assert describe_turn(3, board.turns[0]) == (
        "Guess 3: green, green, purple, blue. 2 black, 1 white."
    )
    assert describe_secret(board.secret) == "The code was red, green, green, blue."


def test_the_engine_runs_on_the_standard_library_alone(pytestconfig):
    # -S leaves out site-packages.
    program = "from games.engine import score; print(score((0, 1), (1, 0)))"
    output = subprocess.check_output(
        [sys.executable, "-S", "-c", program], cwd=pytestconfig.rootpath, text=True
    )
    assert output == "Feedback(black=0, white=2)\n"


@pytest.mark.parametrize(
    ("status", "rows", "points"),
    [("won", 4, 4), ("won", 10, 10), ("lost", 10, 11), ("gave_up", 0, 11), ("playing", 3, 0)],
)
def test_maker_points(status, rows, points):
    assert maker_points(Status(status), rows=rows, rounds=10) == points
