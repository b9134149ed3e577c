"""A paste is read rightly, or refused with its cause."""

import csv
import io
import random
from itertools import pairwise

import pytest
from django.utils import translation

from games.coach.pasting import read_paste
from games.engine import COLORS, MastermindError, Rules, Turn, describe_turn, score, to_keys
from games.engine.turns import write_turn
from tests.helpers import soup, text


def paste(visitor, rows, path="/analysis/", language="en", **fields):
    return visitor.post(path, {"rows": rows} | fields, headers={"Accept-Language": language})


def turns_on(page):
    return " ".join(each["value"] for each in soup(page).select("#position [name=turn]"))


@pytest.mark.parametrize(
    "line",
    [
        "1122 2 1",
        "1122-2-1",
        "1122: 21",
        "1 1 2 2  2 1",
        "3. 1122 (2, 1)",
        "Guess: 1122 2/1",
        "* 1122 2 1",
        "1122 BBW",
        "1122 B B W",
        "rryy bwb",
        "R R Y Y | B B W",
        "1122 2B1W",
        "1122 1w 2b",
        "1122 black: 2, white: 1",
        "1122 RRW",
        "1122 → 2 bulls and 1 cow",
        "1122 ⚫⚫⚪·",
        "1122 🔴🔴⚪",
        "1122 ❤️❤️🤍",
        "🔴🔴🟡🟡 🔴🔴⚪",
        "1122 ++-",
        "1122 +2 -1",
        "１１２２　２　１\u200b",
        "١١٢٢ ٢ ١",
        "red red yellow yellow, 2 black, 1 white",
        "Guess 3: red, red, yellow, yellow. 2 black, 1 white.",
        '"1122","2","1"',
        "1122,2,1,",
        "1122.0,2.0,1.0",
        "1122;2,0;1,0",
        "sep=;\n1122;2;1",
        "```text\n1122 2 1\n```",
        "My game of 2026-12-30\n1122 2 1\nWhat is the code?",
        "Guess,Black,White\n,,\n1122,2,1\n,,",
        "Guess\tWhite\tBlack\n1122\t1\t2",
        "Guess White Black\n1122 1 2",
        "Guess;Wrong place;Right place\n1122;1;2",
        "Cows and Bulls\n1122 2 1",
        "| # | Guess | B | W |\n|---|---|---|---|\n| 1 | 1122 | 2 | 1 |",
        "Row,P1,P2,P3,P4,Black,White\n1,1,1,2,2,2,1",
        "P1,P2,P3,P4,B/W\n1,1,2,2,2,1",
        "Guess of the day Black White\n1 1 2 2 2 1",
        "Guess\t⚫\t⚪\n1122\t2\t1",
        "+------+---+---+\n| 1122 | 2 | 1 |\n+------+---+---+",
        "┌──────┬───┬───┐\n│ 1122 │ 2 │ 1 │",
        "[31/12/2026, 12:01] Sam: 1122 2 1",
        "12/31/26, 9:01 PM - Sam: 1122 2 1",
        "Guess the code\n31 December 2026\n1122 2 1",
        "1122 2⚫ 1⚪",
        "1️⃣1️⃣2️⃣2️⃣ ⚫⚫⚪",
        "Versuch 1 1122 2 1",
        "1122 +2 –1",
        "1122 -> ++-",
        "1122 2 1!",
        "1122 2 black pegs, 1 white peg",
        "١١٢٢؛٢؛١",
    ],
)
def test_a_row_as_people_write_it(guest, line):
    assert turns_on(paste(guest, f"{line}\r\n")) == "1122-2-1"


@pytest.mark.parametrize("line", ["1122 0 0", "1122 none", "1122 0", "1122 ····"])
def test_a_row_with_no_marks(guest, line):
    assert turns_on(paste(guest, line)) == "1122-0-0"


RIDDLE = """Crack the code
723 – one digit is right and in its place
156 two numbers are correct but wrongly placed
048 nothing is correct
682: One number is correct and well placed.
206 - Two digits are right but both are in the wrong place
738 All digits are wrong"""


