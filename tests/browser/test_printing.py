"""A printer leaves backgrounds out, so a board must read without them."""

import pytest

from tests.browser import scenes

pytestmark = pytest.mark.thorough

# How each kind of piece looks by its lines alone: a disc, a ring, or nothing.
_LOOKS = """() => {
    const isDark = (color) => color.match(/[\\d.]+/g).slice(0, 3).every((part) => part < 64);
    const shape = (part, pseudo) => {
        const {display, width, borderTopWidth, borderTopColor} = getComputedStyle(part, pseudo);
        const line = parseFloat(borderTopWidth);
        if (display === "none" || !line || !isDark(borderTopColor)) return "nothing";
        return parseFloat(width) - 2 * line < 2 ? "disc" : "ring";
    };
    const peg = (part) => {
        const {color, backgroundColor} = getComputedStyle(part);
        const isLegible = isDark(color) && backgroundColor === "rgba(0, 0, 0, 0)";
        return `${shape(part)} ${isLegible ? "with" : "without"} a key`;
    };
    const all = (selector, look) => [...document.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility()).map(look);
    return [
        ...all(".b", (part) => `black: ${shape(part)}`),
        ...all(".w", (part) => `white: ${shape(part)}`),
        ...all(".marks i:not(.b, .w)", (part) => `no mark: ${shape(part)}`),
        ...all(".code > .black", (part) => `black: ${shape(part, "::after")}`),
        ...all(".code > .white", (part) => `white: ${shape(part, "::after")}`),
        ...all(".code > .unmarked", (part) => `no mark: ${shape(part, "::after")}`),
        ...all(".code > :not(:empty), .peg", (part) => `peg: ${peg(part)}`),
        ...all("h1, h2, .row > b", (part) => isDark(getComputedStyle(part).color) ? "ink" : "pale"),
    ];
}"""
_RIGHT = {"black: disc", "white: ring", "no mark: nothing", "peg: ring with a key", "ink"}


def _pages(table):
    yield from scenes.game(table, 4, 6)
    yield from scenes.tools(table, 4, 6)
    yield from scenes.worksheet(table, 4, 6)
    for address in ("/how-to-play/", "/learn/lessons/used-up/"):
        table.page.goto(address)
        yield address


def test_every_board_prints_in_lines_from_a_dark_screen(visit):
    table = visit(color_scheme="dark")
    seen = set()
    for scene in _pages(table):
        table.page.emulate_media(media="print")
        looks = set(table.page.evaluate(_LOOKS))
        assert looks <= _RIGHT, scene
        seen |= looks
        table.page.emulate_media(media="screen")
    assert seen == _RIGHT


def test_a_worksheet_looks_on_the_screen_as_on_paper(visit):
    page = visit().page
    page.goto("/learn/sheet/?level=1")
    assert set(page.evaluate(_LOOKS)) <= _RIGHT
