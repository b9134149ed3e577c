import re

import pytest
from playwright.sync_api import expect

from tests.classes.test_three_weeks import type_card
from tests.helpers import session_of


def test_the_last_pupils_tab_does_not_play_for_the_next(visit, teacher):
    tablet, cards = visit(360, 640), teacher.cards()
    for _ in range(4):
        teacher.do("work", lessons=["marks"], puzzles=2)
    type_card(tablet, cards["Ann"], "Ann")
    expect(tablet.page.locator("#who")).to_be_in_viewport()
    tablet.assert_sound()
    tablet.page.goto("/learn/lessons/marks/?task=1&seed=1")
    with tablet.page.expect_navigation(url=re.compile(r":\d+/$")):
        type_card(tablet.new_tab("/join/"), cards["Ben"], "Ben")
    expect(tablet.page.locator("#who")).to_have_text("Ben")


@pytest.mark.thorough
def test_a_half_built_row_is_not_the_next_pupils_and_a_replaced_card_asks_again(visit, teacher):
    tablet, cards = visit(360, 640), teacher.cards()
    type_card(tablet, cards["Ann"], "Ann")
    tablet.type("661")
    tablet.expect_row("661_")
    type_card(tablet, cards["Ben"], "Ben")
    tablet.type("2")
    tablet.expect_row("2___")
    teacher.change("Ben", "replace-card")
    tablet.type("345\n")
    tablet.expect_notice("This device no longer has your card.")
    tablet.page.reload()
    tablet.assert_sound()


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["de", "ar"])
def test_the_hosts_pages_are_sound_and_twelve_cards_take_two_pages(visit, teacher, size):
    teacher.do("pupils", pupils="\n".join(f"Pupil {number}" for number in range(9)))
    teacher.do("work", lessons=["marks"], has_code="on")
    host = visit(*size)
    host.page.goto("/")
    cookie = {"name": "sessionid", "value": session_of(teacher.visitor), "url": host.page.url}
    host.page.context.add_cookies([cookie])
    for page in ("", "pupils/", "work/", "delete/", "cards/"):
        host.page.goto(teacher.link + page)
        host.assert_sound()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", host.page.pdf(format=paper))) == 2
