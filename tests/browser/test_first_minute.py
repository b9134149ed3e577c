"""The front page, the words under the board, and the ending."""

import time

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.line import deliver, lose_the_answer
from tests.helpers import game_at

pytestmark = pytest.mark.thorough


@pytest.fixture
def small(visit):
    return visit(360, 640, has_touch=True, is_mobile=True)


def test_a_first_guess_whose_answer_is_lost_makes_one_game(line, visit):
    table = visit(url=line.url)
    table.page.goto("/?pegs=8")
    line.hold("/games/")
    table.type("11223344\n")
    line.release(lose_the_answer)
    expect(table.notice).to_contain_text("Your row is kept")
    table.type("\n55661122\n3")
    line.release()
    expect(table.rows).to_have_count(2)
    table.page.reload()
    table.expect_row("3_______")
    assert game_at(table.page.url) == Game.objects.get()
    table.page.goto("/?pegs=8")
    table.expect_row("________")


def test_a_hint_and_giving_up_come_with_the_first_guess(visit):
    table = visit()
    table.page.goto("/?pegs=8")
    table.guess("11223344")
    table.take_first_hint()
    expect(table.page.locator("#hint")).to_contain_text("A best guess")
    table.button("Give up").click()
    table.follow("Yes, give up")
    expect(table.result).to_have_text("You gave up")


def test_keys_and_taps_from_before_the_modules_have_loaded_count(line, visit):
    table = visit(url=line.url)
    line.hold("/entry.js")
    table.page.goto("/", wait_until="commit")
    module = line.catch()
    table.color(1).click()
    table.type("123\n")
    module(deliver)
    expect(table.rows).to_have_attribute("data-code", "1123")


def test_the_words_stay_in_view_and_a_tap_brings_back_any_rows(small):
    small.start("6666")
    words = small.page.locator("#explanation")
    board = small.page.locator("#board").bounding_box()
    small.guess("6111")
    assert small.page.locator("#board").bounding_box() == board
    assert board["y"] + board["height"] <= words.bounding_box()["y"]
    for code in [f"{a}{b}11" for a in "12" for b in "2345"]:
        small.guess(code)
        expect(words).to_be_in_viewport(ratio=1)
    expect(words).to_contain_text("none of these colors")
    small.rows.first.locator(".marks").tap()
    expect(words).to_contain_text("One peg is in the right place")
    small.expect_row("____")
    small.guess("6666")
    small.take_a_look()
    small.rows.first.locator(".marks").tap()
    expect(words).to_contain_text("One peg is in the right place")


@pytest.mark.parametrize(
    "use", [lambda table: table.type("1f"), lambda table: table.color(2).click(button="right")]
)
def test_the_tools_are_behind_more_until_one_is_used(table, use):
    tools = table.page.locator(".tools button:visible")
    expect(tools).to_have_text(["Delete", "More", "Guess"])
    table.button("More").click()
    expect(table.button("Notes")).to_be_focused()
    table.page.reload()
    expect(tools).to_have_count(3)
    use(table)
    table.page.goto("/")
    expect(tools).to_have_text(["Delete", "Notes", "Hold", "Fill", "Guess"])


def test_enter_plays_again_but_not_as_the_second_of_a_pair(table):
    table.page.clock.set_fixed_time(time.time())
    table.guess("1234")
    table.press("Enter")
    expect(table.page.locator(".busy")).to_have_count(0)
    assert Game.objects.count() == 1
    table.take_a_look()
    with table.page.expect_navigation():
        table.press("Enter")
    table.expect_row("____")
    expect(table.rows).to_have_count(0)


@pytest.mark.parametrize(("motion", "is_thrown"), [("reduce", False), ("no-preference", True)])
def test_a_win_is_celebrated_briefly(visit, motion, is_thrown):
    table = visit(reduced_motion=motion).start()
    table.page.evaluate("""() => new MutationObserver(() => {
        window.thrown ||= Boolean(document.querySelector(".confetti"));
    }).observe(document.body, {childList: true})""")
    table.guess("1234")
    expect(table.page.locator(".confetti")).to_have_count(0)
    assert table.page.evaluate("() => Boolean(window.thrown)") == is_thrown


def test_copying_a_result_and_challenging_a_friend(visit):
    table = visit(permissions=["clipboard-read", "clipboard-write"]).start()
    table.guess("1234")
    table.button("Share").click()
    table.take_a_look()
    table.assert_sound()
    table.page.locator("[data-copy]").click()
    expect(table.page.locator("#share-status")).to_have_text("Copied.")
    assert "Classic 1/10" in table.page.evaluate("() => navigator.clipboard.readText()")
    table.page.get_by_role("button", name="Challenge a friend").click()
    expect(table.page.get_by_text("You broke this code in 1 guess.")).to_be_visible()


def test_the_assistant_on_a_phone(small):
    def add(code, black, button="Add this guess"):
        small.type(code)
        for name, count in [("Black", black), ("White", 0)]:
            small.page.get_by_role("radiogroup", name=name).get_by_label(str(count)).tap()
        small.follow(button)
        for part in ("#holes", "#suggestion", "#counts", "#submit"):
            expect(small.page.locator(part)).to_be_in_viewport(ratio=1)
        row, dock = (small.page.locator(part).bounding_box() for part in ("#holes", ".dock"))
        assert row["y"] + row["height"] <= dock["y"]

    earlier = "&".join(f"turn={key * 4}-0-0" for key in "2323232")
    small.page.goto(f"/assistant/?turn=1111-1-0&{earlier}")
    add("1111", 2)
    expect(small.page.locator("#suggestion")).to_contain_text("Correcting row 1 or 9")
    small.follow("Correct row 1")
    small.expect_row("1111")
    small.assert_sound()
    add("", 2, "Save this row")
    expect(small.page.locator("#fit")).to_have_text("54 codes fit")


def test_a_first_guess_that_is_changed_after_a_lost_answer_makes_one_game(line, visit):
    table = visit(url=line.url)
    table.page.goto("/?pegs=8")
    line.hold("/games/")
    table.type("11223344\n")
    line.release(lose_the_answer)
    expect(table.notice).to_contain_text("Your row is kept")
    line.hold()
    table.press("Backspace", "5", "Enter")
    expect(table.notice).to_contain_text("Another guess had arrived first")
    table.guess("")
    assert [guess.code for guess in Game.objects.get().guesses.all()] == ["11223344", "11223345"]


def test_a_guess_waits_for_a_hint_that_is_on_its_way(line, visit):
    table = visit(url=line.url).start()
    table.guess("5566")
    table.take_first_hint()
    table.button("Close").click()
    table.type("1122")
    line.hold("/hint/")
    table.button("Hint").click()
    hint = line.catch()
    table.button("Guess").click()
    hint(deliver)
    expect(table.rows).to_have_count(2)
    table.guess("3344")
