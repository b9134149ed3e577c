"""The analysis board in a player's own colors, and in plain digits."""

import random
import re
from urllib.parse import urlencode

import pytest
from django.utils.translation import override

from games.engine import Rules
from games.solver.reasons.lines import lines_of
from games.web import solving
from games.web.wording.digits import REWORDED, reworded
from games.web.wording.formats import TRANSLATED
from games.web.wording.palettes import DIGITS, using_palette
from tests.helpers import link, soup, text
from tests.languages.catalogs import catalog
from tests.solver.plain import marked

SET = "black,white,red,green,blue,yellow"
LOCK = "682 1A0B\n614 0A1B\n206 0A2B\n738 0A0B\n780 0A1B"


def spoken(page):
    return [row.text for row in soup(page).select(".board [data-code] > .unseen")]


def colors(page):
    return [each["data-name"] for each in soup(page).select("#palette .peg")]


def paste(visitor, rows, palette=SET, **options):
    return visitor.post("/analysis/", {"rows": rows, "palette": palette}, **options)


def test_the_board_is_drawn_and_spoken_in_the_set(guest):
    page = guest.get("/analysis/", {"palette": "Black, white,red,empty", "turn": "1142-0-0"})
    assert colors(page) == ["black", "white", "red", "blank"]
    assert spoken(page) == ["Guess 1: black, black, blank, white. 0 black, 0 white."]
    assert [peg["class"] for peg in soup(page).select("[data-code] .code i")] == [
        ["c-black"],
        ["c-black"],
        ["c-blank"],
        ["c-white"],
    ]
    assert text(page, "#known") == "There is no black, white or blank. The code has red."
    # No cache may hand this set to the next page.
    ours = guest.get("/analysis/", {"colors": 4, "turn": "1142-0-0"})
    assert spoken(ours) == ["Guess 1: red, red, blue, yellow. 0 black, 0 white."]


@pytest.mark.parametrize(
    "row",
    [
        "black white red black 1 2",
        "black, white, red, black. 1 black, 2 white.",
        "Guess 1: black, white, red, black. 1 black, 2 white.",
        "black white red black BWW",
        "⚫⚪🔴⚫ ⚫⚪⚪",
        "1231 1 2",
    ],
)
def test_a_paste_tells_black_pegs_from_black_marks(guest, row):
    assert spoken(paste(guest, row)) == ["Guess 1: black, white, red, black. 1 black, 2 white."]


@pytest.mark.parametrize(
    ("language", "row"),
    [
        ("es", "negro, blanca, rojo y negro 1 2"),
        ("fr", "noir blanc rouge noir 1 2"),
        ("de", "schwarz weiß rot schwarz 1 2"),
        ("zh-hans", "黑白红黑 1 2"),
        ("ar", "أسود أبيض أحمر أسود 1 2"),
    ],
)
def test_a_paste_names_them_in_the_pages_language(guest, language, row):
    page = paste(guest, row, headers={"Accept-Language": language})
    assert soup(page).select_one("[name=turn]")["value"] == "1231-1-2"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("BWRG 1 2", "“B” could be black or blue"),
        ("black orange red red 1 0", "Orange (7) is not"),
        ("1127 1 0", "Orange (7) is not"),
    ],
)
def test_a_paste_that_does_not_suit_the_set_is_refused(guest, row, cause):
    page = paste(guest, row)
    assert (page.status_code, cause in text(page, "#pasted")) == (422, True)


@pytest.mark.parametrize(
    ("palette", "cause"),
    [("red,mauve", "no pegs called “mauve”"), ("red,Red", "“Red” twice"), ("red", "2 to 10")],
)
def test_a_set_that_cannot_be_is_refused(guest, palette, cause):
    page = guest.get("/analysis/", {"palette": palette})
    assert (page.status_code, cause in text(page, "#notice")) == (422, True)


def test_every_address_of_the_page_keeps_the_set(guest, stranger):
    page = paste(guest, "black black white white 1 0")
    links = [each["href"] for each in soup(page).select("main a[href^='/analysis/']")]
    shared = soup(guest.get(link(page, "Share"))).select_one("#shared")["value"]
    assert len(links) > 5
    for address in [*links, shared]:
        assert ",".join(colors(stranger.get(address.partition("#")[0]))) == SET