@pytest.mark.parametrize(
    ("rows", "turns", "board"),
    [
        ("1\t1234\t0\t2\n2\t5678\t1\t0", "1234-0-2 5678-1-0", "4 pegs, 10 digits"),
        ("#|Guess|B|W\n1|1234|0|2\n2|5678|1|0", "1234-0-2 5678-1-0", "4 pegs, 10 digits"),
        ("2 3344 1 0\n1 1122 0 1", "1122-0-1 3344-1-0", "4 pegs, 6 colors"),
        ("1234 0A0B\n9567 3B\n5123 1A", "1234-0-0 9567-0-3 5123-1-0", "4 pegs, 10 digits"),
        ("1256 +2 -0", "1256-2-0", "4 pegs, 6 colors"),
        ("RRYY +-\nGGBB --\nRGBY -", "1122-1-1 3344-0-2 1342-0-1", "4 pegs, 6 colors"),
        ("9285 0 1", "9285-0-1", "4 pegs, 10 digits"),
        ("red cyan tan red blue, 1 0", "17814-1-0", "5 pegs, 8 colors"),
        (",p1,p2,p3,black,white\n0,1,1,2,1,0\n1,3,3,4,0,2", "112-1-0 334-0-2", "3 pegs"),
        ("  p1 p2 p3 black white\n0 1 1 2 1 0\n1 3 3 4 0 2", "112-1-0 334-0-2", "3 pegs"),
        ("Guess,A,B,C,Black,White\n1,1,1,2,1,0\n2,3,3,4,0,2", "112-1-0 334-0-2", "3 pegs"),
        ("1.0000 1 0", "0000-1-0", "4 pegs, 10 digits"),
        ("1122;1,0", "1122-1-0", "4 pegs, 6 colors"),
        ("2026-1-2\n1122-1-0", "2026-1-2 1122-1-0", "4 pegs, 10 digits"),
        (RIDDLE, "723-1-0 156-0-2 048-0-0 682-1-0 206-0-2 738-0-0", "3 pegs, 10 digits"),
    ],
)
def test_rows_bring_their_board_and_the_page_says_so(guest, rows, turns, board):
    page = paste(guest, rows)
    assert turns_on(page) == turns
    assert f"Read {len(turns.split())} row" in text(page, "#read-as")
    assert board in text(page, "#read-as")
    assert board in text(page, "#rules-name")
    assert soup(page).select_one("#rows").text == rows


def test_the_page_names_what_it_left_out(guest):
    said = text(paste(guest, "Monday\n\nRow,Guess,Black,White\n1,1122,1,0\nThe end"), "#read-as")
    assert "taken for the row’s number." in said
    assert said.endswith("Lines skipped: 1, 3, 5.")


def test_the_page_says_which_bare_count_it_took_for_black(guest):
    assert "black first, then white" in text(paste(guest, "1122 1 0"), "#read-as")
    assert "white first, then black" in text(paste(guest, "Guess W B\n1122 1 0"), "#read-as")
    assert "first" not in text(paste(guest, "1122 1 white"), "#read-as")


def read(rows, language="en"):
    """The rows, or the code of the refusal."""
    with translation.override(language):
        try:
            return " ".join(map(write_turn, read_paste(Rules(), rows).turns))
        except MastermindError as error:
            return error.code


@pytest.mark.parametrize(
    ("language", "header", "gap"),
    [
        ("en", "Guess\tWhite\tBlack\nGame 1", "\t"),
        ("en", "Guess\tWhite\tBlack\n\tpegs\tpegs", "\t"),
        ("en", "Bulls and cows\nGuess Cows Bulls", " "),
        ("en", "Guess   White (color only)   Black (color and place)", " "),
        ("en", "Guess\tWhite and black", "\t"),
        ("en", "Guess\tCows and bulls", "\t"),
        ("en", "Guess  Misplaced  Correct", " "),
        ("en", "Guess  Near  Exact", " "),
        ("en", "Guess\t⚪\t⚫", "\t"),
        ("en", "Versuch Weiß Schwarz", " "),
        ("es", "Intento, blancas y negras", " "),
        ("fr", "Essai Blancs Rouges", " "),
        ("de", "Versuch Weiß Rot", " "),
        ("zh-hans", "猜测 白子 黑子", " "),
        ("ar", "التخمين الأبيض الأسود", " "),
        ("ar", "التخمين،الأبيض،الأسود", "،"),
    ],
)
def test_a_header_that_puts_white_first_is_obeyed(language, header, gap):
    rows = "1122 1 0\n3344 0 2".replace(" ", gap)
    assert read(f"{header}\n{rows}", language) == "1122-0-1 3344-2-0"


