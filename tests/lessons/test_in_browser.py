import pytest
from playwright.sync_api import expect

from games.lessons.path import LESSONS
from tests.lessons.helpers import MISSED_TWICE, at, right_code


def test_from_a_mistake_to_training_and_progress(visit):
    table = visit(360, 640)
    page = table.page
    table.start("1123").guess("1123")
    table.start("4153").guess(*MISSED_TWICE[:-1], "1111", "2222", "3333", "4153")
    expect(page.locator("#accuracy dd")).to_contain_text("%")
    table.follow("Review")
    assert page.locator(".steps").bounding_box()["height"] < 550
    assert len({row.bounding_box()["height"] for row in page.locator(".steps > a").all()}) == 1
    table.follow("Find it now")
    table.assert_sound()
    table.type(f"{right_code(at(page.url.partition('//')[2]))}\n")
    expect(page.locator("#grade")).to_contain_text("Well played")
    table.assert_sound()
    page.goto("/accounts/record/")
    expect(page.locator(".trend circle")).to_have_count(2)
    table.assert_sound()


@pytest.mark.thorough
@pytest.mark.parametrize("scripts", [True, False])
def test_a_lesson_by_taps_on_a_phone(visit, scripts):
    table = visit(360, 640, java_script_enabled=scripts)
    page = table.page
    page.goto("/learn/lessons/used-up/")
    for number in range(1, 5):
        table.take_a_look()
        table.follow("Now you try" if number == 1 else "Next")
        seed = int(page.url.rpartition("=")[2])
        task = LESSONS["used-up"].task(number, seed)
        choice = page.locator(".choices button").nth(task.choices.index(task.answer))
        expect(choice).to_be_in_viewport(ratio=1)
        top = table.rows.first.bounding_box()["y"]
        if scripts and number == 4:
            table.assert_sound()
        table.take_a_look()
        choice.click()
        expect(page.locator("#answer h2")).to_contain_text("Right")
        expect(page.locator("#go-on")).to_be_in_viewport(ratio=1)
        assert table.rows.first.bounding_box()["y"] == top
    if scripts:
        table.assert_sound()
    page.goto("/learn/")
    expect(page.locator("#go-on")).to_have_text("Go on: No white marks")


@pytest.mark.thorough
def test_a_guided_game_on_a_tablet_needs_no_words(visit):
    table = visit(820, 1100, has_touch=True).start("123", preset="junior", guided="yes")
    assert table.color(1).bounding_box()["width"] >= 80
    for code in ("112", "123"):
        rows = table.rows.count()
        for key in code:
            table.color(key).tap()
        table.page.locator("#submit svg").tap()
        expect(table.rows).to_have_count(rows + 1)
        table.assert_sound()
    expect(table.page.locator(".star")).to_be_in_viewport(ratio=1)
    expect(table.page.locator("#again svg")).to_be_in_viewport(ratio=1)
