"""Nothing is lost to a reload, a bad network or another tab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.line import bad_gateway, cut, lose_the_answer
from tests.helpers import PASSWORD

pytestmark = pytest.mark.thorough


def test_a_half_built_row_survives_a_reload(table):
    table.type("x6x1h")
    table.press("ArrowRight", "3")
    table.page.reload()
    table.expect_row("1_3_")
    expect(table.page.locator(".held, .crossed")).to_have_text(["1", "6"])


def test_back_and_forward(visit):
    table = visit()
    table.page.goto("/")
    table.start()
    table.guess("1111", "2222", "3333")
    table.page.go_back()
    expect(table.rows).to_have_count(3)
    table.page.go_forward()
    expect(table.rows).to_have_count(3)
    table.guess("4444")


def test_logging_in_on_a_new_phone(table, phone):
    table.guess("1234")
    table.start().guess("1111")
    table.sign_up("traveler")
    phone.page.goto("/accounts/login/")
    phone.page.get_by_label("Username").fill("Traveler")
    phone.page.get_by_label("Password").fill(PASSWORD)
    phone.follow("Log in")
    expect(phone.rows).to_have_count(1)
    phone.guess("1234")
    expect(phone.page.locator("#record div:not(#accuracy) dd")).to_have_text(["2", "2"])


def test_a_refused_row_is_kept(visit):
    table = visit().start(repeats="no")
    table.type("1123\n")
    expect(table.notice).to_contain_text("Red repeats")
    table.expect_row("1123")
    assert not table.game.guesses.exists()


def test_keys_typed_in_flight_are_not_lost(far_table, line):
    far_table.type("1111\n2222\n33")
    line.release()
    line.release()
    expect(far_table.rows).to_have_count(2)
    far_table.expect_row("33__")


def test_a_slow_request_says_so(far_table, line):
    far_table.type("1111\n")
    expect(far_table.notice).to_contain_text("Still sending")
    line.release()
    expect(far_table.rows).to_have_count(1)
    expect(far_table.notice).to_be_empty()


def test_a_request_that_never_ends_times_out(far_table):
    far_table.page.evaluate("() => { htmx.config.timeout /= 50 }")
    far_table.type("1111\n")
    expect(far_table.notice).to_contain_text("No answer from the server")


@pytest.mark.parametrize(
    ("fate", "words", "stored"),
    [(cut, "No answer", 0), (bad_gateway, "has a problem", 0), (lose_the_answer, "No answer", 1)],
)
def test_a_failed_request_keeps_the_row_and_can_be_retried(far_table, line, fate, words, stored):
    far_table.type("1122\n5")
    far_table.expect_row("1122")
    line.release(fate)
    expect(far_table.notice).to_have_text(re.compile(f"{words}.* Your row is kept"))
    far_table.expect_row("1122")
    assert far_table.game.guesses.count() == stored
    far_table.press("Enter")
    line.release()
    far_table.expect_row("5___")
    assert far_table.game.guesses.count() == 1


def test_a_stale_tab_catches_up_and_keeps_its_row(table):
    table.new_tab().guess("1111")
    table.type("2222\n")
    expect(table.notice).to_contain_text("Row 1 was already played")
    expect(table.rows).to_have_count(1)
    table.expect_row("2222")
    table.guess("")


def test_a_stale_tab_learns_that_the_game_is_over(table):
    table.new_tab().guess("1234")
    table.type("2222\n")
    expect(table.result).to_have_text("You won in 1 guess")


def test_logging_in_and_out_in_another_tab(table):
    other = table.new_tab()
    other.sign_up("twotabs")
    table.guess("1111")
    other.button("Menu").click()
    other.follow("Log out")
    table.type("2222\n")
    expect(table.notice).to_contain_text("no longer logged in")
    table.follow("Log in")
    table.page.get_by_label("Username").fill("twotabs")
    table.page.get_by_label("Password").fill(PASSWORD)
    table.follow("Log in")
    table.expect_row("2222")


def test_the_board_works_with_storage_blocked(visit):
    table = visit()
    table.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    table.start().guess("1234")
    expect(table.result).to_be_visible()


def test_the_computer_plays_on_after_a_log_in_in_another_tab(line, visit):
    table = visit(url=line.url)
    table.start_match("opponent=computer")
    line.hold("/computer-guesses/")
    table.type("1334\n")
    first = line.catch()
    table.new_tab().sign_up("watcher")
    line.hold()
    first(cut)
    expect(table.rows.first).to_be_visible()


@pytest.mark.parametrize("name", [re.compile("mastermind"), None])
def test_a_guest_whose_cookie_is_gone(table, name):
    table.page.context.clear_cookies(name=name)
    table.type("1122\n")
    expect(table.notice).to_contain_text(re.compile("has lost (the|its) cookie"))


def test_back_after_a_refused_form(visit):
    table = visit()
    table.page.goto("/accounts/login/")
    table.page.get_by_label("Username").fill("nobody")
    table.page.get_by_label("Password").fill("wrong")
    table.follow("Log in")
    table.follow("Create an account")
    table.page.go_back()
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Log in")
