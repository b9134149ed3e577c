import pytest
from playwright.sync_api import expect

from games.players.visitors import NOBODY
from games.puzzles.models import Exercise
from games.puzzles.services.puzzles import next_exercise
from tests.lessons.helpers import right_code, wrong_code


def test_a_miss_a_solve_and_giving_up_on_a_phone(visit):
    table = visit(360, 640, has_touch=True, is_mobile=True)
    page, first = table.page, next_exercise(NOBODY)
    page.goto("/")
    page.locator(".shortcuts").get_by_text("Puzzles").click()
    table.assert_sound()
    table.type(f"{wrong_code(first)}\n")
    expect(page.locator("#hint .misfit")).to_have_count(1)
    expect(page.locator("#change")).to_contain_text("-")
    expect(page.locator("#holes")).to_be_in_viewport(ratio=1)
    page.reload()
    table.expect_row(wrong_code(first))
    table.press("Escape")
    table.type(f"{right_code(first)}\n")
    expect(page.locator("#grade")).to_contain_text("That fits every row")
    table.assert_sound()
    table.follow("Next puzzle")
    table.button("Give up").click()
    expect(page.locator("#give-up")).to_contain_text("counts as a miss")
    assert Exercise.objects.open().count() == 1
    table.follow("Yes, give up")
    expect(page.locator(".rating-chart")).to_be_visible()
    table.assert_sound()


@pytest.mark.thorough
def test_without_javascript(visit):
    table = visit(java_script_enabled=False)
    table.page.goto("/puzzles/")
    table.button("Hint").click()
    table.follow("Show the hint")
    expect(table.page.locator("#hint h2")).to_be_visible()
    table.page.get_by_label("Type a code").fill(right_code(Exercise.objects.get()))
    table.follow("That fits")
    expect(table.page.locator("#grade")).to_contain_text("That fits every row")
