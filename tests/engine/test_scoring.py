from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import Feedback, InvalidCode, Rules, peg_marks, score


def score_by_hand(secret, guess):
    """Mark as a person does: take away the exact pegs, then pair off the rest one by one."""
    pairs = [(hidden, seen) for hidden, seen in zip(secret, guess, strict=True) if hidden != seen]
    unmatched = [hidden for hidden, _ in pairs]
    white = 0
    for _, seen in pairs:
        if seen in unmatched:
            unmatched.remove(seen)
            white += 1
    return len(secret) - len(pairs), white


@pytest.mark.parametrize(
    ("secret", "guess", "marks"),
    [
        ("red green green blue", "green green purple blue", (2, 1)),
        ("red blue red yellow", "blue red green yellow", (1, 2)),
        ("red blue red yellow", "blue yellow red red", (1, 3)),
        ("red blue red yellow", "blue blue blue blue", (1, 0)),
        ("red blue red yellow", "red yellow blue red", (1, 3)),
        ("1234", "1122", (1, 1)),
        ("1234", "1111", (1, 0)),
    ],
)
def test_worked_examples(secret, guess, marks):
    assert score(Rules().parse(secret), Rules().parse(guess)) == Feedback(*marks)


@pytest.mark.thorough
def test_every_classic_pair():
    codes = list(product(range(6), repeat=4))
    assert [(s, g) for s in codes for g in codes if score(s, g) != score_by_hand(s, g)] == []


_holes = st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=2, max_size=8)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(_holes, st.permutations(range(10)), st.randoms(use_true_random=False))
def test_properties_on_other_sizes(holes, recolor, rng):
    secret, guess = zip(*holes, strict=True)
    black, white = marks = score(secret, guess)
    assert marks == score_by_hand(secret, guess) == score(guess, secret)
    assert black + white <= len(secret)
    assert (black == len(secret)) == (secret == guess)
    assert marks != (len(secret) - 1, 1)
    rng.shuffle(holes)
    assert score([recolor[s] for s, _ in holes], [recolor[g] for _, g in holes]) == marks


def test_lengths_must_agree():
    with pytest.raises(InvalidCode, match="4 pegs, but the guess has 3"):
        score((0, 0, 0, 0), (0, 0, 0))


def test_marks_under_pegs_add_up_to_the_score_and_whites_go_to_the_leftmost():
    assert peg_marks((0, 1, 2, 2), (1, 2, 1, 2)) == ("white", "white", None, "black")
    for secret, guess in product(product(range(3), repeat=4), repeat=2):
        marks = peg_marks(secret, guess)
        assert (marks.count("black"), marks.count("white")) == score_by_hand(secret, guess)
        assert [mark == "black" for mark in marks] == list(map(int.__eq__, secret, guess))
