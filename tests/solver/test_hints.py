"""Hints, notes and the way to build a code, against a plain scan of all codes."""

import random
from itertools import permutations

import pytest

from games.engine import PRESETS, Rules, score
from games.engine.language import IN_ENGLISH
from games.solver.reasons.building import building_lines, code_to_build, what_to_change
from games.solver.reasons.facts import Known
from games.solver.reasons.hints import next_hint
from games.solver.reasons.notes import sound_notes, wrong_note
from tests.solver.plain import fitting_game

each_board = pytest.mark.parametrize(
    "rules", [Rules(), PRESETS["Junior"], Rules(4, 6, repeats=False)]
)


def positions(rules, games=8):
    rng = random.Random(str(rules))
    return [position for _ in range(games) for position in fitting_game(rules, rng)]


@each_board
def test_each_hint_is_true_and_news_and_rests_only_on_what_was_told(rules):
    for turns, codes in positions(rules):
        told = set()
        while steps := next_hint(rules, turns, told):
            for step in steps:
                known = Known.at_the_start(rules).adding(told)
                assert all(map(known.holds, step.finding.premises))
                assert not all(map(known.holds, step.finding.conclusion))
                told.update(step.finding.conclusion)
        assert all(fact.is_true_of(code) for fact in told for code in codes)


@each_board
def test_a_note_is_called_wrong_or_hasty_just_when_it_rules_out_a_code_that_fits(rules):
    rng = random.Random(0)
    for turns, codes in positions(rules) * 4:
        color, place = rng.randrange(rules.colors), rng.choice([None, *range(rules.pegs)])
        notes = tuple(frozenset([color] * (place in {None, at})) for at in range(rules.pegs))
        allowed = [code for code in codes if not any(map(frozenset.__contains__, notes, code))]
        wrong = wrong_note(rules, turns, notes)
        assert bool(wrong) == (allowed != codes)
        assert all(f.is_true_of(code) for f in sound_notes(rules, turns, notes) for code in codes)
        if wrong:
            assert (wrong.color, wrong.place) == (color, place)
            assert bool(wrong.example) == bool(allowed)
            assert not wrong.example or wrong.example in set(codes) - set(allowed)
            assert wrong.lines(turns, IN_ENGLISH)


@each_board
def test_building_lights_as_many_pegs_as_each_row_has_marks_and_ends_with_a_code_that_fits(rules):
    for turns, codes in positions(rules):
        if not any(sum(marks) for _, marks in turns):
            continue
        code = code_to_build(rules, turns)
        colors, *places, last = building_lines(code, turns, Known.at_the_start(rules), IN_ENGLISH)
        assert last.pegs in codes
        assert colors.pegs == tuple(sorted(last.pegs))
        assert [len(pegs) for pegs in colors.lit.values()] == [sum(marks) for _, marks in turns]
        blacks = {number: marks.black for number, (_, marks) in enumerate(turns, 1) if marks.black}
        assert {n: len(pegs) for line in places for n, pegs in line.lit.items()} == blacks


@each_board
def test_a_player_is_told_to_move_pegs_only_if_some_order_of_them_fits(rules):
    rng, said = random.Random(1), set()
    for turns, codes in positions(rules) * 12:
        code = rules.random_code(rng)
        change = what_to_change(rules, turns, code)
        assert (change is None) == (code in codes)
        if change:
            words, (guess, marks) = change.describe(IN_ENGLISH), turns[change.row - 1]
            assert ("Move them" in words) == any(each in codes for each in permutations(code))
            assert ("take fewer" in words or "take no" in words) == (
                sum(score(code, guess)) > sum(marks)
            )
            assert "fewer stand" not in words or score(code, guess).black > marks.black
            said.add(words.partition(" row")[0])
    assert len(said) >= 3
