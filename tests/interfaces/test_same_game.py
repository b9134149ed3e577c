import re

from games.engine import Board, Rules
from tests.helpers import text
from tests.server import run


def marks_in(said):
    return [
        (int(b), int(w))
        for b, w in re.findall(r"Guess \d+: [a-z, ]+\. (\d) black, (\d) white", said)
    ]


def test_four_interfaces_give_the_same_marks(guest, bot, tmp_path):
    secret, guesses = (
        "1412",
        ["blue red green yellow", "b y r r", "4444", "Red-Yellow-Blue-Red", "1412"],
    )

    board = Board(Rules(), Rules().parse(secret))
    for guess in guesses:
        board = board.guess(Rules().parse(guess))
    engine = [tuple(turn.feedback) for turn in board.turns]

    pages = marks_in(text(guest.open(guest.play(*guesses, secret=secret))))
    terminal = marks_in(
        run(tmp_path, "play", "--two-players", stdin="\n".join([secret, *guesses])).stdout
    )

    game = bot.start(secret)
    for number, guess in enumerate(guesses, start=1):
        turns = bot.guess(game, number, guess).json()["turns"]
    api = [(turn["black"], turn["white"]) for turn in turns]

    assert engine == pages == terminal == api == [(1, 2), (1, 3), (1, 0), (1, 3), (4, 0)]
