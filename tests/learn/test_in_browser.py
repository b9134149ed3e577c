from playwright.sync_api import expect

from tests.learn.helpers import MISSED_TWICE, at, only_code, wrong_code


def test_from_a_mistake_to_training_and_progress(visit):
    table = visit(360, 640)
    page = table.page
    table.start("1123").guess("1123")
    table.start("4153").guess(*MISSED_TWICE[:-1], "1111", "2222", "3333", "4153")
    expect(page.locator("#accuracy dd")).to_contain_text("%")
    table.follow("Review")
    assert page.locator(".steps").bounding_box()["height"] < 500
    assert len({row.bounding_box()["height"] for row in page.locator(".steps summary").all()}) == 1
    table.follow("Find it now")
    table.assert_sound()
    table.type(f"{only_code(at(page.url.partition('//')[2]))}\n")
    expect(page.locator("#grade")).to_contain_text("Well played")
    table.assert_sound()
    page.goto("/accounts/record/")
    expect(page.locator(".trend circle")).to_have_count(2)
    table.assert_sound()


def test_a_puzzle_on_a_phone(visit):
    table = visit(360, 640, has_touch=True, is_mobile=True)
    page = table.page
    page.goto("/train/")
    table.assert_sound()
    table.follow("Classic")
    puzzle = at(page.url.partition("//")[2])
    table.rows.first.locator(".marks").tap()
    expect(page.locator("#explanation")).not_to_contain_text("Exactly one")
    table.type(f"{wrong_code(puzzle)}\n")
    expect(table.notice).to_contain_text("If that were the code")
    expect(page.locator("#hint .misfit")).to_have_count(1)
    expect(page.locator("#holes")).to_be_in_viewport(ratio=1)
    table.expect_row(wrong_code(puzzle))
    page.reload()
    table.expect_row(wrong_code(puzzle))
    table.press("Escape")
    table.type(f"{only_code(puzzle)}\n")
    expect(page.locator("#grade")).to_contain_text("That is the code")
