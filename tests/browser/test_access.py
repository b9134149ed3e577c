import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough

SCREENS = [{"width": 1366, "height": 768}, {"width": 320, "height": 568}]


def luminance(color):
    channels = [int(value) / 255 for value in re.findall(r"\d+", color)[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


def style(locator, name="backgroundColor"):
    return locator.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def assert_sound_on_each_screen(table):
    for screen in SCREENS:
        table.page.set_viewport_size(screen)
        table.assert_sound()


def test_the_board_in_every_state(visit):
    table = visit()
    table.page.goto("/")
    assert_sound_on_each_screen(table)
    table.start().guess("1122")
    table.type("x6x1h1\n")
    assert_sound_on_each_screen(table)
    for keys in ("22\n", "?"):
        table.type(keys)
        assert_sound_on_each_screen(table)
        table.press("Escape")
    table.button("Give up").click()
    assert_sound_on_each_screen(table)
    table.follow("Yes, give up")
    assert_sound_on_each_screen(table)
    table.start("12345678", pegs=8, colors=10, rounds=3).guess("90909090")
    assert_sound_on_each_screen(table)
    table.guess("12345678")
    assert_sound_on_each_screen(table)


def test_the_other_pages(visit):
    table = visit()

    def check(*paths):
        for path in paths:
            table.page.goto(path)
            assert_sound_on_each_screen(table)

    check("/accounts/record/", "/how-to-play/", "/nowhere/", "/games/")
    check("/accounts/password_reset/", "/accounts/reset/a/b/", "/accounts/login/")
    table.page.get_by_label("Username").fill("nobody")
    table.page.get_by_label("Password").fill("wrong")
    table.follow("Log in")
    assert_sound_on_each_screen(table)
    table.start().guess("1111", "1234")
    table.start("12345678", pegs=8, colors=10).guess("11111111")
    check("/accounts/signup/", "/")
    table.button("Custom").click()
    assert_sound_on_each_screen(table)
    table.sign_up("W" * 150)
    assert_sound_on_each_screen(table)
    check(*(f"/accounts/{page}" for page in ("password_change/", "email/", "delete/", "")))
    table.follow("Make a token")
    assert_sound_on_each_screen(table)


def test_one_short_announcement_a_guess(table):
    table.type("1122")
    table.page.evaluate("""() => {
        window.heard = [];
        window.setTimeout = () => {};  // Or a slow machine would add "Still sending".
        for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]"))
            new MutationObserver(() => region.textContent && heard.push(region.textContent))
                .observe(region, {childList: true, subtree: true, characterData: true});
    }""")
    table.guess("")
    assert table.page.evaluate("() => heard") == [
        "Guess 1: red, red, yellow, yellow. 1 black, 1 white. 9 rows left."
    ]


@pytest.mark.parametrize("selector", ["#holes", "#code", "#submit", ".palette .c4"])
def test_focus_is_visible_and_survives_a_swap(table, selector):
    table.press("Tab")
    focused = table.page.locator(selector)
    focused.focus()
    table.guess("1111", "2222")
    expect(focused).to_be_focused()
    expect(focused).to_have_css("outline-style", "solid")


@pytest.mark.parametrize(
    "media", [{"color_scheme": "light"}, {"color_scheme": "dark"}, {"forced_colors": "active"}]
)
def test_pegs_and_marks_are_distinct_without_hue(visit, media):
    table = visit(**media).start(colors=10)
    table.guess("1356")
    pegs = table.page.locator(".palette .peg").all()
    assert [peg.inner_text() for peg in pegs] == list("1234567890")
    assert len({style(peg) for peg in pegs}) == 10
    assert min(contrast(style(peg), style(peg, "color")) for peg in pegs) >= 4.5
    tray = table.rows.locator(".marks")
    for mark in (".b", ".w"):
        assert contrast(style(tray.locator(mark)), style(tray)) >= 3
    expect(table.holes.first).to_have_css("outline-style", "solid")
    table.guess("1234")
