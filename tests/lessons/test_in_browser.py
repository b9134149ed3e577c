import pytest
from playwright.sync_api import expect

from games.engine import to_keys
from games.lessons.path import LESSONS
from games.players.models import Player
from tests.lessons.helpers import MISSED_TWICE, at, right_code, task_at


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
        table.follow("Skip the example" if number == 1 else "Next")
        seed = int(page.url.rpartition("=")[2])
        task = LESSONS["used-up"].task(number, seed)
        choice = page.locator(".choices button").nth(task.choices.index(task.answer))
        expect(choice).to_be_in_viewport(ratio=1)
        top = table.rows.first.bounding_box()["y"]
        if scripts and number == 4:
            table.assert_sound()
        table.take_a_look()
        choice.click()
        expect(page.locator("#answer .badge")).to_contain_text("Right")
        expect(page.locator("#go-on" if number < 4 else "#last-task")).to_be_in_viewport(ratio=1)
        assert table.rows.first.bounding_box()["y"] == top
    if scripts:
        table.assert_sound()
    page.goto("/learn/")
    expect(page.locator("#go-on")).to_have_text("Go on: What the marks mean")


def test_a_row_is_built_in_a_lesson(visit):
    table, address = visit(360, 640), "/learn/lessons/all-rows/?task=3&seed=1"
    page, setup = table.page, task_at(address).setup
    page.goto(address)
    table.type("1234\n")
    expect(page.locator("#feedback")).to_contain_text("Change a color")
    table.expect_row("1234")
    for part in ("#holes", "#submit", "#rows"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    table.assert_sound()
    table.press("Escape")
    table.type(f"{to_keys(setup.secret)}\n")
    expect(page.locator("#answer")).to_contain_text("That fits every row.")
    table.assert_sound()


@pytest.mark.thorough
def test_nothing_covers_a_lessons_words_and_every_kind_of_page_is_sound(visit):
    table = visit(360, 640).start()
    for name in ("last-left", "used-up", "no-whites", "suppose"):
        Player.objects.get().lessons.create(lesson=name, tasks_done=4)
        table.page.goto(f"/learn/lessons/{name}/?task=4&seed=1&answer=0")
        card, button = (table.page.locator(part).bounding_box() for part in ("#answer", "#go-on"))
        assert card["y"] + card["height"] <= button["y"]
    for page in (
        "",
        "lessons/suppose/?step=3",
        "lessons/opening/",
        "lessons/opening/?task=2&seed=1&code=1123",
        "lessons/probe/?task=1&seed=1&code=1111",
        "drills/weak_split/?seed=1&guess=1111",
    ):
        table.page.goto(f"/learn/{page}")
        table.assert_sound()


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["ar"])
def test_the_place_buttons_run_as_the_ruler_does(visit):
    page = visit(360, 640).page
    page.goto("/learn/lessons/last-left/?task=4&seed=1")
    for parts in (".choices button", ".ruler i"):
        edges = [each.bounding_box()["x"] for each in page.locator(parts).all()]
        assert edges == sorted(edges)


@pytest.mark.thorough
def test_a_guided_game_on_a_tablet_needs_no_words(visit):
    table = visit(820, 1100, has_touch=True).start("123", preset="junior", guided="yes")
    assert table.color(1).bounding_box()["width"] >= 80
    for code in ("112", "123"):
        rows = table.rows.count()
        for key in code:
            table.color(key).tap()
        table.page.locator("#submit svg:not(#hand)").tap()
        expect(table.rows).to_have_count(rows + 1)
        table.assert_sound()
    expect(table.page.locator(".star")).to_be_in_viewport(ratio=1)
    expect(table.page.locator("#again svg")).to_be_in_viewport(ratio=1)
