"""Super, and Bulls and Cows: their stored strategies, and exact play with few codes left."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from games.engine import PRESETS, Board, Feedback, Rules, Turn, from_keys
from games.solver import (
    advise,
    best_guess,
    casual_guess,
    explain_review,
    judge_guess,
    review,
    varied_best_guess,
)
from games.solver.build import boards
from games.solver.exact import Search
from games.solver.last_codes import FewSearch, is_large_preset
from games.solver.planner import Plan, Planner
from games.solver.position import Position
from games.solver.replies import reply_table
from games.solver.tables import board_key, has_strategy
from tests.solver.plain import dawdling, every_code, marked, parts

SUPER, BULLS = PRESETS["Super"], PRESETS["Bulls and Cows"]
BOTH = pytest.mark.parametrize("rules", [SUPER, BULLS], ids=str)


def game_lengths(choose, secrets, turns=()):
    """Count the games of each length. One or two codes are played in turn, with no choice."""
    if len(secrets) <= 2:
        return Counter(range(len(turns) + 1, len(turns) + 1 + len(secrets)))
    guess = choose(turns)
    lengths = Counter([len(turns) + 1] * (guess in secrets))
    for marks, part in parts(secrets, guess).items():
        lengths += game_lengths(choose, part, (*turns, Turn(guess, marks)))
    return lengths


def total_of(lengths):
    return sum(length * games for length, games in lengths.items())


def read_turns(text):
    rows = (row.split(":") for row in text.split())
    return tuple(Turn(from_keys(keys), Feedback(*map(int, marks))) for keys, marks in rows)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("rules", "least", "most"),
    # The optimum of Bulls and Cows is 26,274 (Tanaka, 1996). That of Super is not known.
    [(BULLS, 26_274, 26_279), (SUPER, 0, 5.46 * 8**5)],
    ids=str,
)
def test_the_strategy_over_every_code(rules, least, most):
    codes = every_code(rules)
    lengths = game_lengths(lambda turns: best_guess(rules, turns), codes)
    assert lengths.total() == len(codes)
    assert least <= total_of(lengths) <= most
    assert max(lengths) <= 7
    assert review(rules, ()).par == total_of(lengths) / len(codes)


_PLANNED = [r for r in boards() if has_strategy(r) and not is_large_preset(r)]
# The optima are from Ville (2013).
_BETWEEN = {"4x7": (11_228, 11_232), "3x9": (3596, 3597)}


@pytest.mark.thorough
@pytest.mark.parametrize("rules", _PLANNED, ids=board_key)
def test_a_small_boards_strategy_takes_what_it_claims(rules):
    rules, codes = replace(rules, rounds=20), every_code(rules)
    total = total_of(game_lengths(lambda turns: varied_best_guess(rules, turns, 1), codes))
    assert total / len(codes) == review(rules, ()).par
    least, most = _BETWEEN.get(board_key(rules), (0, total))
    assert least <= total <= most


def test_the_strategy_is_found_under_other_labels():
    lengths = game_lengths(lambda turns: varied_best_guess(BULLS, turns, 1), every_code(BULLS))
    assert varied_best_guess(BULLS, (), 1) != best_guess(BULLS, ())
    assert total_of(lengths) / 5040 == review(BULLS, ()).par
    assert max(lengths) == 7


@BOTH
def test_the_strategy_costs_nothing_and_ends_on_codes_that_fit(rules):
    for seed in range(12):
        board = Board(rules, rules.random_code(random.Random(seed)))
        while not board.is_over:
            board = board.guess(varied_best_guess(rules, board.turns, seed))
        game = review(rules, board.turns)
        assert game.cost == 0
        for before, step in pairwise(game):
            assert step.best == step.turn.guess
            assert before.remaining > 2 or step.ruled_out_by is None


def test_a_repeated_guess_does_not_lose_the_strategy():
    turns = read_turns("11223:11")
    assert review(SUPER, turns * 2).still_needed == review(SUPER, turns).still_needed
    assert best_guess(SUPER, turns * 2) == best_guess(SUPER, turns)


def test_a_plan_takes_the_total_that_it_claims():
    rules = Rules(4, 5)
    planned = list(Planner(rules, Plan([from_keys("1123")], (4, 4, 4))).positions())
    guesses = {turns: guess for turns, _, guess in planned}
    # The optimum is 2,463.
    assert 2463 <= total_of(game_lengths(guesses.get, every_code(rules))) == planned[0][1] < 2475


def plain_totals(rules, codes):
    """Return a function for the total after a guess, and the replies of each allowed guess."""
    guesses = codes if rules.hard else every_code(rules)
    # The engine would take seconds, and another test holds this table to it.
    table = reply_table(rules, *(np.array(each, dtype=np.uint8) for each in (guesses, codes)))
    rows = dict(zip(guesses, map(tuple, table.tolist()), strict=True))
    distinct = {tuple(map(row.index, row)): guess for guess, row in rows.items()}.values()
    numbers = {code: number for number, code in enumerate(codes)}

    def split(some, guess):
        grouped = {}
        for code in some:
            if code != guess:
                grouped.setdefault(rows[guess][numbers[code]], []).append(code)
        return list(map(tuple, grouped.values()))

    def after(some, guess):
        return len(some) + sum(map(least, split(some, guess)))

    @cache
    def least(some):
        best = min(after(some, guess) for guess in some)
        # Any other guess costs one for each code, and each code takes one more at the least.
        for guess in () if rules.hard or best <= 2 * len(some) else distinct:
            groups = split(some, guess)
            if len(groups) > 1 and len(some) + sum(2 * len(g) - 1 for g in groups) < best:
                best = min(best, after(some, guess))
        return best

    return least(codes), lambda guess: after(codes, guess), rows


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (BULLS, "1234:30 1256:20"),
        (BULLS, "5680:01 8609:00 3569:01 3624:02"),
        (SUPER, "73881:20 73384:10 56458:11 43434:00 87276:02"),
        (SUPER, "11112:40 11113:40"),
    ],
    ids=str,
)
def test_costs_with_few_codes_against_a_plain_recursion(rules, text, hard):
    rules, turns, rng = replace(rules, hard=hard), read_turns(text), random.Random(1)
    codes = tuple(map(tuple, Position.after_all(rules, turns).sample.tolist()))
    least, after, rows = plain_totals(rules, codes)
    advice = advise(rules, turns)
    assert after(advice.guess) == least
    assert advice.is_exact
    assert advice.is_probe == all(after(code) > least for code in codes)
    assert review(rules, turns).still_needed == pytest.approx(least / len(codes))
    for guess in [
        *rng.sample(codes, 2),
        *rng.sample(list(rows), 2),
        *[turns[0].guess] * (not hard),
    ]:
        cost = (after(guess) - least) / len(codes)
        assert judge_guess(rules, turns, guess).cost == pytest.approx(cost)

    most = max(len(set(row)) for row in rows.values())
    likeliest = [guess for guess, row in rows.items() if len(set(row)) == most]
    hurried = best_guess(replace(rules, rounds=len(turns) + 2), turns)
    assert hurried in likeliest
    assert after(hurried) == min(map(after, likeliest))


@pytest.mark.parametrize("rules", [Rules(), Rules(5, 4), Rules(3, 8), Rules(hard=True)], ids=str)
def test_the_two_exact_searches_agree(rules):
    rng, whole, few = random.Random(2), Search(rules), FewSearch(rules)
    for number in range(40):
        secret = rules.random_code(rng)
        # A guess that is one peg off leaves the sets that are hardest to tell apart.
        guesses = [((secret[0] + 1) % rules.colors, *secret[1:])] * (number % 2)
        while (position := Position.after_all(rules, marked(secret, guesses))).count > 20:
            guesses.append(rules.random_code(rng))
        codes = few.numbers(position.sample)
        assert few.best(codes).total == whole.total(sum(1 << c for c in codes), tuple(guesses))


@BOTH
def test_rows_are_exact_from_20_codes_down(rules):
    rng = random.Random(3)
    board = Board(rules, rules.random_code(rng))
    while not board.is_over:
        board = board.guess(casual_guess(rules, board.turns, rng))
    game = review(rules, board.turns)
    verdicts = [verdict for verdict, _ in explain_review(rules, game)]
    expected = [verdict.codes <= 20 for verdict in verdicts]
    assert [step.is_exact for step in game] == [v.is_exact for v in verdicts] == expected
    assert [advise(rules, board.turns[:n]).is_exact for n in range(len(game))] == expected
    assert not expected[0]
    assert expected[-1]
    assert not game.is_exact


def test_the_limit_is_20_codes():
    for text, codes in [("78243:01 11111:40", 20), ("66386:10 44852:03 26582:30", 21)]:
        advice = advise(SUPER, read_turns(text))
        assert advice.remaining == codes
        assert advice.is_exact == (codes == 20)


@pytest.mark.parametrize(("rules", "is_exact"), [(Rules(), True), (Rules(4, 10), False)], ids=str)
def test_other_boards_have_one_label_throughout(rules, is_exact):
    game = review(rules, dawdling(rules, random.Random(4), 3))
    assert {step.is_exact for step in game} == {is_exact}
