"""Hints that give a step of reasoning."""

from functools import partial
from itertools import repeat

import pytest

from tests.helpers import HTMX, reread, soup, text, together
from tests.server import Browser, QuickServer

with_and_without_scripts = pytest.mark.parametrize("headers", [HTMX, {}])


def ask(visitor, game, headers=HTMX, **fields):
    return visitor.post(f"{game.get_absolute_url()}hint/", fields, headers=headers)


def lit_pegs(page):
    rows = soup(page).select("#board .row.lit")
    return {row["data-code"]: [peg.text for peg in row.select("i.lit")] for row in rows}


@pytest.fixture
def game(guest):
    """1122 earns no marks, and 1233 one white."""
    return guest.play("1122", "1233", secret="3456")


@with_and_without_scripts
def test_a_hint_gives_a_reason_lights_its_pegs_and_names_no_code(guest, game, headers):
    page = ask(guest, game, headers, step="clue")
    assert text(page, "#hint h2") == "There is no red or yellow."
    assert text(page, "#hint .reason") == "Row 1 earned no marks."
    assert lit_pegs(page) == {"1122": ["1", "1", "2", "2"]}
    assert not soup(page).select("#hint .code, #code[value]:not([value=''])")
    assert reread(game).assisted


def test_each_step_is_given_once_and_then_the_hint_says_that_there_is_no_more(guest, game):
    said = [text(ask(guest, game, step="next"), "#hint h2") for _ in range(4)]
    assert sorted(said[:3]) == [
        "The code has exactly one green peg.",
        "There is no green in place 3 or 4.",
        "There is no red or yellow.",
    ]
    assert said[3] == "No other color can be ruled out yet."


@with_and_without_scripts
def test_asking_why_an_earlier_fact_holds(guest, game, headers):
    page = ask(guest, game, headers, step="next")
    while not (buttons := soup(page).select("#hint [name=why]")):
        page = ask(guest, game, headers, step="next")
    assert lit_pegs(page) == {"1233": ["3", "3"]}
    assert [button.text for button in buttons] == ["There is no red.", "There is no yellow."]
    answer = ask(guest, game, headers, why=buttons[0]["value"])
    assert text(answer, "#hint .reason") == "Row 1 earned no marks."


@pytest.mark.parametrize("why", ["2=0", "9<0", "?", "x" * 500])
def test_asking_why_of_what_is_not_known_gives_the_next_step(guest, game, why):
    assert text(ask(guest, game, why=why), "#hint h2") == "There is no red or yellow."


@with_and_without_scripts
def test_a_full_row_is_checked_first(guest, game, headers):
    assert text(ask(guest, game, headers, step="clue", code="4355"), "#hint h2") == (
        "That could be the code."
    )
    page = ask(guest, game, headers, step="clue", code="3345")
    assert "row 2 would have earned 2 white. It earned 1 white." in text(page, "#hint")
    marks = [peg["class"][1] for peg in soup(page).select(".misfit .lit .code i")]
    assert marks == ["unmarked", "unmarked", "white", "white"]
    assert reread(game).assisted


def test_an_empty_board_has_nothing_to_reason_from(guest):
    page = ask(guest, guest.start(), step="clue", code="1234")
    assert text(page, "#hint h2") == "There are no marks to go by yet."


def test_hard_mode_shows_the_same_picture_and_it_is_no_hint(guest):
    game = guest.play("1122", secret="3456", hard="yes")
    page = guest.guess(game, "1345")
    assert text(page, ".misfit .lit .caption") == "Row 1"
    assert not reread(game).assisted


def test_a_comparison_lights_the_pegs_that_differ(guest):
    game = guest.play("1122", "1152", secret="4153")
    pages = [ask(guest, game, step="next") for _ in range(6)]
    lit = {text(page, "#hint h2"): lit_pegs(page) for page in pages}
    assert lit["The code has orange in place 3."] == {"1122": ["2"], "1152": ["5"]}


@pytest.mark.thorough
def test_a_whole_class_is_answered_when_it_asks_at_once(folder):
    def ask(pupil, game):
        return pupil.post(f"{game}hint/", HTMX).status_code

    with QuickServer(folder) as server:
        pupils = [Browser(server.url) for _ in range(30)]
        games = [pupil.start(preset="super", code="11223") for pupil in pupils]
        assert together(*map(partial, repeat(ask), pupils, games)) == [200] * 30
