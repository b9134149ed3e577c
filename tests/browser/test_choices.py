"""What is on the screen is what is submitted."""

import pytest
from playwright.sync_api import expect

from games.challenges.models import Challenge
from games.engine import Rules
from games.matches.models import Match
from tests.browser.line import cut, lose_the_answer

pytestmark = pytest.mark.thorough


def choose(table, **rules):
    for name, value in rules.items():
        table.page.select_option(f"select[name={name}]", str(value))


def test_rules_chosen_after_the_pegs(visit):
    table = visit()
    table.page.goto("/challenges/")
    table.type("1236")
    table.page.locator("summary").click()
    choose(table, rounds=5, pegs=5, colors=5)
    table.expect_row("123__")
    table.type("45")
    table.follow("Set the code")
    assert Challenge.objects.get().rules == Rules(5, 5, 5)
    assert Challenge.objects.get().secret == "12345"


def test_a_preset_keeps_the_level_and_the_number_of_games(visit):
    table = visit()
    table.page.goto("/matches/?opponent=computer")
    table.page.get_by_label("Perfect").check()
    choose(table, legs=6)
    table.page.locator("summary").click()
    table.button("Super").click()
    expect(table.page.get_by_label("Knuth")).to_have_count(0)
    table.follow("Start the match")
    assert Match.objects.get().rules.name == "Super"
    assert Match.objects.get().level == "perfect"
    assert Match.objects.get().legs == 6


def test_impossible_rules_stay_chosen(phone):
    phone.page.goto("/challenges/")
    phone.page.locator("summary").click()
    choose(phone, pegs=6, colors=4, repeats="no")
    expect(phone.page.locator("#rules-error")).to_contain_text("6 pegs need at least 6 colors")
    expect(phone.page.locator("select[name=pegs]")).to_have_value("6")
    phone.assert_sound()
    choose(phone, colors=7)
    expect(phone.page.locator("#rules-error")).to_be_empty()


@pytest.mark.parametrize("fate", [cut, lose_the_answer])
def test_a_dropped_line_keeps_the_code(line, visit, fate):
    table = visit(url=line.url)
    table.page.goto("/challenges/")
    line.hold("/challenges/")
    table.type("1234\n")
    line.release(fate)
    expect(table.notice).to_contain_text("Your row is kept")
    table.expect_row("1234")
    line.hold()
    table.follow("Set the code")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Your challenge")
    assert Challenge.objects.count() == 1


def test_a_digit_after_a_click_on_the_marks_is_a_peg(visit):
    table = visit()
    table.page.goto("/assistant/")
    table.type("1124")
    white = table.page.get_by_role("radiogroup", name="White").get_by_label("2")
    white.click()
    table.press("Backspace", "3")
    table.expect_row("1123")
    expect(white).to_be_checked()


def test_escape_closes_a_hint_and_keeps_the_row(table):
    table.guess("5566")
    table.type("12")
    table.take_first_hint()
    expect(table.page.locator("#heading")).to_contain_text("with a hint")
    table.press("Escape")
    expect(table.page.locator("#hint")).to_be_empty()
    table.expect_row("12__")


def test_hard_mode_against_a_devious_maker(visit):
    table = visit(360, 640)
    table.page.goto("/")
    table.button("Classic").click()
    table.page.get_by_label("Hard mode").check()
    expect(table.button("Play")).to_be_visible()
    table.press("Escape")
    table.button("Classic").click()
    expect(table.page.get_by_label("Hard mode")).not_to_be_checked()
    table.page.get_by_label("Hard mode").check()
    table.page.get_by_label("Devious code maker").check()
    with table.page.expect_navigation():
        table.page.get_by_role("button", name="Four colors").click()
    table.guess("1111")
    table.type("1111\n")
    expect(table.notice).to_contain_text("Hard mode: If that were the code, row 1")
    table.expect_row("1111")
    expect(table.page.locator("h1")).to_have_text("Devious Four colors (hard)")
    table.assert_sound()
