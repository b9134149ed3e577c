"""Hints that give a step of reasoning."""

from functools import partial
from itertools import repeat

import pytest

from games.engine import from_keys
from tests.helpers import HTMX, reread, soup, text, together
from tests.server import Browser, QuickServer
from tests.solver.plain import fitting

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


def press(visitor, game, page, label, **fields):
    [button] = (each for each in soup(page).select("#hint [name=step]") if each.text == label)
    return ask(visitor, game, step=button["value"], **fields)


def test_each_step_is_given_once_and_then_a_hint_helps_to_build_a_guess(guest, game):
    pages = [ask(guest, game, step="next") for _ in range(4)]
    assert sorted(text(page, "#hint h2") for page in pages[:3]) == [
        "The code has exactly one green peg.",
        "There is no green in place 3 or 4.",
        "There is no red or yellow.",
    ]
    assert text(pages[3], "#hint h2") == "First settle the colors."
    built = soup(press(guest, game, pages[3], "And then?")).select_one("[data-use]")["data-use"]
    assert from_keys(built) in fitting(game.rules, game.board.turns)


def test_once_hints_have_settled_every_place_no_colors_are_left_to_choose(guest):
    game = guest.play("1111", "2222", "3333", "4444", "5555", secret="6666")
    headlines = [text(ask(guest, game, step="next"), "#hint h2") for _ in range(10)]
    assert headlines[-1] == "This code fits every row."
    assert "First settle the colors." not in headlines


def test_a_step_that_adds_up_two_rows_lights_the_color_that_both_have(guest):
    game = guest.play("1122", "1345", secret="2421")
    page = [ask(guest, game, step="next") for _ in range(3)][-1]
    assert text(page, "#hint h2") == "There is no purple."
    assert lit_pegs(page) == {"1122": ["1", "1"], "1345": ["1"]}


def test_a_row_from_which_nothing_follows_still_gets_something_to_do(guest):
    page = ask(guest, guest.play("1123", secret="1452"), step="clue")
    assert text(page, "#hint h2") == "First settle the colors."
    assert [len(pegs) for pegs in lit_pegs(page).values()] == [2]


def test_what_is_known_stands_on_the_board_and_only_a_screen_reader_hears_it_recited(guest, game):
    page = ask(guest, game, step="next", notes="12.12.123.123")
    assert text(page, "#hint h2") == "The code has exactly one green peg."
    assert "We know" not in text(page, "#hint .reason")
    assert text(page, "#hint .recital") == "We know that there is no red or yellow."
    assert text(page, ".known .amounts") == "exactly 3"
    assert (
        soup(page).select(".known .places > *")[3]["aria-label"] == "Place 4: blue, orange, purple"
    )
    assert [peg.text for peg in soup(page).select(".row.lit .struck")] == ["1", "2"]


def test_back_leads_through_all_that_was_shown_even_after_more_guesses(guest, game):
    shown = [text(ask(guest, game, step="next"), "#hint h2") for _ in range(3)]
    guest.guess(game, "4444")
    page, again = ask(guest, game, step="next"), []
    for _ in shown:
        again.append(text(page := press(guest, game, page, "Back"), "#hint h2"))
    assert again == shown[::-1]
    assert not soup(page).select("#hint-back")
    assert text(press(guest, game, page, "What else?"), "#hint h2") == shown[1]
    assert game.hints.count() == 4


def test_the_hint_button_reopens_the_line_that_was_closed(guest, game):
    at = soup(ask(guest, game, step="clue")).select_one("#hint .advice")["data-at"]
    assert (
        text(ask(guest, game, step="clue", closed=at), "#hint h2") == "There is no red or yellow."
    )


def test_a_supposition_is_a_ghost_and_comes_one_line_at_a_time(guest):
    game = guest.play("3342", "6124", "5134", secret="6434")
    page = ask(guest, game, step="clue", notes="3.3.4.2")
    assert text(page, "#hint h2") == "Suppose that place 3 is red."
    page = press(guest, game, page, "And then?")
    assert [peg.text for peg in soup(page).select(".known .shield .ghost")] == ["1"]
    assert [*lit_pegs(page)] == ["6124"]
    assert not soup(page).select("[data-notes]")
    assert text(press(guest, game, page, "Back"), "#hint h2") == "Suppose that place 3 is red."


def test_a_hint_goes_past_the_notes(guest):
    page = ask(guest, guest.play("1111", secret="3456"), step="clue", notes="1.1.1.1")
    assert text(page, "#hint h2") == "Leave out the colors that earned no marks."


def test_a_wrong_note_is_named_with_its_reason(guest, game):
    page = ask(guest, game, step="clue", notes="123.123.123.123")
    assert (
        text(page, "#hint .warning")
        == "You crossed out green, and that note is wrong. Here is why."
    )
    assert text(page, "#hint h2") == "The code has exactly one green peg."
    assert soup(page).select_one("[data-uncross]")["data-uncross"] == "3"
    assert reread(game).assisted
    onward = press(guest, game, page, "What else?", notes="123.123.123.123")
    assert not soup(onward).select(".warning")


def test_a_wrong_note_gets_its_shortest_reason_from_the_start(guest):
    game = guest.play("1123", "4456", "2245", "1144", "3566", secret="6565")
    page = ask(guest, game, step="clue", notes="12345.12345.12345.12345")
    assert "orange" in text(page, "#hint h2")
    assert not soup(page).select("#hint-back")


def test_a_hasty_note_gets_a_code_that_fits_whatever_the_secret_is(guest):
    games = [guest.play("1122", secret=secret) for secret in ("3456", "3333")]
    one, other = (text(ask(guest, game, step="clue", notes=".4.."), "#hint") for game in games)
    assert one == other
    assert one.startswith("It is too early to cross out blue in place 2.")


@pytest.mark.parametrize("step", ["0.1", "7.2", "notes.3", "999.999"])
@pytest.mark.parametrize("notes", ["", "?", "9" * 500, "." * 50])
def test_an_address_that_names_nothing_gives_the_next_step(guest, game, step, notes):
    assert (
        text(ask(guest, game, step=step, notes=notes), "#hint h2") == "There is no red or yellow."
    )


@with_and_without_scripts
def test_a_full_row_is_checked_first(guest, game, headers):
    assert text(ask(guest, game, headers, step="clue", code="4355"), "#hint h2") == (
        "That could be the code."
    )
    page = ask(guest, game, headers, step="clue", code="3345")
    assert "row 2 would have earned 2 white. It earned 1 white." in text(page, "#hint")
    marks = [peg["class"][1] for peg in soup(page).select(".misfit .lit .code i")]
    assert text(page, "#change") == "Change a color: take fewer pegs from row 2."
    assert marks == ["unmarked", "unmarked", "white", "white"]
    assert reread(game).assisted


def test_a_hint_that_says_nothing_costs_nothing(guest):
    page = ask(guest, game := guest.start(), step="clue", code="1234")
    assert not reread(game).assisted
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
