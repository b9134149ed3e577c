import pickle
import random
import unicodedata
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import (
    COLORS,
    PRESETS,
    SPELLINGS,
    InvalidCode,
    InvalidRules,
    Rules,
    from_keys,
    to_keys,
    to_names,
)


def test_presets():
    assert dict(PRESETS) == {
        "Classic": Rules(4, 6, 10, True),
        "Four colors": Rules(4, 4, 10, True),
        "Super": Rules(5, 8, 12, True),
        "Bulls and Cows": Rules(4, 10, 10, False),
        "Junior": Rules(3, 4, 8, True),
    }
    assert Rules().name == "Classic"
    assert Rules(rounds=9).name == "Custom"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"pegs": 1}, "Pegs .* 2 to 8"),
        ({"pegs": 9}, "Pegs .* 2 to 8"),
        ({"pegs": "4"}, "whole number"),
        ({"colors": 1}, "Colors .* 2 to 10"),
        ({"colors": 11}, "Colors .* 2 to 10"),
        ({"rounds": 0}, "Rounds .* 1 to 20"),
        ({"rounds": 21}, "Rounds .* 1 to 20"),
        ({"rounds": True}, "whole number"),
        ({"repeats": "no"}, "true or false"),
        ({"pegs": 5, "colors": 4, "repeats": False}, "5 pegs need at least 5 colors"),
    ],
)
def test_impossible_rules(setting, message):
    with pytest.raises(InvalidRules, match=message):
        Rules(**setting)


@pytest.mark.parametrize(
    "typed",
    [
        "1334",
        " 1 3 3 4\r\n",
        "1-3-3-4",
        "13 34",
        "r g g b",
        "RGGB",
        "r3g4",
        "Red - Green - Green - Blue",
        "red,green,green,blue",
        "red; green; green; blue.",
        "red, green, green, and blue",
        "RedGreenGreenBlue",
        "red/g/3/BLUE",
        "red\u00a0green\u2009green\u3000blue",
        "red–green—green−blue",
        "\ufeff13\u200b34",
        "１３３４",
        "１，３、３，４",
        "ＲＧＧＢ",
        "١٣٣٤",
        "[1, 3, 3, 4]",
        "“1334”",
        "1\t3\t3\t4",
        "red gg blue",
        "🔴🟢🟢🔵",
        "🟥 🟩 🟩 🟦",
        "❤\ufe0f💚💚💙",
        "🔺green 3🔷",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert Rules().parse(typed) == (0, 2, 2, 3)


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("pink green pink pink", "9399"),
        ("Grey, gray, brown, violet", "0086"),
        ("light blue, Sky-Blue, blue, teal", "7747"),
        ("whitegoldbeigeaqua", "0287"),
        ("🔴🟡🟢🔵", "1234"),
        ("🟠🟣🟤⚪\ufe0f", "5680"),
        ("🩵🩷🩶🤎", "7908"),
    ],
)
def test_colors_as_people_name_them(typed, keys):
    assert to_keys(Rules(colors=10).parse(typed)) == keys


def test_spellings_are_read_back_beside_each_other():
    rules = Rules(pegs=2, colors=10)
    for (one, first), (other, second) in product(SPELLINGS.items(), repeat=2):
        assert rules.parse(one + other) == rules.parse(f"{one} {other}") == (first, second)


def test_an_emoji_stands_for_the_color_in_its_unicode_name():
    words = {"BROWN": "tan", "WHITE": "silver"} | {c.name.upper(): c.name for c in COLORS}
    named = [
        (words[word], COLORS[peg].name)
        for emoji, peg in SPELLINGS.items()
        if len(emoji) == 1
        for word in unicodedata.name(emoji, "").split()
        if word in words
    ]
    assert len(named) > 30
    assert [pair for pair in named if pair[0] != pair[1]] == []


@pytest.mark.parametrize("typed", ["1290", "1 2 9 10", "r y m s"])
def test_the_tenth_color(typed):
    assert Rules(colors=10).parse(typed) == (0, 1, 8, 9)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Too few pegs: a code has 4, not 0"),
        ("123", "Too few pegs: a code has 4, not 3"),
        ("12345", "Too many pegs: a code has 4, not 5"),
        ("red wood red red", "“wood” .* has red, yellow, green, blue, orange and purple.$"),
        ("red boy", "“boy” is not a color"),
        ("red blue grey", r"Silver \(0\) is not in this game"),
        ("🔴⚫🟢🔵", "is not a color"),
        ("reds red red", "“reds” is not a color"),
        ("black red red red", "“black” is not a color"),
        ("12?34", r"“\?” is not a color"),
        ("12\x0034", "“\ufffd” is not a color"),
        ("z" * 100, "“z{20}…” is not a color"),
        ("1237", r"Cyan \(7\) is not in this game: .* purple \(6\)"),
        ("red red red silver", r"Silver \(0\) is not in this game"),
        ("1" * 201, "limit is 200 characters"),
    ],
)
def test_a_refusal_names_its_cause(typed, message):
    with pytest.raises(InvalidCode, match=message):
        Rules().parse(typed)


def test_the_ban_on_repeats_names_the_color():
    with pytest.raises(ValueError, match="Green repeats"):
        Rules(repeats=False).parse("1334")


@pytest.mark.parametrize("code", [(0, 0, 0, -1), (0, 0, 0, 10), "1234", (0, 0, 0, 1.0)])
def test_only_indexes_are_pegs(code):
    with pytest.raises(InvalidCode, match="is not a color"):
        Rules().check(code)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(0, 9), min_size=2, max_size=8).map(tuple))
def test_what_is_written_reads_back(code):
    rules = Rules(pegs=len(code), colors=10)
    assert rules.parse(to_names(code)) == rules.parse(to_keys(code)) == code
    assert from_keys(to_keys(code)) == code


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.text() | st.text("1234rgb ,"))
def test_any_text_gives_a_code_or_a_printable_reason(typed):
    try:
        outcome = to_keys(Rules().parse(typed))
    except InvalidCode as error:
        outcome = str(error)
    assert outcome.isprintable()


@pytest.mark.parametrize(("repeats", "codes"), [(True, 9), (False, 6)])
def test_random_codes_are_even(repeats, codes):
    rules, rng = Rules(2, 3, repeats=repeats), random.Random(1)
    drawn = Counter(rules.check(rules.random_code(rng)) for _ in range(1000 * codes))
    assert len(drawn) == codes
    assert all(880 < count < 1120 for count in drawn.values())


def test_an_error_carries_a_code_and_its_values():
    with pytest.raises(InvalidCode) as raised:
        Rules().parse("123")
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.code == "wrong_length"
    assert error.params == {"pegs": 4, "given": 3}
    assert str(error) == str(raised.value)
    assert str(InvalidCode("{as} written")) == "{as} written"