def test_a_picked_set_is_remembered_for_a_bare_address_only(guest):
    picked = {"use": "colors", "set": ["red", "yellow", "black", "white", "blank"]}
    guest.get("/analysis/", picked)
    for address in ("/analysis/", "/assistant/"):
        assert colors(guest.get(address)) == picked["set"]
    assert colors(guest.get("/analysis/?position=4x4x10")) == ["red", "yellow", "green", "blue"]
    guest.get("/analysis/", {"palette": SET})
    assert colors(guest.get("/analysis/")) == picked["set"]


def test_rows_keep_their_colors_when_the_set_changes(guest):
    def pick(*names):
        return guest.get("/analysis/", {"turn": "1346-1-0", "use": "1", "set": names}, follow=True)

    smaller = pick("red", "green", "blue", "purple")
    assert spoken(smaller) == ["Guess 1: red, green, blue, purple. 1 black, 0 white."]
    replaced = pick("red", "yellow", "green", "blue", "orange", "black")
    assert spoken(replaced) == ["Guess 1: red, green, blue, black. 1 black, 0 white."]
    refused = pick("red", "yellow", "green", "blue")
    assert "This game uses purple" in text(refused, "#notice")
    assert len(spoken(refused)) == 1
    assert len(soup(refused).select("#own-set [checked]")) == 4


def use_set(visitor, address, **choice):
    fields = soup(visitor.get(address)).select("#own-set [type=hidden]")
    form = [*((each["name"], each["value"]) for each in fields), *choice.items()]
    return visitor.get(f"/analysis/?{urlencode(form, doseq=True)}", follow=True)


def test_picking_a_set_does_not_answer_a_question(guest):
    question = "/analysis/?question=4x6x10.1123-2-0.4456-2-0.4213-2-1.5143-2-2"
    picked = use_set(guest, question, use="digits")
    assert (colors(picked)[0], "4153" in picked.text) == ("1", False)


def test_a_finished_game_keeps_its_code_and_its_other_rows_in_a_new_set(guest):
    branch = "/analysis/?turn=1133-1-1&turn=4444-1-0&at=1&secret=1346&main=1133-1-1.1346-4-0"
    picked = use_set(guest, branch, use="colors", set=["red", "green", "blue", "purple"])
    fields = soup(picked).select("#own-set [type=hidden]")
    assert [each["value"] for each in fields if each["name"] == "turn"] == ["1122-1-1", "3333-1-0"]
    kept = {each["name"]: each["value"] for each in fields}
    assert (kept["at"], kept["secret"], kept["main"]) == ("1", "1234", "1122-1-1.1234-4-0")


def test_a_number_riddle_gets_digits_by_itself(guest):
    page = paste(guest, LOCK, palette="")
    assert spoken(page)[0] == "Guess 1: 6, 8, 2. 1 black, 0 white."
    assert text(guest.get(link(page, "Why?")), "#step h2") == "There is no 3, 7 or 8."
    assert colors(guest.get("/analysis/"))[0] == "red"
    assert colors(paste(guest, "red red blue blue 1 0", palette="digits"))[0] == "red"


def test_every_reason_that_speaks_of_a_color_is_worded_for_digits():
    # The analysis board neither builds a guess nor checks notes.
    source = re.compile(r"games/solver/reasons/(?!building|notes)")
    reasons = [
        entry.msgid
        for entry in catalog("de")
        if "color" in entry.msgid and any(source.match(path) for path, _ in entry.occurrences)
    ]
    assert len(reasons) > 30
    assert {reworded(reason) for reason in reasons} <= REWORDED


@pytest.mark.parametrize(("language", "word"), [("en", "color|red"), ("de", "Farbe|Rot")])
def test_reasons_about_digits_name_no_color(language, word):
    rng, said = random.Random(37), []
    for rules in [Rules(), Rules(pegs=3, colors=10, repeats=False)] * 10:
        turns = marked(rules.random_code(rng), [rules.random_code(rng) for _ in range(4)])
        with override(language), using_palette(DIGITS):
            lines = lines_of(solving.analyze_steps(rules, turns), turns, TRANSLATED)
        said += [f"{line.headline} {line.words} {line.recital}" for line in lines]
    assert len(said) > 50
    assert not [line for line in said if re.search(rf"\b({word})", line)]
