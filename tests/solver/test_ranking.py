"""Guesses side by side, against published totals and a plain recursion."""

import random
from itertools import combinations, permutations

import pytest

from games.engine import PRESETS, Rules, to_keys
from games.solver import best_guess, judge_guess
from games.solver.ranking import rank_guesses
from tests.solver.plain import fitting, fitting_game, marked, replies, total_after


def test_the_five_openings_have_their_published_totals():
    totals = {to_keys(each.guess): round(each.average * 1296) for each in rank_guesses(Rules(), ())}
    assert [*totals.items()] == [
        ("1123", 5625),
        ("1234", 5673),
        ("1122", 5702),
        ("1112", 5791),
        ("1111", 6318),
    ]


def are_alike(one, other, codes, rules):
    """Whether a change of places and colors turns one into the other, and keeps the codes."""
    for places in permutations(range(rules.pegs)):
        for colors in permutations(range(rules.colors)):
            changed = [tuple(colors[code[p]] for p in places) for code in (one, *codes)]
            if changed[0] == other and set(changed[1:]) == set(codes):
                return True
    return False


def test_each_figure_is_that_of_a_plain_scan_and_no_two_guesses_are_alike():
    rules, rng = PRESETS["Junior"], random.Random(0)
    for turns, codes in [each for _ in range(8) for each in fitting_game(rules, rng)]:
        ranked = rank_guesses(rules, turns)
        assert any(each.fits for each in ranked)
        for each in ranked:
            assert (each.replies, each.fits) == (replies(codes, each.guess), each.guess in codes)
            total = total_after(rules, tuple(codes), each.guess)
            assert each.average == pytest.approx(total / len(codes))
        for one, other in combinations(ranked, 2):
            assert not are_alike(one.guess, other.guess, codes, rules)


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), Rules(hard=True), Rules(rounds=3), Rules(8, 10)], ids=str
)
def test_the_best_comes_first_and_each_cost_is_what_a_review_would_give(rules):
    rng = random.Random(2)
    for length in range(3):
        turns = marked(rules.random_code(rng), [rules.random_code(rng) for _ in range(length)])
        ranked = rank_guesses(rules, turns)
        costs = [each.cost for each in ranked]
        assert 1 <= len(ranked) <= 5
        assert ranked[0].guess == best_guess(rules, turns)
        assert costs == sorted(costs)
        assert costs[-1] == pytest.approx(judge_guess(rules, turns, ranked[-1].guess).cost)
        assert not rules.hard or {each.guess for each in ranked} <= set(fitting(rules, turns))
