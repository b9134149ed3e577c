"""Pages stay true when the line drops, in an old browser, and through a reload."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough

_WITHOUT_POPOVERS = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
    delete HTMLElement.prototype[name];
}
delete HTMLButtonElement.prototype.popoverTargetElement;
for (const [owner, name] of [[Element, "matches"], [Document, "querySelector"]]) {
    const real = owner.prototype[name];
    owner.prototype[name] = function (selector) {
        return real.call(this, selector.replace(":popover-open", ":unknown"));
    };
}
new MutationObserver(() => {
    for (const each of document.querySelectorAll("[popover]")) each.removeAttribute("popover");
}).observe(document, { childList: true, subtree: true });
"""


def test_a_guess_is_sent_by_itself_when_the_line_comes_back(table):
    table.page.context.set_offline(True)
    table.type("1122\n")
    table.expect_notice("Your row is kept, and is sent when the connection is back.")
    table.page.context.set_offline(False)
    expect(table.rows).to_have_count(1)
    expect(table.notice).to_be_empty()
    table.expect_row("____")


def test_a_row_that_was_changed_meanwhile_is_not_sent(table):
    table.page.context.set_offline(True)
    table.type("1122\n")
    expect(table.notice).to_contain_text("No answer")
    table.press("Backspace", "3")
    table.page.context.set_offline(False)
    table.page.evaluate("() => fetch('/healthz').then(() => fetch('/healthz'))")
    table.press("Backspace", "4", "Enter")
    expect(table.rows).to_have_count(1)
    assert table.game.guesses.get().code == "1124"


def test_a_browser_without_popovers_plays_and_hosts(visit):
    phone = visit(360, 640)
    phone.page.add_init_script(_WITHOUT_POPOVERS)
    record = phone.start().page.get_by_role("link", name="Record")
    expect(record).to_be_hidden()
    phone.button("Menu").click()
    expect(record).to_be_in_viewport()
    phone.press("Escape")
    expect(record).to_be_hidden()
    phone.guess("1122")
    phone.button("Give up").click()
    phone.follow("Yes, give up")
    phone.page.goto("/host/")
    phone.follow("Open the lobby")
    phone.button("Start").click()
    with phone.page.expect_navigation():
        phone.page.get_by_text("A game", exact=True).click()
    phone.button("Reveal").click()
    phone.follow("Yes, reveal")
    expect(phone.page.locator("#secret")).to_be_visible()


def test_closing_the_chooser_after_refused_rules(visit):
    table = visit(360, 640)
    table.page.goto("/?preset=junior")
    table.type("12")
    table.button("Junior").click()
    table.page.get_by_label("Devious code maker").check()
    table.page.get_by_text("Custom rules").click()
    table.page.get_by_label("Pegs").select_option("8")
    table.page.get_by_label("Colors", exact=True).last.select_option("10")
    table.button("Play custom game").click()
    expect(table.page.locator("#rules-error")).to_contain_text("A devious code maker plays")
    expect(table.page.locator("#rules-error")).to_be_in_viewport()
    table.press("Escape")
    expect(table.page.locator("h1")).to_have_text("Junior")
    table.expect_row("12_")
