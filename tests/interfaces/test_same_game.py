import re
import subprocess
import sys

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


def run_example(root, name, *arguments, stdin=""):
    page = (root / "docs" / "interfaces.md").read_text("utf-8")
    program = re.search(rf"```python\n(# {name}\n.*?)```", page, re.DOTALL)[1]
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.check_output(command, input=stdin, text=True, cwd=root)


def test_the_front_end_in_the_docs(pytestconfig):
    said = run_example(pytestconfig.rootpath, "front_end.py", stdin="wood\nr r y y\n")
    assert "“wood” is not a color." in said
    assert len(marks_in(said)) == 1
    assert "The code was" in said


def test_the_bot_in_the_docs(pytestconfig, server):
    # Its strategy needs 9 guesses at worst, so it always wins.
    assert run_example(pytestconfig.rootpath, "bot.py", server.url).startswith("won in")
