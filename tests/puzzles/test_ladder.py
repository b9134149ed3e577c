"""The rating's arithmetic and the choice of puzzles, with simulated players.

They solve as often as the model of difficulty says. So this tests the arithmetic, not that model.
"""

from collections import deque
from itertools import islice, pairwise
from random import Random
from statistics import median

import pytest

from games.puzzles.ladder import choose_puzzle, ladder
from games.puzzles.rating import Rating
from games.solver.ideas import Idea

STRENGTHS = 700, 1100, 1500, 1900, 2300


def climb(strength, seed=0, idea=None):
    """Yield each puzzle, whether it was solved, and the rating after it."""
    rng, rating, met = Random(seed), Rating(), deque(maxlen=200)
    while True:
        puzzle = choose_puzzle(rating.next_difficulty, set(met), rng, idea)
        met.append(puzzle.key)
        is_clean = rng.random() < 1 / (1 + 10 ** ((puzzle.difficulty - strength) / 400))
        rating = rating.after(puzzle.difficulty, is_clean=is_clean)
        yield puzzle, is_clean, rating


@pytest.mark.parametrize("seed", range(5))
def test_five_strengths_settle_in_order_and_then_solve_about_three_in_four(seed):
    climbs = [list(islice(climb(strength, seed), 230)) for strength in STRENGTHS]
    settled = [results[29][2].points for results in climbs]
    assert settled == sorted(settled)
    for results in climbs:
        assert 0.65 <= sum(is_clean for _, is_clean, _ in results[30:]) / 200 <= 0.85


@pytest.mark.parametrize("seed", range(10))
def test_ten_clean_solves_lead_from_two_pegs_to_classic(seed):
    sizes = [puzzle.size for puzzle, _, _ in islice(climb(10_000, seed), 11)]
    assert (sizes[0][0], sizes[10]) == (2, (4, 6, True))


@pytest.mark.parametrize("strength", [-1_000, 1_200, 10_000])
@pytest.mark.parametrize("idea", [None, Idea.COMPARE, Idea.COUNT, Idea.SUPPOSE])
def test_nobody_meets_a_puzzle_twice_within_200(strength, idea):
    keys = [puzzle.key for puzzle, _, _ in islice(climb(strength, idea=idea), 420)]
    assert all(len(set(keys[start : start + 201])) == 201 for start in range(220))


def test_every_idea_has_more_puzzles_than_may_not_come_again():
    assert min(len(ladder(idea)) for idea in Idea) > 200


def test_the_rating_has_no_top_and_the_hardest_puzzles_are_long_chains_on_large_boards():
    results = list(islice(climb(10_000), 120))
    assert all(a.points < b.points for (_, _, a), (_, _, b) in pairwise(results))
    hardest = [puzzle for puzzle, _, _ in results[40:]]
    assert {(5, 8, True), (4, 10, False)} <= {puzzle.size for puzzle in hardest}
    assert median(puzzle.lines for puzzle in hardest) >= 10


def test_every_board_has_puzzles_that_several_codes_fit():
    sizes = {rung.puzzle.size for rung in ladder()}
    assert {rung.puzzle.size for rung in ladder() if rung.puzzle.fitting > 1} == sizes
