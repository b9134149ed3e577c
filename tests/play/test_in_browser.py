import pytest
from playwright.sync_api import expect

from tests.browser.line import unavailable

pytestmark = pytest.mark.thorough


def test_back_does_not_show_a_handed_over_code(visit):
    table = visit()
    table.start_match("opponent=screen")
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
    expect(table.page.locator("#heading")).to_have_count(0)
    expect(table.page.locator("#code")).to_have_count(0)
    stored = table.page.evaluate("() => Object.values(localStorage).map((v) => JSON.parse(v).pegs)")
    assert "6" not in str(stored)


def skip_the_computers_pauses(table):
    for _ in range(100):
        if table.result.is_visible():
            return
        table.page.clock.fast_forward(1100)


def test_watching_the_computer(line, visit, size):
    table = visit(*size, url=line.url)
    table.page.clock.install()
    table.page.goto("/matches/?opponent=computer")
    table.assert_sound()
    table.start_match("opponent=computer&level=casual&colors=4")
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
    expect(table.page.locator("#heading")).to_contain_text("Game 2 of 2")


def test_skipping_ahead_works_after_the_computer_has_moved(phone):
    phone.page.clock.install()
    phone.start_match("opponent=computer&level=knuth")
    phone.type("6543\n")
    expect(phone.rows.first).to_be_visible()
    phone.follow("Skip ahead")
    expect(phone.result).to_have_text("Broken in 5 guesses")
