import random

import pytest

from games.engine import Board, Rules, from_keys
from games.solver import best_guess, count_remaining, review, varied_best_guess
from tests.solver.plain import best_total, dawdling, every_code, fitting, marked, total_after


def reviewed(secret, *guesses):
    return review(Rules(), marked(from_keys(secret), map(from_keys, guesses)))


def test_a_worked_example():
    game = reviewed("4153", "1123", "4456", "4213", "5143", "4153")
    assert [step.remaining for step in game] == [105, 6, 2, 1, 1]
    assert [step.cost for step in game] == pytest.approx([0, 0.209524, 1 / 3, 0.5, 0], abs=1e-6)
    assert [s.luck for s in game] == pytest.approx([0.102183, 0.447619, -1 / 6, 0, 0], abs=1e-6)
    assert [step.grade for step in game] == ["Best", "Good", "Loose", "Loose", "Best"]
    assert [step.ruled_out_by for step in game] == [None, 1, 1, 2, None]
    assert list(game[2].few_codes) == fitting(Rules(), [step.turn for step in game[:3]])
    assert game.par == 5625 / 1296
    assert game.still_needed == 0
    assert game.is_exact


@pytest.mark.parametrize(
    ("opening", "total"),
    [("6461", 5625), ("6524", 5673), ("3535", 5702), ("2422", 5791), ("5555", 6318)],
)
def test_openings_cost_what_is_published(opening, total):
    assert reviewed("1234", opening)[0].cost == pytest.approx((total - 5625) / 1296)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(2, 2),
        Rules(),
        Rules(5, 8),
        Rules(8, 10),
        Rules(2, 2, repeats=False),
        Rules(7, 8, repeats=False),
    ],
    ids=str,
)
def test_the_sum_holds_and_no_cost_is_negative(rules):
    rng = random.Random(8)
    for rounds in (0, 3, 8):
        turns = dawdling(rules, rng, rounds)
        game = review(rules, turns)
        assert game.par + game.cost - game.luck == pytest.approx(len(turns) + game.still_needed)
        assert game.still_needed >= 1
        for number, step in enumerate(game):
            assert 0 <= step.cost <= 1
            assert step.remaining == count_remaining(rules, turns[: number + 1])
            assert step.best == best_guess(rules, turns[:number])


@pytest.mark.parametrize("rules", [Rules(2, 2), Rules(2, 5), Rules(3, 3), Rules(4, 2)], ids=str)
def test_cost_and_luck_against_a_plain_recursion(rules):
    rng = random.Random(11)
    guesses = [rules.random_code(rng) for _ in range(3)]
    guesses.insert(2, guesses[0])  # One that tells nothing.
    lucks = []
    for secret in every_code(rules):
        turns = marked(
            secret, guesses[: guesses.index(secret) + 1] if secret in guesses else guesses
        )
        game = review(rules, turns)
        for number, step in enumerate(game):
            before, after = (tuple(fitting(rules, turns[:n])) for n in (number, number + 1))
            q = total_after(rules, before, step.turn.guess) / len(before)
            v_after = 0 if step.turn.guess == secret else best_total(rules, after) / len(after)
            assert step.cost == pytest.approx(q - best_total(rules, before) / len(before))
            assert step.luck == pytest.approx(q - 1 - v_after)
        assert game.still_needed == pytest.approx(v_after)
        lucks.append(game.luck)
    assert any(lucks)
    assert sum(lucks) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("rules", [Rules(), Rules(5, 8), Rules(6, 10)], ids=str)
def test_best_play_costs_nothing_and_a_repeat_costs_one(rules):
    board = Board(rules, rules.random_code(random.Random(9)))
    board = board.guess(best_guess(rules, [])).guess(best_guess(rules, []))
    while not board.is_over:
        board = board.guess(best_guess(rules, board.turns))
    game = review(rules, board.turns)
    assert [step.cost for step in game] == [0, 1] + [0] * (len(game) - 2)
    assert game[1].luck == pytest.approx(0)
    assert game.is_exact == (rules == Rules())


@pytest.mark.parametrize("rules", [Rules(6, 10), Rules(6, 10, repeats=False)], ids=str)
def test_varied_play_costs_nothing_where_estimates_are_sampled(rules):
    for seed in range(8):
        board = Board(rules, rules.random_code(random.Random(seed)))
        while not board.is_over:
            board = board.guess(varied_best_guess(rules, board.turns, seed))
        assert review(rules, board.turns).cost == 0
