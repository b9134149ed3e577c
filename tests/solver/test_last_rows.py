import random
from dataclasses import replace

import numpy as np
import pytest

from games.engine import Board, Rules, from_keys
from games.solver import Advice, advise, best_guess, endgame, review, varied_best_guess
from tests.solver.plain import every_code, fitting, marked, replies, total_after

EXAMPLE = "3151 1131 5151 3111 3513 5331 1333 5511 5153"


def with_rows(rules, turns, rows):
    return replace(rules, rounds=len(turns) + rows)


def positions(rules, count, sizes):
    """Yield a secret, turns and the codes that fit them, whose number is among the sizes."""
    rng = random.Random(12)
    while count:
        secret = rules.random_code(rng)
        turns = marked(secret, [rules.random_code(rng) for _ in range(rng.randint(0, 4))])
        codes = tuple(fitting(rules, turns))
        if len(codes) in sizes and all(turn.guess != secret for turn in turns):
            count -= 1
            yield secret, turns, codes


def judged(rules, secret, turns, guess):
    return review(rules, turns + marked(secret, [guess]))[-1]


def test_the_last_row_is_not_spent_on_a_guess_that_cannot_win():
    rules, secret, probe = Rules(), from_keys("5356"), from_keys("1124")
    turns = marked(secret, map(from_keys, EXAMPLE.split()))
    advice, codes = advise(rules, turns), fitting(rules, turns)
    assert len(codes) == 4
    assert advice.rows_left == 1
    assert not advice.is_probe
    assert advice.guess in codes
    step = judged(rules, secret, turns, probe)
    assert step.grade == "Costly"
    assert step.cost == 1
    assert step.best == advice.guess
    assert judged(rules, secret, turns, codes[-1]).grade == "Best"


@pytest.mark.parametrize("rows", [3, 0, -1])
def test_other_rows_get_the_fewest_guesses(rows):
    turns = marked(from_keys("5356"), map(from_keys, EXAMPLE.split()))
    advice = advise(with_rows(Rules(), turns, rows), turns)
    assert advice.guess == from_keys("1124")
    assert advice.rows_left == rows


def test_advice_can_be_built_without_rows_left():
    assert Advice(1, (), (0, 0), True, False, 1, False).rows_left == 0


@pytest.mark.parametrize("rules", [Rules(3, 4), Rules(3, 9), Rules(4, 6, repeats=False)], ids=str)
def test_on_the_last_row_a_guess_costs_nothing_just_if_it_fits(rules):
    rng = random.Random(13)
    for secret, turns, codes in positions(rules, 5, range(1, 1000)):
        short = with_rows(rules, turns, 1)
        assert best_guess(short, turns) in codes
        assert varied_best_guess(short, turns, 3) in codes
        for guess in (rng.choice(codes), rules.random_code(rng)):
            assert judged(short, secret, turns, guess).cost == (guess not in codes)


@pytest.mark.parametrize(
    ("rules", "largest"),
    [(Rules(2, 5), 25), (Rules(3, 3), 27), (Rules(3, 4), 14), (Rules(5, 2), 12), (Rules(4, 4), 9)],
    ids=str,
)
def test_two_rows_against_a_plain_recursion(rules, largest):
    rng, guesses = random.Random(14), every_code(rules)
    for secret, turns, codes in positions(rules, 5, range(1, largest + 1)):
        short = with_rows(rules, turns, 2)
        ranks = {
            g: (-replies(codes, g), total_after(rules, codes, g), g not in codes) for g in guesses
        }
        best = min(ranks.values())
        assert ranks[best_guess(short, turns)] == ranks[varied_best_guess(short, turns, 3)] == best
        for guess in rng.sample(guesses, 4) + [turn.guess for turn in turns[:1]]:
            extra, chance_lost = (
                (ranks[guess][1] - best[1]) / len(codes),
                1 - ranks[guess][0] / best[0],
            )
            step = judged(short, secret, turns, guess)
            assert step.cost == pytest.approx(max(extra, chance_lost))
            assert ranks[step.best] == best


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(3, 9), Rules(7, 2), Rules(4, 6, repeats=False)], ids=str
)
def test_two_rows_get_the_most_replies_of_a_plain_scan(rules):
    rng, guesses = random.Random(15), every_code(rules)
    for secret, turns, codes in positions(rules, 2, range(5, 30)):
        short = with_rows(rules, turns, 2)
        counts = {guess: replies(codes, guess) for guess in guesses}
        most, advised = max(counts.values()), best_guess(short, turns)
        assert counts[advised] == most
        assert judged(short, secret, turns, advised).cost == 0
        for guess in (best_guess(rules, turns), rng.choice(codes), rng.choice(guesses)):
            assert 1 - counts[guess] / most <= judged(short, secret, turns, guess).cost <= 1


def test_winning_in_time_overrules_the_fewest_guesses():
    secret = from_keys("5443")
    turns = marked(secret, map(from_keys, ["1642", "4333"]))
    short, codes = with_rows(Rules(), turns, 2), fitting(Rules(), turns)
    unhurried = best_guess(Rules(), turns)
    assert replies(codes, unhurried) == 8
    assert replies(codes, best_guess(short, turns)) == 9
    step = judged(short, secret, turns, unhurried)
    assert step.grade == "Good"
    assert step.cost == pytest.approx(1 / 9)


def test_a_guess_with_more_replies_than_ours_is_not_faulted(monkeypatch):
    secret = from_keys("5524")
    turns = marked(secret, map(from_keys, ["6644", "1253"]))
    short = with_rows(Rules(), turns, 2)
    likeliest, unhurried = best_guess(short, turns), best_guess(Rules(), turns)
    assert judged(Rules(), secret, turns, likeliest).cost > 0
    # As if a sample had missed it.
    monkeypatch.setattr(endgame, "_with_most_replies", lambda *_: np.array([unhurried], np.uint8))
    step = judged(short, secret, turns, likeliest)
    assert step.best == unhurried
    assert step.cost == 0


@pytest.mark.parametrize("rounds", [1, 2, 3])
@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(5, 8), Rules(4, 10, repeats=False), Rules(6, 10), Rules(7, 9, repeats=False)],
    ids=str,
)
def test_the_computer_pays_nothing_in_a_short_game(rules, rounds):
    rules = replace(rules, rounds=rounds)
    board = Board(rules, rules.random_code(random.Random(rounds)))
    while not board.is_over:
        board = board.guess(varied_best_guess(rules, board.turns, seed=rounds))
    game = review(rules, board.turns)
    assert game.cost == 0
    assert game[-1].ruled_out_by is None
    assert game.par - game.luck == pytest.approx(len(game) + game.still_needed)
