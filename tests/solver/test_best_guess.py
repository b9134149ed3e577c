import json
import random
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest

from games.engine import Board, Feedback, Rules, Status, Turn, from_keys
from games.solver import advise, best_guess, build, casual_guess, tables, varied_best_guess
from games.solver.exact import is_exact
from tests.solver.plain import (
    best_total,
    dawdling,
    every_code,
    fitting,
    marked,
    parts,
    total_after,
    total_guesses,
)

PUBLISHED = {(3, 3): 73, (3, 6): 854, (4, 4): 905, (4, 5): 2463, (4, 6): 5625}
STORED = json.loads(tables.PATH.read_text())


@pytest.mark.parametrize(("size", "total"), PUBLISHED.items())
def test_the_book_starts_with_the_published_total(size, total):
    """The search proves this entry again, with the rest of the book, in a test below."""
    assert tables.look_up(Rules(*size), [], size[1] ** size[0]).total == total


@pytest.mark.parametrize(("size", "total"), PUBLISHED.items())
def test_playing_every_code_takes_the_published_total(size, total):
    rules = Rules(*size)
    assert total_guesses(partial(best_guess, rules), every_code(rules)) == total


def test_varied_play_is_still_perfect():
    rules = Rules()
    assert total_guesses(partial(varied_best_guess, rules, seed=7), every_code(rules)) == 5625
    assert len({varied_best_guess(rules, [], seed) for seed in range(30)}) > 20


@pytest.mark.parametrize(
    "rules", [Rules(2, 5), Rules(3, 4), Rules(4, 3), Rules(6, 2), Rules()], ids=str
)
def test_small_positions_against_a_plain_recursion(rules):
    rng, checked = random.Random(4), 0
    while checked < 6:
        guesses = [rules.random_code(rng) for _ in range(rng.randint(1, 3))]
        turns = marked(rules.random_code(rng), guesses)
        codes = tuple(fitting(rules, turns))
        if 3 <= len(codes) <= (8 if rules == Rules() else 16):
            assert total_after(rules, codes, best_guess(rules, turns)) == best_total(rules, codes)
            checked += 1


@pytest.mark.thorough
@pytest.mark.parametrize("rules", [r for r in build.boards() if is_exact(r)], ids=tables.board_key)
def test_the_stored_books_are_what_the_search_finds(rules):
    stored = STORED["books"][tables.board_key(rules)]
    positions = build.book_positions(rules)
    assert positions.keys() == stored.keys()
    # Classic has thousands of small positions two turns deep, and a sample stands for them.
    small = [k for k, (codes, turns) in positions.items() if turns[1:] and codes.bit_count() <= 100]
    skipped = set(small) - set(random.Random(3).sample(small, len(small) // 50))
    found = build.search_entries(rules, [positions[k] for k in positions if k not in skipped])
    assert found == {key: tuple(stored[key]) for key in stored if key not in skipped}


@pytest.mark.parametrize("rules", [Rules(7, 2), Rules(8, 2)], ids=str)
def test_a_stored_par_is_what_the_solver_scores(rules):
    codes = every_code(rules)
    mean = total_guesses(partial(best_guess, rules), codes) / len(codes)
    assert tables.opening_and_par(rules)[1] == round(mean, 4)


@pytest.mark.thorough
@pytest.mark.parametrize("rules", build.boards(), ids=tables.board_key)
def test_every_board_is_solved_after_a_poor_start(rules):
    rng = random.Random(5)
    secret = rules.random_code(rng)
    board = Board(replace(rules, rounds=20), secret)
    first = best_guess(rules, [])
    for guess in [rules.random_code(rng)] if rules.hard else [first, first, rules.random_code(rng)]:
        board = board if board.is_over else board.guess(guess)
    while not board.is_over:
        board = board.guess(best_guess(rules, board.turns))
    assert board.status is Status.WON


def test_the_same_question_gets_the_same_answer_in_another_process():
    rules = Rules(7, 9)
    turns = dawdling(rules, random.Random(6), 3)
    program = f"""
import sys
from games.engine import *
from games.solver import best_guess
assert "django" not in sys.modules
print(best_guess({rules!r}, {turns!r}))"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.strip() == str(best_guess(rules, list(turns)))


def test_casual_play_is_any_code_that_fits():
    rules, rng = Rules(), random.Random(7)
    turns = marked(from_keys("4153"), map(from_keys, ["1123", "4456"]))
    assert sorted({casual_guess(rules, turns, rng) for _ in range(80)}) == fitting(rules, turns)


def test_advice_says_what_its_guess_does():
    rules, probes = Rules(), 0
    for secret in every_code(rules)[3::97]:
        turns = marked(secret, [from_keys("1112"), from_keys("2233")])
        advice, codes = advise(rules, turns), fitting(rules, turns)
        assert advice.remaining == len(codes)
        assert advice.is_probe == (advice.guess not in codes)
        assert advice.most_left == max(map(len, parts(codes, advice.guess).values()), default=1)
        probes += advice.is_probe
    assert probes


def test_after_a_win_the_code_is_the_best_guess():
    assert best_guess(Rules(), [Turn((1, 2, 3, 3), Feedback(4, 0))]) == (1, 2, 3, 3)