@pytest.mark.parametrize("marks", ["White Black", "W B"])
def test_the_letters_of_the_pegs_columns_are_no_marks(marks):
    assert read(f"A B C D {marks}\n1 1 2 2 1 0\n3 3 4 4 0 2") == "1122-0-1 3344-2-0"


@pytest.mark.parametrize(
    ("language", "rows", "cause"),
    [
        ("fr", "1122 RBB\n3344 BB\n5566 R", "unclear_mark"),
        ("fr", "1122 1R\n3344 2B", "unclear_mark"),
        ("es", "1122 RB", "unclear_mark"),
        ("en", "1122 RB", "unclear_mark"),
        ("en", "1122 ⚫\n3344 🔴", "mixed_notations"),
        ("en", "1122 1C\n3344 1W", "mixed_notations"),
        ("en", 'Guess\t"White\npegs"\t"Black\npegs"\n1122\t1\t0', "unclear_header"),
        ("en", "Guess Black White\nGuess White Black\n1122 1 0", "unclear_header"),
        ("en", "1122 1 0\n(white first, then black)", "unclear_header"),
        ("en", "Colors: red green blue white black\n1122 1 0", "unclear_header"),
        ("en", "P1 P2 P3 P4 Black White Total\n1 1 2 2 1 0 1\n3 3 4 4 0 2 2", "unclear_header"),
        ("fr", "Essai mal placés / bien placés\n1122 1 0", "unclear_header"),
        ("fr", "Essai;B;R\n1122;1;0", "unclear_header"),
        ("en", "1. 1122 1 0\n2. 3344 0 2\n3. 153 1 2 hmm", "unclear_row"),
        ("en", "1122 1 0\n3344 0 2\nlast one 1536 1 2!", "unclear_row"),
        ("en", "1122 1 0\n3344 0 2\nFinally 1536 4 0 🎉", "unclear_row"),
        ("en", "1122 1 0\n3344 0 2\nthen 1536 1 2 😀", "unclear_row"),
        ("en", "I tried 1122 1 0 first\n3344 0 2\n5566 0 1", "unclear_row"),
        ("en", "RRYY BW\nGGBB W\nthen RGBY BW lol", "unclear_row"),
        ("en", "RRYY BW\nGGBB W\nRGB -", "unclear_minus"),
        ("en", "red red blue blue 1 0\ngreen gren red red 1 black!", "not_a_color"),
        ("en", "Nothing is correct in 738\n682 One number is right and in place", "unclear_row"),
        ("zh-hans", "第一次 1234 1A2B", "unclear_row"),
        ("en", "Played: 2026/1/2\n1122 1 0\n3344 0 2", "date"),
        ("en", "Date: 2026-1-2\n1122-1-0", "date"),
        ("zh-hans", "日期：2026/1/2\n1122 1 0", "date"),
        ("en", "1 2 3 0 1\n2 4 5 1 0\n3 6 1 0 2", "unclear_guess"),
        ("en", "1,122\t1\t0\n2,233\t0\t1\n3,344\t0\t1", "unclear_guess"),
        ("en", "1,122\t1\t0\n3,344\t0\t1", "unclear_guess"),
        ("en", ",p1,p2,p3,black,white\n0,1,1,2,1,0\n4,3,3,4,0,2", "row_numbers"),
    ],
)
def test_what_could_be_misread_is_refused(language, rows, cause):
    assert read(rows, language) == cause


