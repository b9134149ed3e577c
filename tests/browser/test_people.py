from datetime import UTC, datetime
from io import BytesIO
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.line import deliver
from tests.helpers import game_at

SCREENS = pytest.mark.parametrize("size", [(1366, 768), (320, 568)])
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def heading(table):
    return table.page.get_by_role("heading", level=1)


def set_code(table, code):
    expect(table.button("Set the code")).to_be_visible()
    table.page.wait_for_load_state()
    with table.page.expect_navigation():
        table.type(f"{code}\n")


def at_board(table):
    table.page.wait_for_url("**/games/*/")


def start_match(host, friend):
    host.page.goto("/matches/")
    host.follow("Get the link")
    friend.page.goto(urlsplit(host.page.url).path)
    friend.follow("Accept the match")
    set_code(host, "1234")
    at_board(friend)


def test_a_whole_match_in_two_browsers(visit, phone):
    host, friend = visit(), phone
    host.sign_up("W" * 40)
    host.page.goto("/matches/")
    host.assert_sound()
    host.follow("Get the link")
    host.assert_sound()
    friend.page.goto(host.page.get_by_label("Send this link").input_value())
    friend.assert_sound()
    friend.follow("Accept the match")
    expect(heading(friend)).to_have_text("Their turn to set a code")
    friend.assert_sound()
    set_code(host, "1234")

    at_board(friend)
    friend.guess("1122")
    expect(host.rows).to_have_count(1)
    for side, turn in [(host, "Their turn to guess"), (friend, "Your turn to guess")]:
        expect(side.page.locator("#heading")).to_contain_text(turn)
        expect(side.page.locator("#heading")).to_be_in_viewport()
        side.assert_sound()
    friend.guess("3344", "1234")
    expect(host.result).to_have_text("Broken in 3 guesses")
    expect(heading(host)).to_contain_text("You 3 – 0")

    friend.press("n")
    expect(heading(friend)).to_have_text("Your turn to set a code")
    friend.assert_sound()
    with host.page.expect_navigation():
        host.press("n")
    set_code(friend, "6655")
    at_board(host)
    host.guess("6655")
    expect(friend.result).to_be_visible()
    for side, outcome in [(host, "You won the match"), (friend, "You lost the match")]:
        side.press("n")
        expect(heading(side)).to_have_text(outcome)
        side.assert_sound()
    host.follow("Rematch")
    expect(friend.page.locator("#offer")).to_contain_text("offers a rematch")
    friend.assert_sound()
    friend.page.goto("/")
    friend.assert_sound()
    friend.page.get_by_text("Wants a rematch").tap()
    friend.follow("Accept the match")
    expect(heading(host)).to_have_text("Your turn to set a code")


