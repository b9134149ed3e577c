import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from tests.server import COMMAND, environment, run


def play(folder, lines, *options):
    result = run(folder, "play", *options, stdin="".join(f"{line}\n" for line in lines))
    assert result.returncode == 0
    assert result.stderr == ""
    return result.stdout.splitlines()


def test_two_players_swap_roles_and_keep_points(tmp_path):
    lines = ["12", "r g g b", "wood", "", "hint", "GGPB", "1334", "y", "6655", "Give  up", "n"]
    said = play(tmp_path, lines, "--two-players")
    expected = [
        "Player 1 sets the code, and player 2 breaks it.",
        "A code is 4 pegs of the first 6 colors.",
        "“wood” is not a color. This game has red, yellow, green, blue, orange and purple.",
        "A match has no hints.",
        "Guess 1: green, green, purple, blue. 2 black, 1 white.",
        "Guess 2: red, green, green, blue. 4 black, 0 white.",
        "The code was red, green, green, blue.",
        "Points: player 1 has 2, player 2 has 0.",
        "Player 2 sets the code, and player 1 breaks it.",
        "Points: player 1 has 2, player 2 has 11.",
        "Player 2 is ahead.",
    ]
    assert [line for line in said if line in expected] == expected


def test_game_after_game_with_hint_review_and_count(tmp_path):
    # Two codes exist. If the first guess wins, the second is met by "Type y or n".
    lines = ["hint", "hint", "12", "21", "y", "give up", "quit"]
    said = play(tmp_path, lines, "--pegs=2", "--colors=2", "--no-repeats")
    assert said[3:5] == [
        "There are no marks to go by yet. Type hint again for a best guess.",
        "2 codes fit. Try red, yellow.",
    ]
    assert "Estimated accuracy: 100%." in said
    assert any(line.startswith("Review (estimates): par 1.50 + cost 0.00") for line in said)
    assert said[-2:] == ["Wins: 1. Losses: 1.", "Play again? [Y/n]"]


def test_hints_give_reasons_and_each_only_once(tmp_path):
    # The devious maker gives 1111 no marks, since that leaves the most codes.
    said = play(tmp_path, ["1111", "hint", "more", "quit"], "--devious")
    assert said.count("There is no red. Row 1 earned no marks.") == 1
    assert any(line.startswith("Leave out the colors that earned no marks.") for line in said)


def test_it_leaves_no_data_and_loads_no_django(tmp_path):
    program = """import sys
from mastermind_site.cli import main
main(["play"])
assert not [name for name in sys.modules if name.startswith(("django", "sqlite3"))]"""
    folder = tmp_path / "data"
    done = subprocess.run([sys.executable, "-c", program], input=b"\xff\n", env=environment(folder))
    assert done.returncode == 0
    assert not folder.exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--pegs", "9"], "from 2 to 8"),
        (["--rounds", "x"], "--rounds"),
        (["--pegs", "7", "--no-repeats"], "at least 7 colors"),
        (["--devious", "--pegs", "6"], "up to 32,768 codes"),
        (["--devious", "--two-players"], "not allowed with"),
        (["--nonsense"], "--nonsense"),
    ],
)
def test_impossible_options_get_one_line(tmp_path, options, words):
    result = run(tmp_path, "play", *options)
    assert result.returncode != 0
    assert result.stderr.count("\n") == 1
    assert words in result.stderr


def test_help_and_version(tmp_path):
    assert "play in this terminal" in run(tmp_path, "--help").stdout
    assert run(tmp_path, "--version").stdout.startswith("mastermind 1.")


@pytest.mark.parametrize("no_color", ["", "1"])
@pytest.mark.parametrize("leave", ["sendintr", "sendeof"])
def test_in_a_real_terminal(tmp_path, no_color, leave):
    pexpect = pytest.importorskip("pexpect")
    variables = environment(tmp_path, TERM="xterm-256color", NO_COLOR=no_color)
    # Tests that run as a background job would hand down an ignored Ctrl-C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    words = ["play", "--two-players"]
    game = pexpect.spawn(COMMAND, words, env=variables, encoding="utf-8", preexec_fn=heed)
    game.expect_exact("(it will not show): ")
    game.sendline("6521")
    game.expect_exact("Guess 1: ")
    assert "6521" not in game.before
    game.sendline("1122")
    game.expect_exact("1 black, 1 white")
    game.sendline("3344")
    game.expect_exact("0 black, 0 white")
    assert ("\x1b[" in game.before) == (not no_color)
    assert no_color or "1 black, 1 white" in game.before
    game.expect_exact("Guess 3: ")
    getattr(game, leave)()
    assert "Traceback" not in game.read()
    game.close()
    assert game.exitstatus == 0


def test_its_options_without_the_command_point_to_it(tmp_path):
    assert run(tmp_path, "--pegs", "5").stderr.endswith(": mastermind play --pegs 5\n")


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize("closing", ["<&-", "</dev/null >&-"])
def test_a_closed_stream_is_the_end_of_input(tmp_path, closing):
    command = ["sh", "-c", f'"$0" play {closing}', COMMAND]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, timeout=60)
    assert done.returncode == 0
    assert done.stderr == b""


def test_hard_mode_and_the_devious_maker(tmp_path):
    said = play(tmp_path, ["1111", "1112", "give up", "n"], "--hard", "--devious")
    assert said[5:7] == [
        "Guess 1: red, red, red, red. 0 black, 0 white.",
        "Hard mode: If that were the code, row 1 would have earned 3 black. It earned no marks.",
    ]
    assert "red" not in next(line for line in said if line.startswith("The code was"))