@pytest.mark.parametrize("end", ["1233-0", "1233-0-1)", "12"])
def test_a_link_with_a_damaged_row_says_so_and_keeps_the_rows_before(guest, end):
    page = guest.get(f"/analysis/?position=4x6x10.1122-0-0.{end}")
    assert "broken or cut short" in text(page)
    assert turns_on(page) == "1122-0-0"


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (" ", "at least one row"),
        ("1122 3 2", "Line 1: A guess earns 4 marks at most."),
        ("682 1 0\n61 0 1", "Line 2: Too few pegs"),
        ("1122 -", "Line 1: A minus may mean"),
        ("1122 BW\n3344 --", "Line 2: A minus may mean"),
        ("123 1 0; 456 0 1", "several rows"),
        ("red _ blue green 1 1", "has a blank"),
        ("1122,1,0\n3344,,2", "Line 2: This row has a blank"),
        ("red - blue green 1 1", "Line 1: Write the guess"),
        ("red purpel blue green 1 0\nred red red red 1 0", "Line 1: “purpel” is not a color"),
        ("1122\n1 0\n3344\n0 1", "Line 1: A guess and its marks belong on the same line"),
        ("1122 1 0\n\n1234", "Line 3: A guess and its marks"),
        ("1122 1 0\nSecret: 1356", "If this line is not a row of the game, remove it."),
        ('[{"code": "1122", "black": 1, "white": 0}]', "JSON"),
        ("9567 3B", "“B” may mean either mark"),
        ("1122 1 0\n3344 BW", "Line 2: Write all rows in the same way"),
        ("1122 1 0\nSecond game\n3344 1 0", "Line 2: "),
        ("723 one digit is rihgt and in its place\n048 nothing is correct", "Line 1: Write the"),
        ("Guess,Correct digits,Correct places\n1122,2,1", "Line 1: Name the last two columns"),
        ("1 234 0 2\n5 678 1 0", "do not count up"),
        ("1 1 2 2 3 1 0", "not clear where each guess begins"),
        ("1122 1 0\n" * 21, "Line 21: A position has 20 rows at most"),
        ("<b>" * 300, "100 lines at most"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause_and_nothing_is_lost(guest, rows, words):
    page = paste(guest, rows, turn=["1122-0-0", "1233-0-1"], keep=0)
    assert page.status_code == 422
    assert words in text(page, "#paste .error")
    assert soup(page).select_one("#rows").text.strip() == rows.strip()
    assert turns_on(page) == "1122-0-0 1233-0-1"


def test_a_riddle_in_other_words_is_not_told_of_black_and_white(guest):
    said = text(paste(guest, "723 a single hit, spot on"), "#paste .error")
    assert "1122 1 0" in said
    assert "black" not in said
    assert "white" not in said


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "zh-hans", "ar"])
def test_twelve_of_our_own_sentences_can_be_pasted_in_every_language(guest, language):
    turns = [write_turn(turn) for turn in random_game(random.Random(1), Rules(5, 8), 12)]
    query, headers = {"pegs": 5, "colors": 8, "turn": turns}, {"Accept-Language": language}
    said = soup(guest.get("/analysis/", query, headers=headers)).select("[data-code] p")
    page = paste(guest, "\n".join(p.text for p in said), language=language)
    assert turns_on(page).split() == turns
    assert soup(page).select_one("#paste form")["method"] == "post"


@pytest.mark.parametrize(
    ("language", "marks"),
    [
        ("es", "1 negra, 2 blancas"),
        ("es", "NBB"),
        ("fr", "1 noir 2 blancs"),
        ("fr", "2 blanches et 1 noire"),
        ("fr", "BWW"),
        ("de", "1 schwarze 2 weiße"),
        ("de", "1S 2W"),
        ("zh-hans", "1黑2白"),
        ("ar", "1 سوداء 2 بيضاء"),
    ],
)
def test_marks_can_be_named_in_the_pages_language(guest, language, marks):
    assert turns_on(paste(guest, f"1122 {marks}", language=language)) == "1122-1-2"


def test_b_is_unclear_where_it_is_the_initial_of_white(guest):
    assert paste(guest, "1122 BB", language="fr").status_code == 422


def test_a_real_board_keeps_its_rows_and_a_paste_can_be_mended(guest):
    three = ["1122-0-0", "3344-1-0", "3556-1-1"]
    page = paste(guest, "6536 0 2", "/assistant/", turn=three)
    assert turns_on(page).split() == [*three, "6536-0-2"]
    keep = soup(page).select_one("#paste [name=keep]")["value"]
    mended = paste(guest, "6535 0 2", "/assistant/", turn=turns_on(page).split(), keep=keep)
    assert turns_on(mended).split() == [*three, "6535-0-2"]
    refused = paste(guest, "6535 0 x", "/assistant/", turn=turns_on(page).split(), keep=keep)
    assert soup(refused).select_one("#paste [name=keep]")["value"] == keep
    again = paste(guest, "1122 0 0\n3344 1 0\n3556 1 1\n6666 1 0", "/assistant/", turn=three)
    assert turns_on(again).split() == [*three, "6666-1-0"]
    assert "Too few pegs" in text(paste(guest, "123 1 0", "/assistant/", turn=three), "#paste")


