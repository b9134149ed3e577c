import pytest
from playwright.sync_api import expect

from tests.browser.line import unavailable

pytestmark = pytest.mark.thorough


def test_back_does_not_show_a_handed_over_code(visit):
    table = visit()
    table.page.goto("/hand-over/")
    table.assert_sound()
    table.page.locator("#code").fill("65")
    table.press("Enter")
    expect(table.notice).to_contain_text("Too few pegs")
    table.page.locator("#code").fill("")
    table.set_code("6521")
    table.assert_sound()
    expect(table.page.get_by_text("Hand over the device")).to_be_visible()
    table.type("1")
    expect(table.page.get_by_text("Hand over the device")).to_have_count(0)
    table.page.go_back()
    table.expect_row("____")
    expect(table.page.locator("#code")).to_have_value("")
    expect(table.page.locator("#code")).to_have_attribute("autocomplete", "off")
    assert "6" not in table.page.evaluate("() => JSON.parse(Object.values(localStorage)).pegs")


def skip_the_computers_pauses(table):
    for _ in range(100):
        if table.result.is_visible():
            return
        table.page.clock.fast_forward(1100)


def test_watching_the_computer(line, visit, size):
    table = visit(*size, url=line.url)
    table.page.clock.install()
    table.page.goto("/computer/")
    table.page.get_by_text("Classic").first.click()
    table.assert_sound()
    table.follow("Four colors")
    table.page.get_by_label("Casual").check()
    line.hold("/computer-guesses/")
    table.type("1334\n")
    first = line.catch()
    line.hold()
    first(unavailable)
    expect(table.rows.first).to_be_visible()
    skip_the_computers_pauses(table)
    expect(table.result).to_contain_text("Broken in")
    table.assert_sound()
    with table.page.expect_navigation():
        table.press("n")
    expect(table.page.get_by_label("Casual")).to_be_checked()