def test_a_hidden_tab_polls_slowly_and_its_title_calls_the_player(visit):
    host, friend = visit(), visit()
    host.page.clock.install()
    start_match(host, friend)
    host.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true});
        window.polls = 0;
        addEventListener("htmx:beforeSend", () => polls++);
    }""")
    host.page.clock.pause_at(host.page.evaluate("() => Date.now()") / 1000 + 1)
    host.page.evaluate("() => { polls = 0 }")
    host.page.clock.run_for(7_000)
    assert host.page.evaluate("() => polls") == 0
    friend.guess("1234")
    host.page.clock.run_for(5_000)
    expect(host.page).to_have_title("Their turn to set a code · Mastermind")
    friend.press("n")
    set_code(friend, "1234")
    host.page.clock.run_for(12_000)
    expect(host.page).to_have_title("Your turn to guess · Mastermind")


def test_news_never_disturbs_a_row_being_built(visit):
    host, friend = visit(), visit()
    start_match(host, friend)
    friend.page.locator("#holes").focus()
    friend.type("12")
    host.follow("Match")
    host.button("Resign").click()
    host.follow("Yes, resign")
    expect(friend.page.locator("#heading")).to_contain_text("They resigned")
    expect(friend.notice).to_contain_text("no longer counts")
    expect(friend.page.locator("#stakes")).to_have_text("You will see the code.")
    friend.expect_row("12__")
    expect(friend.page.locator("#holes")).to_be_focused()


def answer_late(table, poll):
    with table.page.expect_event("requestfinished", lambda request: "?seen=" in request.url):
        poll(deliver)


def test_news_that_a_guess_overtook_is_dropped(line, visit):
    host, friend = visit(), visit(url=line.url)
    line.hold("/score/")
    start_match(host, friend)
    poll = line.catch()
    friend.guess("1234")
    answer_late(friend, poll)
    expect(friend.page.locator("#announcer")).to_contain_text("The code was")


def test_news_does_not_cancel_a_form_on_its_way(line, visit):
    host, friend = visit(url=line.url), visit()
    host.page.goto("/matches/")
    line.hold("/updates/", "/cancel/")
    host.follow("Get the link")
    poll = line.catch()
    friend.page.goto(urlsplit(host.page.url).path)
    friend.follow("Accept the match")
    host.button("Cancel the invitation").click(no_wait_after=True)
    form = line.catch()
    answer_late(host, poll)
    form(deliver)
    expect(host.page.get_by_text("already accepted")).to_be_visible()


@SCREENS
def test_a_challenge(visit, size):
    maker, friend = visit(*size, permissions=CLIPBOARD), visit(*size)
    maker.page.goto("/challenges/?pegs=8&colors=10")
    maker.assert_sound()
    set_code(maker, "12345678")
    maker.button("Copy").click()
    expect(maker.page.locator("#share-status")).to_have_text("Copied.")
    picture = Image.open(BytesIO(maker.page.locator(".qr").screenshot()))
    link = zxingcpp.read_barcode(picture).text
    assert link == maker.page.evaluate("() => navigator.clipboard.readText()") == maker.page.url
    friend.page.goto(link)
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


def test_back_does_not_show_a_handed_over_code(visit):
    table = visit()
    table.page.goto("/hand-over/")
    table.assert_sound()
    table.page.locator("#code").fill("65")
    table.press("Enter")
    expect(table.notice).to_contain_text("Too few pegs")
    table.page.locator("#code").fill("")
    set_code(table, "6521")
    table.assert_sound()
    expect(table.page.get_by_text("Hand over the device")).to_be_visible()
    table.type("1")
    expect(table.page.get_by_text("Hand over the device")).to_have_count(0)
    table.page.go_back()
    table.expect_row("____")
    expect(table.page.locator("#code")).to_have_value("")
    expect(table.page.locator("#code")).to_have_attribute("autocomplete", "off")
    assert "6" not in table.page.evaluate("() => JSON.parse(Object.values(localStorage)).pegs")


@pytest.fixture
def zone():
    """On another date than the server, and an hour or more from midnight."""
    return "Etc/GMT+12" if datetime.now(UTC).hour < 11 else "Pacific/Kiritimati"


def finish_daily(table, zone):
    # The page reloads itself once it has told the server its zone.
    table.page.goto("/daily/", wait_until="commit")
    today = datetime.now(ZoneInfo(zone)).date()
    expect(table.page.locator(f"[data-today='{today}']")).to_be_attached()
    table.page.wait_for_load_state()
    table.assert_sound()
    table.follow("Play today’s code")
    game = game_at(table.page.url)
    table.guess(game.secret)
    with table.page.expect_navigation():
        table.press("n")
    return game


def test_the_daily_follows_the_players_date(visit, zone):
    table = visit(320, 568, timezone_id=zone)
    assert finish_daily(table, zone).challenge.day == datetime.now(ZoneInfo(zone)).date()
    countdown = table.page.locator("#countdown")
    expect(countdown).not_to_have_text(countdown.inner_text())
    table.assert_sound()


def test_copy_is_always_there_and_share_where_there_is_a_sheet(visit, zone):
    table = visit(permissions=CLIPBOARD, timezone_id=zone)
    finish_daily(table, zone)
    field, page = table.page.locator("#shared"), table.page
    expect(table.button("Share")).to_be_hidden()
    page.add_init_script("navigator.share = async ({text}) => { window.sheet = text }")
    page.reload()
    table.button("Share").click()
    assert page.evaluate("() => window.sheet") == field.input_value()
    table.button("Copy").click()
    expect(page.locator("#share-status")).to_have_text("Copied.")
    assert page.evaluate("() => navigator.clipboard.readText()") == field.input_value()
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    table.button("Copy").click()
    expect(page.locator("#share-status")).to_contain_text("selected")
    assert (
        field.evaluate("(f) => f.value.slice(f.selectionStart, f.selectionEnd)")
        == field.input_value()
    )