def random_game(rng, rules, rows):
    secret, turns = rules.random_code(rng), []
    while len(turns) < rows:
        if (guess := rules.random_code(rng)) != secret:
            turns.append(Turn(guess, score(secret, guess)))
    return turns


EMOJI = "🔴🟡🟢🔵🟠🟣🩵🟤🩷⚪"
# Each gives the cells of a guess, or of its marks.
GUESSES = [
    lambda code: [to_keys(code)],
    lambda code: [" ".join(to_keys(code))],
    lambda code: list(to_keys(code)),
    lambda code: ["".join(COLORS[peg].name[0].upper() for peg in code)],
    lambda code: [COLORS[peg].name for peg in code],
    lambda code: [", ".join(COLORS[peg].name for peg in code)],
    lambda code: ["".join(EMOJI[peg] for peg in code)],
]
MARKS = [
    lambda black, white: [str(black), str(white)],
    lambda black, white: [f"{black}.0", f"{white}.0"],
    lambda black, white: [f"({black}, {white})"],
    lambda black, white: [f"{black}A{white}B"],
    lambda black, white: [f"{black} black", f"{white} white"],
    lambda black, white: [f"{white} cows and {black} bulls"],
    lambda black, white: [f"+{black} -{white}"],
    lambda black, white: ["B" * black + "W" * white or "none"],
    lambda black, white: ["⚫" * black + "⚪" * white or "none"],
    lambda black, white: ["🔴" * black + "⚪" * white or "none"],
]
NUMBERS = [lambda n: [], lambda n: [str(n)], lambda n: [f"{n}."], lambda n: [f"Guess {n}:"]]
TITLES = [[], [["My game"]], [["Mastermind, 12 March"], []]]
STRAY_TOKENS = ["7", "0", "42", "1234", "oops", "red", "_", "?", "🟢", "x"]


def as_saved(table, delimiter):
    if delimiter == " ":
        return "\n".join(map(" ".join, table))
    file, width = io.StringIO(), max(map(len, table))
    csv.writer(file, delimiter=delimiter).writerows(r + [""] * (width - len(r)) for r in table)
    return file.getvalue()


def random_pastes(count):
    rng = random.Random(31)
    for _ in range(count):
        rules = rng.choice([Rules(3, 4), Rules(), Rules(5, 8), Rules(4, 10), Rules(8, 10)])
        turns = random_game(rng, rules, rng.randint(3, 8))
        number, guess, marks = (rng.choice(each) for each in (NUMBERS, GUESSES, MARKS))
        rows = [number(n) + guess(t.guess) + marks(*t.feedback) for n, t in enumerate(turns, 1)]
        if rng.random() < 0.1:
            rows = [[describe_turn(n, turn)] for n, turn in enumerate(turns, 1)]
        yield rng, rules, turns, rng.choice(TITLES), rows, rng.choice(" ,;\t|")


def counts_by_one(turns):
    """Then digits that stand apart could be row numbers, and the paste is rightly refused."""
    firsts = [int(to_keys(turn.guess)[0]) for turn in turns]
    return {b - a for a, b in pairwise(firsts)} in ({1}, {-1})


def test_random_games_in_every_notation_come_back_as_they_were():
    for _, rules, turns, titles, rows, delimiter in random_pastes(500):
        written = as_saved(titles + rows, delimiter)
        if not counts_by_one(turns):
            assert list(read_paste(rules, written).turns) == turns, written


@pytest.mark.thorough
def test_with_a_token_added_they_are_the_same_or_refused():
    refused = 0
    for rng, rules, turns, titles, rows, delimiter in random_pastes(800):
        row = rng.choice(rows)
        row.insert(rng.randint(0, len(row)), rng.choice(STRAY_TOKENS))
        written = as_saved(titles + rows, delimiter)
        try:
            assert list(read_paste(rules, written).turns) == turns, written
        except MastermindError:
            refused += 1
    assert refused > 600
