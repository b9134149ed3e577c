from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.matches.models import Match
from tests.browser.line import deliver
from tests.helpers import game_at


def heading(table):
    return table.page.get_by_role("heading", level=1)


def at_board(table):
    table.page.wait_for_url("**/games/*/")


def start_match(host, friend):
    host.page.goto("/matches/")
    host.follow("Start the match")
    friend.page.goto(urlsplit(host.page.url).path)
    friend.follow("Accept the match")
    host.set_code("1234")
    at_board(friend)


def test_a_whole_match_in_two_browsers(visit, phone):
    host, friend = visit(), phone
    host.sign_up("W" * 40)
    host.page.goto("/matches/")
    host.assert_sound()
    host.follow("Start the match")
    host.assert_sound()
    friend.page.goto(host.page.get_by_label("Send this link").input_value())
    friend.assert_sound()
    friend.follow("Accept the match")
    expect(heading(friend)).to_have_text("Their turn to set a code")
    friend.assert_sound()
    host.set_code("1234")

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
    friend.set_code("6655")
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


@pytest.mark.thorough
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
    friend.set_code("1234")
    host.page.clock.run_for(12_000)
    expect(host.page).to_have_title("Your turn to guess · Mastermind")


@pytest.mark.thorough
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


@pytest.mark.thorough
def test_news_that_a_guess_overtook_is_dropped(line, visit):
    host, friend = visit(), visit(url=line.url)
    line.hold("/score/")
    start_match(host, friend)
    poll = line.catch()
    friend.guess("1234")
    answer_late(friend, poll)
    expect(friend.page.locator("#announcer")).to_contain_text("The code was")


@pytest.mark.thorough
def test_news_does_not_cancel_a_form_on_its_way(line, visit):
    host, friend = visit(url=line.url), visit()
    host.page.goto("/matches/")
    line.hold("/updates/", "/cancel/")
    host.follow("Start the match")
    poll = line.catch()
    friend.page.goto(urlsplit(host.page.url).path)
    friend.follow("Accept the match")
    host.button("Cancel the invitation").click(no_wait_after=True)
    form = line.catch()
    answer_late(host, poll)
    form(deliver)
    expect(host.page.get_by_text("already accepted")).to_be_visible()


def accept_a_match(table, host):
    table.page.goto(link := host.offer_match())
    table.follow("Accept the match")
    return link


@pytest.mark.thorough
def test_the_front_page_learns_of_a_turn_and_keeps_the_row(visit, member):
    table = visit()
    link = accept_a_match(table, member)
    table.page.goto("/")
    table.type("12")
    member.set_code(link, 1)
    table.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    expect(table.page.locator("#today")).to_contain_text("Your turn to guess")
    expect(table.page.locator(".shortcuts .flag")).to_contain_text("1")
    table.expect_row("12__")


@pytest.mark.thorough
def test_a_half_set_code_and_a_dialog_outlast_the_hour(visit, member):
    table = visit()
    table.page.goto("/matches/")
    table.follow("Start the match")
    member.post(f"{Match.objects.get().get_absolute_url()}accept/")
    expect(table.holes).to_have_count(4)
    table.type("12")
    table.button("Resign").click()
    Match.objects.update(started=timezone.now() - timedelta(hours=30))
    expect(table.page.locator("#clock")).to_contain_text("hours left")
    table.button("Keep playing").click()
    table.expect_row("12__")


@pytest.mark.thorough
def test_the_resign_dialog_goes_when_the_opponent_resigns(visit, member):
    table = visit()
    link = accept_a_match(table, member)
    game = game_at(member.set_code(link, 1).url)
    table.page.wait_for_url(f"**{game.get_absolute_url()}")
    table.button("Resign").click()
    member.post(f"{link}resign/")
    expect(table.page.locator("#resign")).to_be_hidden()
    table.guess("1122")


@pytest.mark.thorough
def test_reloading_a_refused_accept(visit, member, guest):
    table = visit()
    table.page.goto(link := member.offer_match())
    guest.post(f"{link}accept/")
    table.follow("Accept the match")
    table.page.reload()
    expect(table.page.locator("h1")).to_have_text("This invitation was already used")
