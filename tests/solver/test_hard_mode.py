"""Hard mode and the devious maker, against plain second implementations."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache, partial

import pytest

from games.engine import PRESETS, Board, InvalidCode, InvalidRules, Rules, Status, from_keys, score
from games.solver import best_guess, devious_secret, review, tables, varied_best_guess
from tests.solver.plain import every_code, fitting, marked, parts, replies, total_guesses

HARD = Rules(hard=True)


@cache
def hard_total(codes):
    """Try every code that fits, with no pruning."""
    return min(hard_total_after(codes, guess) for guess in codes)


def hard_total_after(codes, guess):
    return len(codes) + sum(hard_total(tuple(part)) for part in parts(codes, guess).values())


def test_a_guess_is_allowed_just_if_it_fits():
    rules = Rules(3, 4, hard=True)
    board = Board(rules, from_keys("231")).guess(from_keys("112")).guess(from_keys("321"))
    allowed = []
    for code in every_code(rules):
        try:
            allowed.append(board.guess(code).turns[-1].guess)
        except InvalidCode as error:
            number = error.params["number"]
            assert score(code, board.turns[number - 1].guess) != board.turns[number - 1].feedback
    assert allowed == fitting(rules, board.turns)


def test_a_misfit_is_told_why():
    board = Board(HARD, from_keys("4153")).guess(from_keys("1123"))
    with pytest.raises(InvalidCode) as refused:
        board.guess(from_keys("4456"))
    assert str(refused.value) == (
        "Hard mode: If that were the code, row 1 would have earned no marks. It earned 2 black."
    )
    assert HARD.name == "Classic (hard)"
    assert str(HARD) == "4 pegs, 6 colors, 10 rounds, hard mode"


@pytest.mark.parametrize(
    ("size", "total"), [((3, 6), 864), ((4, 4), 908), ((4, 5), 2476), ((4, 6), 5660)]
)
def test_playing_every_code_takes_the_known_total(size, total):
    rules = Rules(*size, hard=True)

    def choose(turns):
        return rules.check_guess(best_guess(rules, turns), turns)

    assert total_guesses(choose, every_code(rules)) == total
    assert review(rules, ()).par == total / len(every_code(rules))


def test_varied_play_is_still_perfect():
    rules = Rules(4, 4, hard=True)
    assert total_guesses(partial(varied_best_guess, rules, seed=3), every_code(rules)) == 908


@pytest.mark.parametrize("size", [(2, 5), (3, 3), (3, 4), (5, 2)], ids=str)
def test_costs_against_a_plain_recursion(size):
    rules, rng = Rules(*size, rounds=20, hard=True), random.Random(2)
    for _ in range(10):
        board = Board(rules, rules.random_code(rng))
        while not board.is_over:
            board = board.guess(rng.choice(fitting(rules, board.turns)))
        for played, step in enumerate(review(rules, board.turns)):
            codes = tuple(fitting(rules, board.turns[:played]))
            extra = hard_total_after(codes, step.turn.guess) - hard_total(codes)
            assert step.cost == pytest.approx(extra / len(codes))
            assert hard_total_after(codes, step.best) == hard_total(codes)


def test_with_two_rows_left_the_best_guess_fits_and_has_the_most_replies():
    rules = replace(HARD, rounds=3)
    for turns in {marked(secret, [from_keys("1112")]) for secret in every_code(rules)[::211]}:
        codes, guess = fitting(rules, turns), best_guess(rules, turns)
        assert guess in codes
        assert replies(codes, guess) == max(replies(codes, each) for each in codes)


def test_turns_that_hard_mode_would_refuse_can_still_be_reviewed():
    game = review(HARD, marked(from_keys("4153"), map(from_keys, ["1111", "1112", "4153"])))
    assert game[1].cost == 1
    assert game.par + game.cost - game.luck == pytest.approx(3)


@pytest.mark.parametrize("rules", [Rules(2, 10, hard=True), Rules(4, 6, 10, False, True)], ids=str)
def test_a_stored_par_is_what_the_solver_scores(rules):
    rules, codes = replace(rules, rounds=20), every_code(rules)
    mean = total_guesses(partial(best_guess, rules), codes) / len(codes)
    assert tables.opening_and_par(rules)[1] == round(mean, 4)


def play_devious(rules, choose, rng):
    """Yield the codes that fit, the guess and its marks, for each row of a game."""
    board, codes = Board(rules, rules.random_code(rng)), every_code(rules)
    while not board.is_over:
        guess = choose(board.turns, codes)
        board = replace(board, secret=devious_secret(rules, board.turns, guess, rng)).guess(guess)
        marks = board.turns[-1].feedback
        yield codes, guess, marks
        codes = [code for code in codes if score(code, guess) == marks]
        assert board.secret in codes
    assert board.status is Status.LOST or len(codes) == 1


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(2, 2), HARD], ids=str)
def test_devious_marks_leave_the_most_codes(rules):
    rng = random.Random(3)

    def choose(turns, codes):
        return rng.choice(codes) if rules.hard or rng.random() < 0.7 else rules.random_code(rng)

    for _ in range(1 if rules.pegs == 5 else 4):
        for codes, guess, marks in play_devious(rules, choose, rng):
            sizes = Counter(score(code, guess) for code in codes)
            assert sizes[marks] == max(sizes.values())
            assert (marks.black == rules.pegs) == (codes == [guess])


def test_it_picks_fairly_among_equals():
    rng, guess = random.Random(4), from_keys("1122")
    marks = Counter(score(devious_secret(Rules(), (), guess, rng), guess) for _ in range(150))
    # Each of these leaves 256 codes.
    assert marks.keys() == {(0, 0), (0, 1), (1, 0)}
    assert min(marks.values()) > 30


def test_even_perfect_play_needs_five_guesses_on_classic():
    rng = random.Random(5)
    for _ in range(8):
        rows = play_devious(Rules(), lambda turns, _: best_guess(Rules(), turns), rng)
        assert len(list(rows)) >= 5


def test_a_board_of_over_32768_codes_is_refused():
    with pytest.raises(InvalidRules, match="up to 32,768 codes, and this one has 46,656"):
        devious_secret(Rules(6, 6), (), (0,) * 6, random.Random())
