"""The stored puzzles, against a plain scan of every code."""

import random
from collections import Counter

import numpy as np
import pytest

from games.engine import PRESETS, InvalidRules, Rules
from games.solver import count_remaining, disguise, is_listed, make_puzzle
from games.solver.bank import bank, fingerprint, rules_of
from games.solver.build_bank import every_size, measured
from games.solver.ideas import IDEA_OF, Idea, puzzle_steps
from games.solver.puzzles import ideas_of, levels_of, make_puzzles
from tests.solver.plain import every_code, fitting


def scan(codes, turns):
    """Keep the codes that earn each row's marks, by the definition of the marks."""
    for guess, (black, white) in turns:
        codes = codes[(codes == guess).sum(axis=1) == black]
        shared = sum(np.minimum((codes == c).sum(axis=1), n) for c, n in Counter(guess).items())
        codes = codes[shared == black + white]
    return codes


def test_as_many_codes_fit_as_the_bank_says_and_none_is_a_row():
    for size, puzzles in bank().items():
        rules = rules_of(size)
        codes = np.array(every_code(rules), dtype=np.uint8) if is_listed(rules) else None
        for puzzle in puzzles:
            turns = puzzle.turns
            # A large board has too many codes to scan. Other tests check the count that is used.
            found = count_remaining(rules, turns) if codes is None else len(scan(codes, turns))
            assert found == puzzle.fitting > 0, puzzle.key
            assert all(black < rules.pegs for _, (black, _) in turns)


@pytest.mark.parametrize("every", [150, pytest.param(4, marks=pytest.mark.thorough)])
def test_its_figures_are_what_todays_reasoner_finds(every):
    for puzzle in [puzzle for puzzles in bank().values() for puzzle in puzzles][::every]:
        assert measured(puzzle.size, puzzle.turns) == puzzle


def test_no_puzzle_is_another_in_disguise():
    rng = random.Random(0)
    for size, puzzles in bank().items():
        assert len({fingerprint(puzzle.turns) for puzzle in puzzles}) == len(puzzles)
        turns = puzzles[-1].turns
        assert fingerprint(disguise(rules_of(size), turns, rng)[::-1]) == fingerprint(turns)


def test_every_board_offers_level_1_and_the_presets_offer_all():
    assert all(levels_of(rules_of(size))[0] == 1 for size in every_size())
    assert all(levels_of(rules) == [1, 2, 3] for rules in PRESETS.values())
    assert ideas_of(Rules()) == list(Idea)


def test_a_board_that_lacks_a_level_says_what_it_offers():
    with pytest.raises(InvalidRules, match="It offers levels 1 and 3"):
        make_puzzle(Rules(3, 2), random.Random(0), 2)


def test_the_largest_board_gets_a_stored_puzzle_when_the_search_runs_out(monkeypatch):
    monkeypatch.setattr("games.solver.puzzles._SECONDS_TO_SEARCH", 0)
    rules = Rules(8, 10)
    assert count_remaining(rules, make_puzzle(rules, random.Random(0), 1)) == 1


@pytest.mark.parametrize("idea", Idea)
def test_puzzles_on_an_idea_use_it_and_all_differ(idea):
    puzzles = make_puzzles(Rules(), random.Random(0), 6, idea=idea)
    assert len(set(map(fingerprint, puzzles))) == 6
    for turns in puzzles:
        if idea is Idea.FITS:
            assert len(fitting(Rules(), turns)) > 1
        else:
            assert idea in {IDEA_OF[step.technique] for step in puzzle_steps(Rules(), turns)}
