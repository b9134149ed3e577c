import random
from math import comb

import numpy as np
import pytest

from games.engine import Feedback, InvalidCode, Rules, Turn, score
from games.solver import Contradiction, advise, best_guess, casual_guess, count_remaining, review
from games.solver.position import Position
from games.solver.replies import count_replies, part_sizes, reply_table
from games.solver.symmetry import openings
from tests.solver.plain import dawdling, every_code, fitting, marked

LISTABLE = [
    Rules(2, 2),
    Rules(3, 10),
    Rules(),
    Rules(5, 5),
    Rules(7, 3),
    Rules(8, 2),
    Rules(4, 8, repeats=False),
    Rules(6, 6, repeats=False),
]


@pytest.mark.parametrize("rules", [Rules(2, 3), Rules(), Rules(7, 4), Rules(8, 10)], ids=str)
def test_bulk_scoring_agrees_with_the_engine(rules):
    rng = random.Random(1)
    codes = [rules.random_code(rng) for _ in range(120)]
    array = np.array(codes, dtype=np.uint8)
    marks = [[score(code, guess) for code in codes] for guess in codes]
    expected = [[black * (rules.pegs + 1) + white for black, white in row] for row in marks]
    assert reply_table(rules, array, array).tolist() == expected
    assert count_replies(rules, array, array).tolist() == [len(set(row)) for row in marks]


def test_the_largest_parts_after_each_opening_are_the_published_ones():
    rules = Rules()
    guesses, codes = (np.array(c, dtype=np.uint8) for c in (openings(rules), every_code(rules)))
    assert part_sizes(rules, guesses, codes).max(axis=1).tolist() == [625, 317, 256, 276, 312]


@pytest.mark.parametrize("rules", LISTABLE, ids=str)
def test_the_codes_left_are_those_of_a_plain_scan(rules):
    rng = random.Random(2)
    for length in (0, 1, 2, 3, 5, 20):
        scattered = marked(rules.random_code(rng), [rules.random_code(rng) for _ in range(length)])
        for turns in (scattered, dawdling(rules, rng, length)):
            expected = fitting(rules, turns)
            assert count_remaining(rules, turns) == len(expected)
            assert list(map(tuple, Position.after_all(rules, turns).sample.tolist())) == expected


def test_the_largest_board_against_arithmetic():
    rules = Rules(8, 10)
    assert count_remaining(rules, []) == 10**8
    assert count_remaining(rules, [Turn((0,) * 8, Feedback(3, 0))]) == comb(8, 3) * 9**5
    derangements = [Turn(tuple(range(8)), Feedback(0, 8))]
    assert count_remaining(rules, derangements) == 14_833
    assert count_remaining(Rules(8, 10, repeats=False), derangements) == 14_833


def test_the_replies_to_a_guess_share_out_the_codes_late_in_a_long_game():
    rules, rng = Rules(8, 10), random.Random(3)
    position = Position.after_all(rules, dawdling(rules, rng, 19))
    guess = rules.random_code(rng)
    replies = [Feedback(black, white) for black in range(9) for white in range(9 - black)]
    assert sum(position.after(Turn(guess, r)).count for r in replies) == position.count > 1


@pytest.mark.parametrize("rules", [Rules(5, 8), Rules(8, 10), Rules(7, 10, repeats=False)], ids=str)
def test_replies_are_counted_exactly_where_a_sample_would_miss_some(rules):
    rng = random.Random(10)
    turns = dawdling(rules, rng, 1)
    position = Position.after_all(rules, turns)
    assert position.count > len(position.sample)
    guesses = [position.code(0), rules.random_code(rng)]
    marks = [Feedback(b, w) for b in range(rules.pegs + 1) for w in range(rules.pegs + 1 - b)]
    expected = [sum(position.after(Turn(g, m)).count > 0 for m in marks) for g in guesses]
    assert position.count_replies(np.array(guesses, dtype=np.uint8)).tolist() == expected


def test_a_sample_fits_and_is_fair():
    sample = Position.after_all(Rules(8, 10), [Turn((0,) * 8, Feedback(2, 0))]).sample
    assert set((sample == 0).sum(axis=1).tolist()) == {2}
    assert np.allclose((sample == 0).mean(axis=0), 2 / 8, atol=0.02)


@pytest.mark.parametrize("rules", [Rules(), Rules(4, 10)], ids=str)
@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ([(3, 1)], "No code can earn the marks of guess 1"),
        ([(3, 3)], "guess 1"),
        ([(-1, 1)], "guess 1"),
        ([(10**30, 0)], "guess 1"),
        ([(1, 0), (2, 0), (1, 0)], "contradict each other: no code fits guesses 1 to 2"),
    ],
)
def test_contradictory_marks(rules, marks, message):
    turns = [Turn((0, 1, 2, 3), Feedback(*pair)) for pair in marks]
    assert count_remaining(rules, turns) == 0
    for ask in (best_guess, advise, review, lambda r, t: casual_guess(r, t, random.Random())):
        with pytest.raises(Contradiction, match=message):
            ask(rules, turns)


def test_a_guess_must_be_legal():
    with pytest.raises(InvalidCode):
        best_guess(Rules(), [Turn((0, 1, 2, 9), Feedback(0, 0))])
