"""`mastermind bench`, against published totals."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from games.engine import Rules
from games.solver.bench import bench, codes_to_play
from games.solver.strengths import knuth
from tests.helpers import soup
from tests.server import run
from tests.solver.plain import every_code, fitting, parts

_MANUAL = Path(__file__).parents[2] / "docs" / "programming.md"
SMALL = "--pegs", "2", "--colors", "3"


def run_bench(folder, source, *flags):
    (folder / "mine.py").write_text(source)
    return run(folder, "bench", str(folder / "mine.py"), *flags)


def test_the_manuals_example(tmp_path, guest):
    """The totals are from Kooi (2005), Knuth (1977), and Koyama and Lai (1993)."""
    [source] = re.findall(r"(?s)```python\n(# lowest\.py.*?)```", _MANUAL.read_text("utf-8"))
    done = run_bench(tmp_path, source)
    assert done.returncode == 0, done.stderr
    figures = {name: rest for name, *rest in map(str.split, done.stdout.splitlines())}
    assert figures["mine.py"][:3] == ["7,471", "5.765", "9"]
    assert figures["Knuth"][:3] == ["5,801", "4.476", "5"]
    assert figures["Perfect"][:2] == ["5,625", "4.340"]
    assert "by playing 1111 in row 1" in done.stdout
    address = urlsplit(done.stdout.split()[-1])
    assert soup(guest.get(f"{address.path}?{address.query}")).select("#ranked")


@pytest.mark.parametrize(
    ("body", "report"),
    [
        ("return 1 / 0 if turns else (0, 0)", ["ZeroDivisionError", "line 2", "position: 11-1-0"]),
        ("return (1, 2, 0)", ["returned (1, 2, 0)", "Too many pegs", "the empty board"]),
        ("return (0, 3)", ["returned (0, 3)", "from 0 to 2"]),
        ("return (1 // 0 for _ in range(2))", ["ZeroDivisionError", "the empty board"]),
        ("pass", ["returned None"]),
        ("raise SystemExit", ["SystemExit"]),
        ("return '11'", ["did not break 8 of them in 10 rows", "such as 12", "turn=11-1-0"]),
    ],
)
def test_a_strategy_that_fails_is_reported_with_its_position(tmp_path, body, report):
    done = run_bench(tmp_path, f"def guess(rules, turns):\n    {body}\n", *SMALL)
    assert done.returncode == 1
    assert [words for words in report if words not in done.stderr] == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [("x = 1", "must define"), ("def (", "SyntaxError"), ("raise SystemExit", "not be loaded")],
)
def test_a_file_with_no_strategy_is_refused(tmp_path, source, cause):
    assert cause in run_bench(tmp_path, source).stderr


def test_a_large_board_is_played_on_the_same_sample_each_time():
    rules = Rules(8, 10)
    assert codes_to_play(rules) == codes_to_play(rules)
    assert len(set(codes_to_play(rules))) == 200


@pytest.mark.parametrize("rules", [Rules(3, 4), Rules(3, 5, repeats=False), Rules(3, 4, hard=True)])
def test_knuth_agrees_with_a_plain_scan(rules):
    def plain(rules, turns):
        codes = fitting(rules, turns)

        def merit(guess):
            return max(map(len, parts(codes, guess).values()), default=1), guess not in codes, guess

        return min(codes if rules.hard else every_code(rules), key=merit)

    secrets = every_code(rules)
    assert bench(knuth, rules, secrets).moves == bench(plain, rules, secrets).moves
