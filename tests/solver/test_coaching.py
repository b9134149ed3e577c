"""Every deduction, reason and puzzle, against a plain scan of all codes."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from games.coach.presenters.verdict import present_verdict
from games.engine import COLORS, PRESETS, Board, Rules, Turn, from_keys, score
from games.solver import (
    disguise,
    explain_review,
    find_clue,
    judge_guess,
    make_puzzle,
    possible_colors,
    review,
    whole_percent,
)
from tests.solver.plain import every_code, fitting, marked

PRESET = pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS.keys())
NAMES = [color.name for color in COLORS]
ORDINALS = ["first", "second", "third", "fourth", "fifth"]


@cache
def games(rules):
    """Seeded games by a player who often forgets the marks, with the codes left at each row."""
    rng, played = random.Random(str(rules)), []
    for number in range(3 if rules.pegs == 5 else 6):
        # Short games reach the last two rows, which have reasons of their own.
        own = Rules(rules.pegs, rules.colors, 4 if number % 3 == 2 else 7, rules.repeats)
        board, left = Board(own, rules.random_code(rng)), [every_code(rules)]
        while not board.is_over:
            board = board.guess(rng.choice(rng.choice(left[-3:] + left[-1:])))
            guess, marks = board.turns[-1]
            left.append([code for code in left[-1] if score(code, guess) == marks])
        played.append((board, left, explain_review(own, review(own, board.turns))))
    return played


@PRESET
def test_what_could_be_known(rules):
    for board, left, explained in games(rules):
        for played, (_, known) in enumerate(explained, start=1):
            codes = left[played]
            places = tuple(map(frozenset, zip(*codes, strict=True)))
            assert known.places == possible_colors(rules, board.turns[:played]) == places
            holders = [sum(color in code for code in codes) for color in range(rules.colors)]
            assert list(known.absent) == [c for c, n in enumerate(holders) if n == 0]
            assert list(known.certain) == [c for c, n in enumerate(holders) if n == len(codes)]
            assert known.remaining == len(codes)
            assert list(known.few_codes) == (codes if len(codes) <= 12 else [])


def is_true(sentence, codes):
    if found := re.fullmatch(r"There is (no|at least one) (\w+)\.", sentence):
        return all((NAMES.index(found[2]) in code) == (found[1] != "no") for code in codes)
    if found := re.fullmatch(r"The (\w+) peg is (not )?(\w+)\.", sentence):
        place, color = ORDINALS.index(found[1]), NAMES.index(found[3])
        return all((code[place] == color) == (not found[2]) for code in codes)
    # The count is given only where nothing can be deduced.
    colors = {peg for code in codes for peg in code}
    is_open = all(set(place) == colors for place in zip(*codes, strict=True))
    return is_open and sentence == f"{len(codes):,} codes fit."


@PRESET
def test_clues_are_true(rules):
    for board, left, _ in games(rules):
        for played, codes in enumerate(left[:-1]):
            clue = str(find_clue(rules, board.turns[:played]))
            assert is_true(clue, codes), clue


def test_a_clue_passes_over_what_a_row_with_no_marks_shows():
    turns = marked(from_keys("4153"), map(from_keys, ["1123", "6622"]))
    assert str(find_clue(Rules(), turns[1:])) == "There is no yellow."
    assert str(find_clue(Rules(), turns)) == "There is at least one red."


def marks_in_words(marks):
    parts = [f"{marks[0]} black"] * bool(marks[0]) + [f"{marks[1]} white"] * bool(marks[1])
    return " and ".join(parts) or "no marks"


def true_reasons(guess, best, turns, codes, rows_left):
    """Every sentence that would be true, and to the point, of this guess."""
    own, other = (Counter(score(code, each) for code in codes) for each in (guess, best))
    left, other_left = ([n for m, n in c.items() if m[0] < len(guess)] for c in (own, other))
    most, other_most = max(left, default=0), max(other_left, default=0)
    means = [f"{sum(n * n for n in sizes) / len(codes):,.1f}" for sizes in (left, other_left)]
    fits, size = guess in codes, f"{len(codes):,}"
    for number, (earlier, marks) in enumerate(turns, start=1):
        if score(guess, earlier) != marks:
            yield (
                f"If that were the code, row {number} would have earned "
                f"{marks_in_words(score(guess, earlier))}. It earned {marks_in_words(marks)}."
            )
    probe = "" if fits else " It could not be the code, but its marks help to find the code."
    at_most = f"{most:,} code{'s' * (most != 1)}"
    for praise in ("No guess was better", "We found no better guess"):
        yield f"{praise}: its {len(own)} different answers lead to the code as fast as any.{probe}"
        if rows_left == 2:
            yield f"{praise}: it can win in time for {len(own)} of the {size} codes.{probe}"
    worst = f"It might have left {at_most}. A better guess leaves {other_most:,} at most"
    claims = {
        "Only one code fit, and this is it.": codes == [guess],
        "Only one code fit the marks, so that code was the guess to play.": len(codes) == 1
        and not fits,
        f"On the last row, each of the {size} codes that fit had the same chance.": fits
        and rows_left == 1,
        "On the last row, only a code that fits can win.": rows_left == 1 and not fits,
        "Its marks were certain beforehand, so it told nothing new.": len(own) == 1,
        f"With two rows left, it could win in time for {len(own)} of the {size} codes. "
        f"A better guess could for {len(other)}.": rows_left == 2 and len(own) < len(other),
        f"{worst}.": most > other_most,
        "A better guess fits the marks, so it could also win at once.": best in codes and not fits,
        "On average it leaves {} codes. A better guess leaves {}.".format(*means): sum(
            n * n for n in left
        )
        > sum(n * n for n in other_left),
        f"It can get {len(own)} different answers. A better guess can get {len(other)}.": len(own)
        < len(other),
        f"It cannot win, but it is still a good guess: it can get {len(own)} different answers, "
        "which helps to tell the codes apart.": not fits,
        "After a better guess, the code is quicker to find among those that are left.": fits
        or best not in codes,
    }
    yield from (sentence for sentence, holds in claims.items() if holds)


@PRESET
def test_every_verdict_has_a_true_reason(rules):
    for board, left, explained in games(rules):
        for played, (verdict, _) in enumerate(explained):
            guess, before, shown = (
                board.turns[played].guess,
                board.turns[:played],
                present_verdict(verdict),
            )
            rows_left = board.rules.rounds - played
            true = set(true_reasons(guess, verdict.best.guess, before, left[played], rows_left))
            assert shown.reasons
            assert set(shown.reasons) <= true
            says_misfit = re.search(
                "If that|could not be the code|cannot win", " ".join(shown.reasons)
            )
            assert bool(says_misfit) == (guess not in left[played])
            assert judge_guess(board.rules, before, guess) == verdict


def test_figures_from_a_sample_say_so():
    verdict = judge_guess(Rules(8, 10), (), (0,) * 8)
    as_many_answers = judge_guess(Rules(8, 10), (), tuple(range(8)))
    assert "might have left about" in present_verdict(as_many_answers).reasons[0]
    assert verdict.played.most_left == pytest.approx(9**8, rel=0.05)


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), Rules(2, 2), Rules(2, 2, repeats=False), Rules(8, 2)], ids=str
)
def test_a_puzzle_has_one_answer_and_no_needless_row(rules):
    codes = every_code(rules)
    for seed in range(2 if rules.pegs == 5 else 8):
        turns = make_puzzle(rules, random.Random(seed))
        broken = [[score(code, guess) != marks for guess, marks in turns] for code in codes]
        [answer] = [code for code, rows in zip(codes, broken, strict=True) if not any(rows)]
        assert answer not in [rules.check(guess) for guess, _ in turns]
        # Each row is the only one that rules out some code.
        assert {rows.index(True) for rows in broken if sum(rows) == 1} == set(range(len(turns)))
        assert turns == make_puzzle(rules, random.Random(seed))


def test_a_disguised_position_is_as_hard():
    rules, rng = Rules(), random.Random(1)
    for board, left, _ in games(rules):
        turns = disguise(rules, board.turns[:2], rng)
        assert turns != board.turns[:2]
        assert len(fitting(rules, turns)) == len(left[2])


def test_no_color_is_possible_where_no_code_fits():
    assert possible_colors(Rules(), [Turn((0, 0, 0, 0), (3, 1))]) == (frozenset(),) * 4


def test_accuracy_of_the_worked_example():
    turns = marked(from_keys("4153"), map(from_keys, ["1123", "4456", "4213", "5143", "4153"]))
    assert review(Rules(), turns).accuracy == pytest.approx(80.63, abs=0.005)
    assert review(Rules(), turns[:1]).accuracy == 100
    assert [whole_percent(each) for each in (80.63, 99.9, 100)] == [81, 99, 100]


@PRESET
def test_rounded_rows_add_up_to_their_totals(rules):
    for board, *_ in games(rules):
        game = review(board.rules, board.turns)
        costs, lucks = zip(*game.rounded_turns, strict=True)
        assert (sum(costs), sum(lucks)) == pytest.approx((game.rounded.cost, game.rounded.luck))
        assert costs == pytest.approx([step.cost for step in game], abs=0.01)
        assert lucks == pytest.approx([step.luck for step in game], abs=0.02)
        assert all(cost == 0 for cost, step in zip(costs, game, strict=True) if not step.cost)
