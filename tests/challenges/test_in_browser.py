from datetime import UTC, datetime
from io import BytesIO
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from games.challenges.models import Challenge
from games.challenges.services import daily_challenge
from tests.helpers import game_at

pytestmark = pytest.mark.thorough

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_a_challenge(visit, size, settings):
    settings.NETWORK_URL = "http://192.168.1.23:8000"
    maker, friend = visit(*size, permissions=CLIPBOARD), visit(*size)
    maker.page.goto("/challenges/?pegs=8&colors=10")
    maker.assert_sound()
    maker.set_code("12345678")
    maker.button("Copy").click()
    expect(maker.page.locator("#share-status")).to_have_text("Copied.")
    picture = Image.open(BytesIO(maker.page.locator(".qr").screenshot()))
    link = zxingcpp.read_barcode(picture).text
    assert link == maker.page.evaluate("() => navigator.clipboard.readText()")
    assert link == settings.NETWORK_URL + urlsplit(maker.page.url).path
    friend.page.goto(maker.page.url)
    friend.assert_sound()
    friend.follow("Accept the challenge")
    friend.guess("11223344", "12345678")
    expect(maker.page.locator("#attempts")).to_contain_text("Broke it in 2")
    maker.assert_sound()
    friend.press("n")
    expect(friend.page.locator("#results")).to_contain_text("Broke it in 2")
    friend.assert_sound()
    maker.page.goto("/friends/")
    maker.assert_sound()


@pytest.fixture
def zone():
    """On another date than the server, and an hour or more from midnight."""
    return "Etc/GMT+12" if datetime.now(UTC).hour < 11 else "Pacific/Kiritimati"


def finish_daily(table, zone):
    # The page reloads itself once it has told the server its zone.
    table.page.goto("/daily/", wait_until="commit")
    today = datetime.now(ZoneInfo(zone)).date()
    expect(table.page.locator(f"#server-date[value='{today}']")).to_be_attached()
    table.page.wait_for_load_state()
    table.assert_sound()
    table.guess("1122")
    game = game_at(table.page.url)
    if game.secret != "1122":
        table.guess(game.secret)
    table.take_a_look()
    return game


def test_the_daily_follows_the_players_date(visit, zone):
    table = visit(320, 568, timezone_id=zone)
    assert finish_daily(table, zone).challenge.day == datetime.now(ZoneInfo(zone)).date()
    countdown = table.page.locator("#countdown")
    expect(countdown).not_to_have_text(countdown.inner_text())
    table.assert_sound()


def test_a_phone_shares_a_result_by_its_sheet(visit, zone):
    table = visit(360, 640, timezone_id=zone, has_touch=True, is_mobile=True)
    table.page.add_init_script("navigator.share = async ({text}) => { window.sheet = text }")
    finish_daily(table, zone)
    table.button("Share").click()
    table.take_a_look()
    expect(table.page.locator("[data-copy]")).to_be_hidden()
    table.page.locator("[data-share]").click()
    assert table.page.evaluate("() => window.sheet") == table.page.locator("#shared").input_value()


def test_any_other_device_copies_it(visit, zone):
    table = visit(permissions=CLIPBOARD, timezone_id=zone)
    finish_daily(table, zone)
    field, page = table.page.locator("#shared"), table.page
    table.button("Share").click()
    table.take_a_look()
    expect(page.locator("[data-share]")).to_be_hidden()
    page.locator("[data-copy]").click()
    expect(page.locator("#share-status")).to_have_text("Copied.")
    assert page.evaluate("() => navigator.clipboard.readText()") == field.input_value()
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    page.locator("[data-copy]").click()
    expect(page.locator("#share-status")).to_contain_text("selected")
    assert (
        field.evaluate("(f) => f.value.slice(f.selectionStart, f.selectionEnd)")
        == field.input_value()
    )


def test_a_stale_empty_daily_catches_up_and_keeps_its_row(visit, zone):
    challenge = daily_challenge(day=datetime.now(ZoneInfo(zone)).date())
    Challenge.objects.update(secret="1234")
    table = visit(timezone_id=zone).start()
    stale = table.new_tab(f"/daily/?date={challenge.day}")
    table.page.goto(stale.page.url)
    table.guess("1122")
    stale.type("3344\n")
    expect(stale.notice).to_have_text("Row 1 was already played. You are on row 2.")
    stale.expect_row("3344")
    expect(stale.button("Give up")).to_be_visible()
    stale.press("Enter")
    expect(stale.rows).to_have_count(2)
