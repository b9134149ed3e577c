"""Steps of reasoning, and their sentences, against a plain scan of all codes."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from games.engine import COLORS, PRESETS, Feedback, InvalidRules, Rules, Turn, from_keys, score
from games.engine.language import IN_ENGLISH
from games.solver import Contradiction, make_puzzle, reason_out
from games.solver.reasons import phrases
from games.solver.reasons.findings import Technique
from games.solver.reasons.lines import lines_of
from tests.solver.plain import dawdling, every_code, fitting, fitting_game, marked, reach_of_reasons

BOARDS = {
    Rules(2, 3): 20,
    PRESETS["Junior"]: 40,
    Rules(): 25,
    Rules(4, 6, repeats=False): 25,
    Rules(5, 4): 10,
}
each_board = pytest.mark.parametrize("rules", BOARDS, ids=str)
NAMES = [color.name for color in COLORS]
COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
COLOR, COUNT = (f"(?:{'|'.join(words)})" for words in (NAMES, COUNTS))
PLACES = r"\d(?:(?:, | and | or )\d)*"
SOME_COLORS = f"{COLOR}(?:(?:, | or ){COLOR})*"


@cache
def positions(rules):
    """After fitting guesses, after random ones, and after changes of one peg."""
    rng, found = random.Random(str(rules)), []
    for _ in range(BOARDS[rules]):
        found += [turns for turns, _ in fitting_game(rules, rng)]
        found.append(marked(rules.random_code(rng), [rules.random_code(rng) for _ in range(3)]))
        found.append(dawdling(rules, rng, 5))
    return [(turns, reason_out(rules, turns)) for turns in found]


def colors_in(words):
    return [NAMES.index(name) for name in re.findall(COLOR, words)]


def numbers_in(words):
    return [int(digit) - 1 for digit in re.findall(r"\d", words)]


def claims_in(words):
    """Read what the words say of the code, as tests of a code. Every color must be read."""
    claims = []

    def absent(colors, places):
        where = numbers_in(places) if places else None
        for color in colors_in(colors):
            claims.append(
                lambda code, c=color: all(code[p] != c for p in where or range(len(code)))
            )

    def amount(bound, count, color):
        holds = {"exactly": int.__eq__, "at least": int.__ge__}.get(bound, int.__le__)
        claims.append(lambda code: holds(code.count(NAMES.index(color)), COUNTS.index(count)))

    def placed(color, places):
        claims.append(lambda code: all(code[p] == NAMES.index(color) for p in numbers_in(places)))

    def present(colors):
        claims.append(lambda code: set(colors_in(colors)) <= set(code))

    for pattern, read in {
        f"at least one each of ({COLOR}(?:(?:, | and ){COLOR})+)": present,
        f"no ({SOME_COLORS})(?: in place ({PLACES}))?": absent,
        f"(exactly|at least|at most|only) ({COUNT}) ({COLOR}) pegs?": amount,
        f"({COLOR}) in places? ({PLACES})": placed,
        rf"place (\d) is ({COLOR})": lambda place, color: placed(color, place),
    }.items():
        for found in re.finditer(pattern, words):
            read(*found.groups())
        words = re.sub(pattern, "", words)
    assert claims
    assert not colors_in(words), words
    return claims


def obeying(codes, words):
    claims = claims_in(words)
    return [code for code in codes if all(claim(code) for claim in claims)]


def agreeing(codes, turns, rows):
    cited = [turns[number - 1] for number in rows]
    return [code for code in codes if all(score(code, guess) == marks for guess, marks in cited)]


def count_in(words, marks):
    """The count that the words give, and that of the same kind of mark."""
    kinds = {"black": marks.black, "white": marks.white, "mark": sum(marks), "marks": sum(marks)}
    count, kind, *_ = words.split()
    return COUNTS.index(count), kinds[kind]


def check_figures(words, turns):
    """Whatever the words say of the rows is so."""
    for row, earned in re.findall(
        rf"[Rr]ow (\d+) earned ({COUNT} (?:\w+ )?marks?)\b(?! more)", words
    ):
        said, real = count_in(earned, turns[int(row) - 1].feedback)
        assert said == real
    for a, b, places, rest in re.findall(
        f"Rows (\\d+) and (\\d+) differ only in places? ({PLACES}), and ([^.]*)", words
    ):
        one, other = turns[int(a) - 1], turns[int(b) - 1]
        assert numbers_in(places) == [p for p, c in enumerate(one.guess) if c != other.guess[p]]
        gain = re.match(rf"row (\d+) earned ({COUNT}) black", rest)
        high, low = (other, one) if gain and gain[1] == b else (one, other)
        assert high.feedback.black - low.feedback.black == (COUNTS.index(gain[2]) if gain else 0)
    for a, added, b, dropped, gain in re.findall(
        r"except that row (\d+) has (.*?) more, and row (\d+) has (.*?) more\. "
        r"(?:[^.]*both|Row \d+) earned (\w+)",
        words,
    ):
        high, low = turns[int(a) - 1], turns[int(b) - 1]
        for said, row, other in [(added, high, low), (dropped, low, high)]:
            pegs = {
                NAMES.index(c): COUNTS.index(n) for n, c in re.findall(r"(\w+) (\w+) peg", said)
            }
            assert pegs == Counter(row.guess) - Counter(other.guess)
        assert sum(high.feedback) - sum(low.feedback) == (0 if gain == "as" else COUNTS.index(gain))
    added_up = r"Row (\d+) earned [^.]*, and row (\d+) earned [^.]*, so (\w+) of the code’s"
    for a, b, in_both in re.findall(added_up, words):
        one, other = turns[int(a) - 1], turns[int(b) - 1]
        assert sum(one.feedback) + sum(other.feedback) - len(one.guess) == COUNTS.index(in_both)
    for a, gain, b in re.findall(rf"Row (\d+) earned ({COUNT}) marks? more than row (\d+)", words):
        assert sum(turns[int(a) - 1].feedback) - sum(turns[int(b) - 1].feedback) == COUNTS.index(
            gain
        )


@pytest.mark.thorough
@each_board
def test_each_step_follows_from_what_was_known_and_the_rows_that_it_cites(rules):
    for turns, steps in positions(rules):
        known = every_code(rules)
        for step in steps:
            allowed = [
                code
                for code in known
                if all(peg in place for peg, place in zip(code, step.places, strict=True))
                and all(low <= code.count(c) <= high for c, (low, high) in enumerate(step.counts))
            ]
            assert set(agreeing(known, turns, step.rows)) <= set(allowed), step
            assert len(step.rows) <= {1: 1, 2: 2}.get(step.level, len(turns))
            known = allowed


@pytest.mark.thorough
@each_board
def test_a_steps_words_are_true_and_are_enough_to_prove_it(rules):
    codes = every_code(rules)
    for turns, steps in positions(rules):
        fit = fitting(rules, turns)
        for step in steps:
            check_figures(str(step), turns)
            assert obeying(fit, phrases.state(IN_ENGLISH, step.conclusion)) == fit
            first, *lines = lines_of([step], turns, IN_ENGLISH)
            if lines:
                assert not obeying(fit, first.headline)
                for link in lines[:-2]:
                    check_line(link, turns, codes)
                check_clash(lines[-2], turns, codes)
            else:
                assert not first.recital or obeying(fit, first.recital) == fit
                check_line(first, turns, codes)


def check_line(line, turns, codes):
    given = agreeing(codes, turns, line.lit)
    given = obeying(given, line.recital) if line.recital else given
    assert obeying(given, line.headline) == given, line


def check_clash(line, turns, codes):
    given = obeying(codes, line.recital)
    assert not agreeing(given, turns, line.lit)
    if would := re.search(
        r"would earn (at least |at most )?(.*), but it earned (.*)\.", line.words
    ):
        [(guess, earned)] = (turns[number - 1] for number in line.lit)
        assert len(set(count_in(would[3], earned))) == 1
        for code in given:
            said, real = count_in(would[2], score(code, guess))
            assert real >= said if would[1] == "at least " else real <= said


@pytest.mark.thorough
@each_board
def test_a_line_has_a_sentence_or_two_and_recites_nothing(rules):
    for turns, steps in positions(rules):
        for line in lines_of(steps, turns, IN_ENGLISH):
            argument = line.words.partition(" The same goes for")[0]
            assert 1 <= argument.count(".") <= 2, argument
            assert "We know" not in argument


@pytest.mark.thorough
@each_board
def test_a_line_that_counts_all_marks_crosses_out_only_colors_that_are_absent(rules):
    for turns, steps in positions(rules):
        for line in lines_of(steps, turns, IN_ENGLISH):
            if not re.search("black|white|right|wrong", line.words):
                known = line.ghost or line.known
                crossed = [turns[n - 1].guess[p] for n in line.crossed for p in line.crossed[n]]
                assert not any(known.most[color] for color in crossed), line


def rows(written):
    return [Turn(from_keys(row[:4]), Feedback(int(row[5]), int(row[6]))) for row in written.split()]


def test_suppositions_that_give_a_row_too_many_marks_and_too_few_are_two_steps():
    turns = rows("1234:02 3456:30")
    lines = lines_of(reason_out(Rules(), turns), turns, IN_ENGLISH)
    assert {line.headline for line in lines} >= {
        "There is no orange or purple in place 1 or 2.",
        "There is no red or yellow in place 3 or 4.",
    }


def line_with(words, written):
    lines = lines_of(reason_out(Rules(), rows(written)), rows(written), IN_ENGLISH)
    return next(line for line in lines if words in line.words)


def test_a_comparison_of_colors_says_why_the_extra_peg_earned_nothing():
    line = line_with("have the same colors", "1123:02 2445:30 6312:02")
    assert line.words == (
        "Rows 1 and 3 have the same colors, except that row 1 has one red peg more, and row 3 has "
        "one purple peg more. The code has at most one red peg, so row 1 gained no mark by that, "
        "and since both earned as many, neither did row 3."
    )
    assert line.lit == {1: {0, 1}, 3: {0, 2}}


def test_a_clash_lights_the_pegs_that_its_words_count():
    line = line_with("share one purple peg and one orange", "1122:11 1344:00 5263:11 4615:10")
    assert (line.lit, line.crossed) == ({4: {1, 3}}, {4: set()})


def test_steps_with_the_same_argument_are_one():
    turns = rows("3342:02 6124:20 5134:20")
    lines = lines_of(reason_out(Rules(), turns)[1:2], turns, IN_ENGLISH)
    assert [line.headline for line in lines] == [
        "Suppose that place 3 is red.",
        "Then there is no yellow.",
        "Then there is no green.",
        "That cannot be.",
        "There is no red, orange or purple in place 3.",
    ]
    assert lines[-1].words.endswith("The same goes for orange and purple.")
    assert (lines[1].known.settled[2], lines[1].ghost.settled[2]) == (None, 0)
    assert lines[1].crossed == {2: {2}}


@pytest.mark.parametrize(
    ("written", "conclusion"),
    [
        ("1122:11 3344:02", "There is no orange or purple."),
        ("3426:11 3351:30", "The code has green in place 1."),
        ("3536:02 1265:10", "The code has at least one green peg."),
        ("6524:10 4545:11", "There is no yellow or purple."),
    ],
)
def test_two_rows_that_are_unlike_need_no_supposition(written, conclusion):
    steps = reason_out(Rules(), rows(written))
    assert any(str(step).startswith(conclusion) for step in steps if step.level == 2)


@pytest.mark.thorough
def test_the_boards_above_use_every_technique_and_level():
    steps = [step for rules in BOARDS for _, steps in positions(rules) for step in steps]
    assert {step.technique for step in steps} == set(Technique)
    assert {step.level for step in steps} == {1, 2, 3, 4}


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("preset", "games", "share"),
    [("Classic", 60, 0.98), ("Super", 8, 0.95), ("Bulls and Cows", 12, 0.95)],
)
def test_the_steps_explain_nearly_all_that_can_be_known(preset, games, share):
    explained, facts = reach_of_reasons(PRESETS[preset], random.Random(1), games)
    assert share <= explained / facts <= 1


def test_a_worked_example():
    turns = [Turn(from_keys("1122"), (0, 0)), Turn(from_keys("1233"), (0, 1))]
    first, second, third = reason_out(Rules(), turns)
    assert str(first) == "There is no red or yellow. Row 1 earned no marks."
    assert str(second).startswith(
        "The code has exactly one green peg. We know that there is no red"
    )
    assert str(third).startswith("There is no green in place 3 or 4. Row 2 earned no black marks.")
    assert third.counts[2] == (1, 1)


def test_marks_that_no_code_earns_get_no_reasons():
    with pytest.raises(Contradiction):
        reason_out(Rules(), [Turn((0, 0, 0, 0), (0, 0)), Turn((0, 0, 0, 0), (1, 0))])


def test_the_largest_board_has_true_steps():
    rules, rng = Rules(8, 10, 20), random.Random(1)
    secret = rules.random_code(rng)
    turns = marked(secret, [rules.random_code(rng) for _ in range(20)])
    steps = reason_out(rules, turns)
    assert steps
    assert all(obeying([secret], phrases.state(IN_ENGLISH, step.conclusion)) for step in steps)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS.keys())
def test_a_puzzle_is_reasoned_to_its_end_by_steps_of_its_level(rules, level):
    for seed in range(2 if rules.pegs == 5 else 5):
        turns = make_puzzle(rules, random.Random(seed), level=level)
        steps = reason_out(rules, turns)
        [code] = fitting(rules, turns)
        assert steps[-1].places == tuple(frozenset([peg]) for peg in code)
        assert max(step.level for step in steps) == level


@pytest.mark.parametrize(("rules", "level"), [(Rules(), 4), (Rules(2, 2, repeats=False), 3)])
def test_a_level_that_a_board_cannot_have_is_refused(rules, level):
    with pytest.raises(InvalidRules, match="evel"):
        make_puzzle(rules, random.Random(0), level=level)
