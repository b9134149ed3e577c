"""A log-in or a deletion, at the same moment as a start or an accept, on a real database."""

import time
from functools import partial

import pytest

from accounts.models import User
from games.engine import disagreements
from games.matches.models import Match
from games.models import Game
from tests.helpers import PASSWORD, game_at, together
from tests.server import Browser

pytestmark = pytest.mark.usefixtures("noon")

# How much later the second request leaves, in seconds. Below zero, it leaves first.
DELAYS = [-0.02, -0.01, -0.005, 0, 0, 0.005, 0.01, 0.015, 0.02, 0.03]


def race(first, second, delay):
    def after(seconds, action):
        time.sleep(max(seconds, 0))
        return action()

    return together(partial(after, -delay, first), partial(after, delay, second))


def signed_up(url, name):
    browser = Browser(url)
    browser.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    return browser


def link_from(browser, path):
    return browser.post(path, code="1234").headers["Location"]


@pytest.mark.thorough
@pytest.mark.parametrize("action", ["game", "daily", "match", "accept", "rematch", "be accepted"])
def test_a_log_in_strands_nothing(live_server, action):
    friend = Browser(live_server.url)
    for number, delay in enumerate(DELAYS):
        account = signed_up(live_server.url, name := f"ada{number}")
        if number % 3:  # Otherwise the guest's Player becomes the account's.
            account.start()
        guest = Browser(live_server.url)
        old = game_at(guest.start()).breaker
        sender, path = guest.tab(), {"game": "/games/", "daily": "/daily/"}.get(action, "/matches/")
        if action == "accept":
            path = f"{link_from(friend, '/matches/')}accept/"
        elif action == "be accepted":
            sender, path = friend, f"{link_from(guest, '/challenges/')}accept/"
        elif action == "rematch":
            match = link_from(guest, "/matches/")
            assert all(friend.post(f"{match}{step}/").is_redirect for step in ("accept", "resign"))
            sender, path = friend, f"{match}rematch/"
        log_in = partial(guest.post, "/accounts/login/", username=name, password=PASSWORD)
        answers = race(log_in, partial(sender.post, path), delay)
        assert [answer.status_code for answer in answers] == [302, 302]
        assert not answers[1].cookies or sender is friend
        assert account.get(answers[1].headers["Location"]).status_code == 200
        if User.objects.get(username=name).player != old:
            assert not Game.objects.seating(old).exists()
            assert not Match.objects.involving(old).exists()


@pytest.mark.parametrize("action", ["is accepted", "accepts", "is offered a rematch"])
def test_a_deletion_leaves_nobody_waiting(live_server, action):
    stayer = Browser(live_server.url)
    for number, delay in enumerate(DELAYS):
        leaver = signed_up(live_server.url, f"ada{number}")
        if action == "accepts":
            match = link_from(stayer, "/matches/")
            request = partial((tab := leaver.tab()).post, f"{match}accept/")
        else:
            match = link_from(leaver, "/matches/")
            request = partial(stayer.post, f"{match}accept/")
        if action == "is offered a rematch":
            request()
            leaver.post(f"{match}resign/")
            request = partial(stayer.post, f"{match}rematch/")
        delete = partial(leaver.post, "/accounts/delete/", password=PASSWORD)
        deleted, answer = race(delete, request, delay)
        assert deleted.status_code == 302
        assert answer.status_code in {302, 404, 409}
        for each in Match.objects.unfinished():
            seated = [player for player in (each.host, each.opponent, each.invited) if player]
            assert not any(player.retired for player in seated)
        # An accept that came after the deletion seats a guest, who must be able to play.
        if action == "accepts" and answer.status_code == 302:
            is_over = Match.objects.latest("pk").is_over
            assert is_over or tab.get(match).status_code == 200
    record = stayer.get("/accounts/export/").json()["record"]
    assert record["losses"] == 0
    assert record["matches"]["losses"] == 0


@pytest.mark.parametrize("key", ["", "a"])
@pytest.mark.parametrize("action", ["login", "password_change"])
def test_a_deleted_account_is_not_entered_or_stored_again(live_server, action, key):
    for number, delay in enumerate(DELAYS):
        leaver = signed_up(live_server.url, name := f"ada{number}")
        leaver.start()
        (other := Browser(live_server.url)).start()
        fields = {"username": name, "password": PASSWORD, "idempotency_key": key and name}
        if action == "password_change":
            other.post("/accounts/login/", **fields)
            fields |= dict.fromkeys(["old_password", "new_password1", "new_password2"], PASSWORD)
        delete = partial(
            leaver.post,
            "/accounts/delete/",
            password=PASSWORD,
            idempotency_key=fields["idempotency_key"],
        )
        deleted, answer = race(delete, partial(other.post, f"/accounts/{action}/", **fields), delay)
        assert deleted.status_code == 302
        assert answer.status_code in {200, 302, 409}
        # A new password that came first has ended the leaver's log-in.
        was_too_late = "/login/" in deleted.headers["Location"]
        assert User.objects.filter(username=name).exists() == was_too_late


def test_the_marks_of_a_second_go_agree_with_its_secret(live_server):
    maker = Browser(live_server.url)
    for number, delay in enumerate(DELAYS):
        account, guest = signed_up(live_server.url, name := f"ada{number}"), Browser(maker.url)
        link = maker.post("/challenges/", code="12345678", pegs=8, colors=10).headers["Location"]
        for browser in (account, guest):
            game = browser.post(f"{link}accept/").headers["Location"]
            browser.post(f"{game}guesses/", number=1, code="11111111")
        log_in = partial(guest.post, "/accounts/login/", username=name, password=PASSWORD)
        race(log_in, partial(guest.tab().post, f"{game}guesses/", number=2, code="12345687"), delay)
        board = game_at(game).board
        assert not disagreements(board.secret, board.turns)
