"""A second tap does nothing twice, and never lands on what has just appeared."""

import pytest
from playwright.sync_api import expect

from games.matches.models import Match
from games.models import Game
from tests.browser.line import deliver
from tests.browser.table import center
from tests.helpers import PASSWORD
from tests.interfaces.bot import Bot


def watch_clicks(table):
    table.page.context.add_init_script(
        "document.addEventListener('click', () => clicks++); clicks = 0"
    )


def test_on_a_new_page(phone):
    watch_clicks(phone)
    phone.page.goto("/matches/")
    phone.double_tap(
        phone.button("Start the match"), then=phone.page.get_by_text("Invite a friend")
    )
    assert phone.page.evaluate("() => clicks") == 0
    assert not Match.objects.get().canceled
    phone.follow("Cancel the invitation")
    assert Match.objects.get().canceled


@pytest.mark.parametrize("button", ["Close", "Put it in the row"])
def test_under_a_hint(phone, button):
    watch_clicks(phone)
    phone.start().guess("1122")
    phone.take_first_hint()
    if button != "Close":
        phone.take_a_look()
        phone.button("A best guess").click()
    expect(phone.button(button)).to_be_visible()
    # A key ends a pair of taps. In some fonts, the button appears on the spot of the last tap.
    phone.press("Shift")
    phone.page.evaluate("() => { clicks = 0 }")
    phone.double_tap(phone.button(button))
    expect(phone.page.locator("#hint")).to_be_empty()
    assert phone.page.evaluate("() => clicks") == 1


def test_on_guess(phone):
    phone.start().type("1122")
    phone.double_tap(phone.button("Guess"), then=phone.rows)
    expect(phone.notice).to_be_empty()
    phone.type("1234")
    phone.double_tap(phone.button("Guess"), then=phone.result)
    expect(phone.page.locator(".busy")).to_have_count(0)
    assert Game.objects.get().guesses.count() == 2


def test_a_slow_form_shows_it_and_is_sent_once(line, visit):
    table = visit(url=line.url)
    table.page.goto("/accounts/signup/")
    for field, value in [
        ("#id_username", "bob"),
        ("#id_password1", PASSWORD),
        ("#id_password2", PASSWORD),
    ]:
        table.page.fill(field, value)
    line.hold("/signup/")
    # From a script: Playwright would wait for the held page before it did anything else.
    busy = table.button("Sign up").evaluate("""(button) => {
        let sent = 0;
        addEventListener("submit", (event) => { sent += !event.defaultPrevented });
        button.click();
        button.click();
        return [sent, button.matches(".busy")];
    }""")
    assert busy == [1, True]
    line.release(deliver)
    expect(table.page.get_by_text("Your games are saved here")).to_be_visible()


def test_reloading_a_new_token_keeps_it(visit):
    table = visit()
    table.sign_up("bob")
    table.page.goto("/accounts/")
    table.follow("Make a token")
    token = table.page.locator("#shared").input_value()
    table.page.reload()
    expect(table.page.get_by_text("You have one")).to_be_visible()
    assert Bot(token).call("GET", "record").status_code == 200


def test_neighboring_colors_can_be_tapped_quickly(phone):
    phone.start().page.clock.set_fixed_time(0)
    (left, y), (right, _) = center(phone.color(1)), center(phone.color(2))
    for x in ((left + right) / 2 - 8, (left + right) / 2 + 8):
        phone.page.touchscreen.tap(x, y)
    phone.expect_row("12__")
