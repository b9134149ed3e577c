"""The examples in today's manual work, and so do those in the manual of each release."""

import doctest
import re
import subprocess
import sys

import pytest

from tests.released.releases import HERE, RELEASES, examples_in

ROOT = HERE.parents[1]


@pytest.mark.parametrize("release", [*RELEASES, "today"])
def test_the_examples_run(release, server):
    is_today = release == "today"
    examples = (
        examples_in(ROOT) if is_today else (HERE / release / "examples.md").read_text("utf-8")
    )

    def run(name, *arguments, stdin=""):
        program = re.search(rf"(?s)```python\n(# {name}\n.*?)```", examples)[1]
        command = [sys.executable, "-c", program, *arguments]
        return subprocess.check_output(command, input=stdin, text=True, cwd=ROOT)

    sessions = doctest.DocTestParser().get_doctest(examples, {}, release, None, 0)
    failed, attempted = doctest.DocTestRunner().run(sessions)
    assert (failed, attempted > 8) == (0, True)
    said = run("front_end.py", stdin="wood\nr r y y\n")
    assert "“wood” is not a color." in said
    assert "Guess 1: red, red, yellow, yellow." in said
    assert "The code was" in said
    # The bot's strategy needs 9 guesses at worst, so it always wins.
    assert run("bot.py", server.url).startswith("won in")
