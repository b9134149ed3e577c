import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from games.engine import LIMITS
from games.models import Game

pytestmark = pytest.mark.thorough

# Each of these asks about many elements at once, since every call to the browser costs time.
_COVERED = """(selectors) => selectors.filter((selector) => {
    const [element, ...others] = document.querySelectorAll(selector);
    if (others.length) throw new Error(`${selector} matches several elements`);
    const {left, right, top, bottom} = element.getBoundingClientRect();
    return ![top + 2, bottom - 2].every(
        (y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
})"""
_SHORTER_SIDES = """(buttons) => buttons.map((button) => {
    const {width, height} = button.getBoundingClientRect();
    return [Math.min(width, height), button.innerText];
})"""

_SPILLING = """(boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => box.innerText)"""


def assert_targets(table):
    buttons = table.page.locator(".dock button:visible, .button:visible")
    side, label = min(buttons.evaluate_all(_SHORTER_SIDES))
    assert side >= 44, label


def test_every_size_fits(visit):
    table = visit().start()
    low, high = LIMITS["pegs"]
    for pegs in range(low, high + 1):
        for colors, rounds in [(2, 1), (6, 10), (7, 12), (10, 20)]:
            Game.objects.update(pegs=pegs, colors=colors, rounds=rounds, secret="1" * pegs)
            table.page.reload()
            for width in (320, 720):
                table.page.set_viewport_size({"width": width, "height": 568})
                assert table.overflow()[0] <= 0
                assert table.page.locator(".row, .shield, .palette, .tools").evaluate_all(
                    "(parts) => parts.every((part) => part.scrollWidth <= part.clientWidth)"
                ), (pegs, colors, width)
                assert_targets(table)


def test_pegs_inherit_their_sizes_as_plain_lengths(table):
    """With formulas instead, a tap takes several times as long to lay out."""
    for name in ("--pitch", "--mark"):
        expect(table.holes.first).to_have_css(name, re.compile(r"^[\d.]+px$"))


@pytest.mark.parametrize("height", [768, 650])  # The screen, and a window on that screen.
def test_classic_fits_a_laptop_and_nothing_jumps(visit, height):
    table = visit(1366, height).start()
    board, dock = (table.page.locator(part).bounding_box for part in ("#board", ".dock"))
    before = board(), dock()
    assert_targets(table)
    table.page.locator("#code").focus()
    table.guess("1111")
    assert (board(), dock(), table.overflow()) == (*before, (0, 0))
    table.guess("1234")
    assert board() == before[0]
    assert table.overflow() == (0, 0)


@pytest.mark.parametrize("size", [(320, 568), (667, 375)])
@pytest.mark.parametrize(("pegs", "colors", "rounds"), [(4, 6, 10), (8, 10, 20)])
def test_palette_row_and_last_marks_show_together(visit, size, pegs, colors, rounds):
    table = visit(*size, has_touch=True, is_mobile=True)
    table.start("6" * pegs, pegs=pegs, colors=colors, rounds=rounds)
    assert_targets(table)
    parts = [".palette", "#submit", "#holes", "[data-code]:has(+ .current) .marks"]
    for number in range(rounds - 1):
        table.guess(f"{number % 5 + 1}{number // 5 + 1}f")
        assert table.page.evaluate(_COVERED, parts) == [], number
    table.guess("55f")
    expect(table.link("Play again")).to_be_in_viewport(ratio=1)
    expect(table.page.locator(".result .code").last).to_be_in_viewport(ratio=1)


def test_themes_follow_the_system(table):
    for theme, color in [("light", "rgb(246, 243, 237)"), ("dark", "rgb(20, 22, 27)")]:
        table.page.emulate_media(color_scheme=theme)
        expect(table.page.locator("body")).to_have_css("background-color", color)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_follows_the_system(visit, motion, moves):
    table = visit(reduced_motion=motion).start()
    table.guess("1234")
    names = table.page.locator("#board *").evaluate_all(
        "(parts) => parts.map((part) => getComputedStyle(part).animationName)"
    )
    assert (set(names) != {"none"}) == moves


def test_an_error_in_custom_rules_is_in_view(phone):
    phone.page.goto("/")
    phone.button("Classic").tap()
    phone.page.get_by_text("Custom rules").tap()
    phone.page.select_option("select[name=pegs]", "8")
    phone.page.select_option("select[name=repeats]", "no")
    phone.button("Play custom game").tap()
    expect(phone.page.locator("#rules-error")).to_be_in_viewport(ratio=1)


def test_words_in_tables_and_lists_stay_whole(phone):
    phone.start("12345678", pegs=8, colors=10, rounds=19, repeats="no").guess("12345678")
    phone.start().guess("1234")
    phone.page.goto("/accounts/record/")
    lines = """(cells) => cells.map((cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getClientRects().length;
    })"""
    assert set(phone.page.locator("#by-rules :is(thead th, td)").evaluate_all(lines)) == {1}
    for width in (320, 360, 1366):
        phone.page.set_viewport_size({"width": width, "height": 640})
        phone.page.goto("/matches/")
        phone.page.locator("summary").click()
        assert phone.page.locator("[name=repeats]").evaluate("""(list) => {
            const given = list.offsetWidth;
            list.style.cssText = "width: max-content; position: absolute";
            return given >= list.offsetWidth;
        }"""), width


def test_dark_reader_is_told_to_leave_the_marks_alone(table):
    expect(table.page.locator("head meta[name=darkreader-lock]")).to_be_attached()


def double_the_text(page):
    """By the browser's own setting, since media queries ignore a size that a style sets."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.reload()
    expect(page.locator("html")).to_have_css("font-size", "32px")


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_doubled_text_stays_on_the_board_and_its_buttons(visit, language):
    page = visit(360, 640).start().page
    double_the_text(page)
    boxes = page.locator(".shield, .tools > :visible")
    assert boxes.evaluate_all(_SPILLING) == []
    page.locator(".tools .more").click()
    assert boxes.evaluate_all(_SPILLING) == []


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_doubled_text_needs_no_sideways_scroll(visit, language):
    table = visit(360, 640).start()
    table.guess("1122", "1234")
    review = f"{table.game.get_absolute_url()}review/"
    for address in ("/", review, "/learn/", "/friends/", "/accounts/record/", "/analysis/"):
        table.page.goto(address)
        double_the_text(table.page)
        assert table.overflow()[0] <= 0, address
