"""Sound, celebrations, a child's first game, and a real board with its own pegs."""

import pytest
from playwright.sync_api import expect

from games.players.models import Player

pytestmark = pytest.mark.thorough

LISTEN = """
    window.heard = [];
    window.felt = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        heard.push([Math.round(this.frequency.value), when]);
        start.call(this, when);
    };
    navigator.vibrate = (pulses) => felt.push(pulses);
"""


def test_sound_is_off_until_it_is_turned_on_and_then_each_mark_has_a_tone(visit):
    table = visit()
    page = table.page
    page.add_init_script(LISTEN)
    table.start("1234").guess("1243")
    assert page.evaluate("heard") == []
    table.button("Menu").click()
    table.button("Sound").click()
    page.reload()
    table.guess("1325")
    (black, first), (white, second), (same, third) = page.evaluate("heard")
    assert black > white == same
    assert first < second < third


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_marks_arrive_in_turn_and_a_win_vibrates_unless_motion_is_reduced(visit, motion, moves):
    table = visit(reduced_motion=motion)
    table.page.add_init_script(LISTEN)
    table.start("1234").guess("1243")
    delays = table.page.locator(".fresh .marks i").evaluate_all(
        "marks => marks.map((mark) => getComputedStyle(mark).animationDelay)"
    )
    assert len(set(delays)) == (4 if moves else 1)
    table.guess("1234")
    expect(table.result).to_be_visible()
    assert bool(table.page.evaluate("felt")) == moves


def test_a_finished_lesson_is_celebrated_once(visit):
    page = visit(360, 640, reduced_motion="no-preference").start().page
    Player.objects.get().lessons.create(lesson="marks", tasks_done=4)
    page.goto("/learn/lessons/marks/?task=4&seed=3&answer=3")
    expect(page.locator("#last-task.celebrated")).to_contain_text("This idea is yours now")
    page.reload()
    expect(page.locator(".celebrated, .confetti")).to_have_count(0)


def test_a_child_follows_the_hand_and_the_bulb_to_a_win(phone):
    page = phone.page
    page.goto("/")
    phone.button("Menu").tap()
    page.locator("#menu").get_by_text("For children").tap()
    expect(page.locator("button > #hand")).to_be_visible()
    phone.take_a_look()
    phone.assert_sound()
    for _ in range(4):
        page.locator("button:has(> #hand)").tap()
    expect(phone.rows).to_have_count(1)
    if phone.result.is_visible():  # The first row is the code in one game of 64.
        return
    phone.assert_sound()
    while not phone.result.is_visible():
        played = phone.rows.count()
        for pegs in (1, 2, 3):
            phone.button("Help with one peg").tap()
            expect(page.locator(".hole:not(:empty)")).to_have_count(pegs)
        phone.button("Guess").tap()
        expect(phone.rows).to_have_count(played + 1)
    expect(phone.result).to_contain_text("You won")


def test_a_real_board_with_black_and_white_pegs(visit, size):
    table = visit(*size)
    page = table.page
    page.goto("/assistant/")
    table.button("Your pegs").click()
    table.assert_sound()
    for color in ("orange", "purple", "black", "white"):
        page.get_by_label(color, exact=True).click()
    table.follow("Use these colors")
    page.wait_for_load_state()
    table.take_a_look()
    palette = page.locator("#palette").bounding_box()
    table.type("black white red red")
    assert page.locator("#palette").bounding_box() == palette
    table.assert_sound()
    for group, count in (("Black marks", "1"), ("White marks", "0")):
        page.get_by_role("radiogroup", name=group).get_by_label(count).check()
    table.follow("Add this guess")
    expect(table.rows).to_contain_text("Guess 1: black, white, red, red. 1 black, 0 white.")
    table.assert_sound()
