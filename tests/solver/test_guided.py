"""Help in a guided game, against a plain scan of all codes."""

import random
from itertools import product

import pytest

from games.engine import Rules, peg_marks
from games.solver.guided import code_near


@pytest.mark.parametrize("rules", [Rules(3, 4), Rules(), Rules(4, 6, repeats=False)], ids=str)
def test_the_code_gives_every_peg_its_mark_and_keeps_all_that_it_can_from_the_left(rules):
    rng = random.Random(37)
    codes = product(range(rules.colors), repeat=rules.pegs)
    codes = [code for code in codes if rules.repeats or len(set(code)) == rules.pegs]
    for _ in range(60):
        secret, row, *guesses = (rules.random_code(rng) for _ in range(rng.randint(3, 5)))
        marked = [(guess, peg_marks(secret, guess)) for guess in guesses]
        fitting = [code for code in codes if all(peg_marks(code, g) == m for g, m in marked)]

        def pegs_kept(code, row=row):
            return next((at for at, peg in enumerate(code) if peg != row[at]), len(code))

        found = code_near(row, rules, marked)
        assert found in fitting
        assert pegs_kept(found) == max(map(pegs_kept, fitting))


@pytest.mark.parametrize(("rules", "most"), [(Rules(3, 4, 8), 4), (Rules(8, 10, 20), 10)], ids=str)
def test_a_child_who_takes_every_peg_wins(rules, most):
    rng = random.Random(37)
    for _ in range(30):
        secret, marked, guess = rules.random_code(rng), [], None
        while guess != secret:
            guess = code_near([None] * rules.pegs, rules, marked)
            marked.append((guess, peg_marks(secret, guess)))
        assert len(marked) <= most
