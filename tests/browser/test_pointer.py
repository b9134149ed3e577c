import pytest
from playwright.sync_api import expect

from tests.browser.table import center

# Arabic differs most: it has another script, and runs the other way.
pytestmark = [pytest.mark.thorough, pytest.mark.parametrize("language", ["en", "ar"])]


def test_building_a_row_costs_no_request_and_the_last_peg_never_submits(table):
    table.button("More").click()
    requests = []
    table.page.wait_for_load_state("networkidle")
    table.page.on("request", lambda request: requests.append(request.url))
    for key in "11235":
        table.color(key).click()
    table.holes.nth(1).click()
    table.color(6).click()
    table.button("Hold").click()
    table.expect_row("1623")
    assert requests == []
    table.button("Guess").click()
    expect(table.rows).to_have_count(1)


def test_a_gap_is_allowed_until_the_row_is_submitted(table):
    table.color(1).click()
    table.holes.nth(3).click()
    table.color(4).click()
    table.button("Guess").click()
    table.expect_notice("Put a peg in every hole first.")
    table.expect_row("1__4")
    assert not table.game.guesses.exists()


def test_delete(table):
    table.type("123")
    table.button("Delete").click()
    table.holes.first.click()
    table.button("Delete").click()
    table.expect_row("_2__")


@pytest.mark.parametrize(
    "gesture",
    [
        lambda table: table.color(2).click(delay=700),
        lambda table: table.color(2).click(modifiers=["Shift"]),
        lambda table: table.press("Shift+Digit2"),
    ],
)
def test_one_gesture_fills_the_rest(table, gesture):
    table.type("1")
    gesture(table)
    table.expect_row("1222")


def test_the_fill_button_repeats_the_last_color(table):
    table.button("More").click()
    table.type("12")
    table.button("Fill").click()
    table.expect_row("1222")


def test_copying_an_earlier_row(table):
    table.guess("1122", "3344")
    table.button("Copy row %(number)s", number=1).click()
    table.expect_row("1122")
    table.rows.nth(1).click()
    table.expect_row("3344")


def test_held_pegs_carry_into_the_next_row(table):
    table.button("More").click()
    table.type("51")
    table.button("Hold").click()
    table.type("26")
    table.holes.nth(3).click(button="right")
    table.guess("")
    table.expect_row("_1_6")
    table.type("34")
    table.expect_row("3146")


def test_notes_cross_out_colors_and_place_nothing(table):
    table.button("More").click()
    table.button("Notes").click()
    table.color(5).click()
    table.button("Notes").click()
    table.color(6).click(button="right")
    table.expect_row("____")
    table.guess("5566")
    expect(table.page.locator(".crossed")).to_have_text(["5", "6"])
    name = table.words("%(color)s %(key)s, crossed out", color=table.words("orange"), key=5)
    expect(table.color(5)).to_have_accessible_name(name)


@pytest.mark.parametrize("by", ["mouse", "touch"])
def test_dragging(visit, by):
    table = visit(390, 700, has_touch=by == "touch", is_mobile=by == "touch").start()
    drag = table.finger if by == "touch" else lambda source, target: source.drag_to(target)
    table.guess("1356")
    drag(table.color(4), table.holes.nth(2))
    table.expect_row("__4_")
    drag(table.rows.first.locator(".code i").nth(3), table.holes.first)
    table.expect_row("6_4_")
    drag(table.holes.first, table.holes.nth(2))
    table.expect_row("4_6_")
    drag(table.holes.first, table.page.locator(".shield"))
    table.expect_row("__6_")


def test_two_quick_taps_are_two_pegs_and_no_zoom(phone):
    phone.start()
    x, y = center(phone.color(1))
    phone.page.touchscreen.tap(x, y)
    phone.page.touchscreen.tap(x, y)
    phone.expect_row("11__")
    assert phone.page.evaluate("() => visualViewport.scale") == 1
    for part in (phone.color(1), phone.holes.last, phone.button("Delete")):
        expect(part).not_to_have_css("touch-action", "auto")


def test_a_long_touch_fills_or_holds(phone):
    phone.start().color(1).tap()
    phone.finger(phone.color(2), rest_ms=800)
    phone.expect_row("1222")
    phone.finger(phone.holes.first, rest_ms=800)
    hole = {"number": 1, "color": phone.words("red"), "key": 1}
    name = phone.words("Hole %(number)s: %(color)s %(key)s, held", **hole)
    expect(phone.holes.first).to_have_accessible_name(name)
    expect(phone.page.locator(".crossed")).to_have_count(0)


def test_a_swipe_over_earlier_rows_still_scrolls(phone):
    phone.start(rounds=20).guess("1111", "2222", "3333")
    peg = phone.rows.last.locator(".code i").first
    x, y = center(peg)
    phone.finger(peg, (x, y - 200))
    phone.page.wait_for_function("() => scrollY > 50")
    phone.expect_row("____")


def test_a_tap_that_does_nothing_says_why(table):
    table.button("More").click()
    table.button("Hold").click()
    table.expect_notice("Place a peg, then hold it for the next row.")
    table.type("1122")
    table.color(3).click()
    table.expect_notice("The row is full. Choose a hole to change it.")


def test_the_next_color_does_not_replace_a_peg_just_held(table):
    table.button("More").click()
    table.type("112")
    table.holes.first.click()
    table.button("Hold").click()
    table.color(5).click()
    table.expect_row("1125")


def test_enter_guesses_after_a_dialog_is_clicked_shut(table):
    table.type("1122")
    table.button("Give up").click()
    table.button("Keep playing").click()
    table.guess("")


@pytest.mark.parametrize("opener", ["Give up", "Menu"])
@pytest.mark.parametrize("device", ["mouse", "touchscreen"])
def test_a_tap_beside_a_panel_closes_it_and_spends_nothing(phone, opener, device):
    # On a lower phone, the menu covers the Guess button.
    phone.page.set_viewport_size({"width": 320, "height": 720})
    phone.start().type("1122")
    phone.button(opener).click()
    panel = phone.page.locator(":modal, #menu.open")
    expect(panel).to_be_visible()
    phone.page.evaluate("() => addEventListener('submit', () => { window.sent = true }, true)")
    tap = phone.page.mouse.click if device == "mouse" else phone.page.touchscreen.tap
    tap(*center(phone.button("Guess")))
    expect(panel).to_have_count(0)
    assert phone.page.evaluate("() => window.sent") is None
    phone.take_a_look()
    phone.button("Guess").tap()
    expect(phone.rows).to_have_count(1)
