import pytest
from playwright.sync_api import expect

from tests.browser.line import unavailable

pytestmark = pytest.mark.thorough


def test_a_hint_and_the_review(visit, size):
    table = visit(*size).start("4153")
    table.guess("1123", "4456")
    table.take_first_hint()
    hint = table.page.get_by_role("region", name="Hint")
    expect(hint.get_by_role("heading")).to_have_text("Suppose that place 1 is yellow.")
    table.button("A best guess").click()
    expect(hint).to_contain_text("6 codes fit")
    expect(hint).to_be_in_viewport(ratio=1)
    expect(hint.get_by_role("heading")).to_be_focused()
    table.assert_sound()
    assert size[0] == 320 or table.overflow() == (0, 0)
    suggested = hint.locator(".code").text_content()
    table.take_a_look()
    table.button("Put it in the row").click()
    table.expect_row(suggested)
    expect(hint).to_be_hidden()
    table.guess("", "4153")
    expect(table.page.locator("#accuracy dd")).to_contain_text("%")
    table.page.reload()
    table.follow("Review")
    table.page.locator("#numbers summary").click()
    table.assert_sound()
    table.take_a_look()
    table.page.locator("#row-2").click()
    expect(table.page.locator("#trial h2")).to_contain_text("Good")
    table.page.wait_for_load_state()
    table.assert_sound()
    with table.page.expect_navigation():
        table.type("1256\n")  # It takes the place of the guess that was played.
    table.expect_row("1256")
    table.take_a_look()
    table.follow("Why?")
    table.assert_sound()
    table.start("12345678", pegs=8, colors=10, rounds=2).guess("11223344", "12345687")
    table.page.reload()
    table.follow("Review")
    table.assert_sound()


def test_a_failed_hint_says_so(far_table, line):
    line.hold("/hint/")
    far_table.take_first_hint()
    line.release(unavailable)
    expect(far_table.notice).to_contain_text("Try again in a moment")


def test_the_assistant(visit, size):
    table = visit(*size)
    table.page.goto("/assistant/?pegs=8&colors=10")
    table.assert_sound()
    table.page.goto("/assistant/")
    table.type("1356")
    table.page.get_by_role("radiogroup", name="Black").get_by_label("0").check()
    table.press("Tab", "2")
    table.follow("Add this guess")
    table.page.locator("#check summary").click()
    table.page.get_by_label("real code").fill("1234")
    table.follow("Check")
    expect(table.page.locator("#check")).to_contain_text("Row 1 was marked wrongly")
    table.assert_sound()
    table.follow("Start over")
    table.page.get_by_role("button", name="Put it in the row").click()
    table.expect_row("1123")


def test_a_hint_lights_its_rows_in_view_and_its_notes_stay(visit):
    table = visit(360, 640, has_touch=True, is_mobile=True).start("3456")
    table.guess("4365", "1111", "2222", "1122", "2211", "1212", "2121", "1221")
    expect(table.page.locator("#notes")).to_have_count(0)
    table.take_first_hint()
    card, lit = table.page.locator("#hint .advice"), table.page.locator(".row.lit")
    expect(card).to_contain_text("at least one each of blue, green, purple and orange")
    while "There is no blue in place 1" not in (said := card.text_content()):
        table.press("Shift")  # A key ends a pair of taps.
        table.button("What else?").click()
        expect(card).not_to_have_text(said)
    for part in (lit, table.page.locator(".known"), table.page.locator("#submit")):
        expect(part).to_be_in_viewport(ratio=1)
    assert lit.bounding_box()["y"] + lit.bounding_box()["height"] <= card.bounding_box()["y"]
    table.assert_sound()
    table.press("Shift")
    table.button("Note it").click()
    table.page.reload()
    first = table.page.locator("#notes [role=img]").first
    expect(first).to_have_accessible_name("Place 1: green, orange and purple")
    table.press("x", "ArrowRight", "3")
    expect(first).to_have_accessible_name("Place 1: orange and purple")
    table.assert_sound()


@pytest.mark.parametrize("window", [(360, 640), (320, 568), (820, 1100), (740, 360)], ids=str)
def test_a_hint_hides_no_color_and_can_be_opened_again(visit, window):
    table = visit(*window).start("6434")
    page, heading = table.page, table.page.locator("#hint h2")
    table.guess("3342", "6124", "5134")
    table.type("x4x")
    table.take_first_hint()
    expect(page.locator("#hint")).to_contain_text("blue")
    table.press("Shift")
    table.button("Undo my note").click()
    expect(page.locator(".palette .crossed")).to_have_count(0)
    for button in ("Hint", "What else?", "And then?"):
        table.press("Shift")
        with page.expect_response("**/hint/"):
            table.button(button).click()
    expect(heading).to_have_text("Then there is no yellow.")
    expect(page.locator(".shield .ghost")).to_have_text("1")
    table.assert_sound()
    for key in "16":
        table.press("Shift")
        table.color(key).click(timeout=2000)
    table.expect_row("16__")
    table.press("Escape")
    expect(page.locator(".known, .row.lit")).to_have_count(0)
    table.button("Hint").click()
    expect(heading).to_have_text("Then there is no yellow.")


def test_new_rules_keep_the_rows_and_the_marks_that_were_chosen(visit):
    table = visit()
    table.page.goto("/assistant/?turn=1111-0-0")
    black = table.page.get_by_role("radiogroup", name="Black").get_by_label("1")
    table.type("2345")
    black.check()
    table.page.locator("#rules summary").click()
    table.page.get_by_label("Colors", exact=True).first.select_option("8")
    expect(table.page.locator("#fit")).to_have_text("2,401 codes fit")
    expect(black).to_be_checked()
    expect(table.rows).to_have_count(1)
