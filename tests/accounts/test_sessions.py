"""A guest's games outlast whatever happens to the session around them."""

import pytest
from django.test import Client

from accounts.models import User
from games.models import Game
from games.players.visitors import GUEST_ID, GUEST_KEY
from tests.helpers import PASSWORD, Visitor, game_at, session_of, soup, text
from tests.server import Browser, QuickServer


@pytest.mark.parametrize("end", ["delete", "deactivate"])
@pytest.mark.parametrize("logs_out", [False, True])
def test_a_guest_in_the_session_of_a_shut_account(member, user, end, logs_out):
    user.delete() if end == "delete" else User.objects.update(is_active=False)
    member.win()
    if logs_out:  # From a page that was left open.
        member.post("/accounts/logout/")
    member.sign_up("bob")
    assert member.totals() == (1, 0)


def test_another_sites_cookie_is_neither_needed_nor_touched(guest):
    guest.client.cookies["sessionid"] = "another-sites-key"
    guest.win()
    assert guest.client.cookies["sessionid"].value == "another-sites-key"
    del guest.client.cookies["sessionid"]
    assert guest.totals() == (1, 0)


def test_a_released_cookie_opens_its_session_and_is_then_not_needed(guest, stranger):
    guest.win()
    stranger.client.cookies["sessionid"] = session_of(guest)
    assert stranger.totals() == (1, 0)
    del stranger.client.cookies["sessionid"]
    assert stranger.totals() == (1, 0)


@pytest.mark.parametrize("has_played", [False, True])
def test_a_start_that_arrives_just_after_the_log_in(guest, member, time_machine, has_played):
    if has_played:
        member.start()
    won, tab = guest.win(), Visitor(Client())
    tab.client.cookies.load({name: each.value for name, each in guest.client.cookies.items()})
    guest.log_in("ada")
    answer = tab.post("/games/")
    assert not answer.cookies
    assert member.open(game_at(answer.url)).status_code == 200
    # The old cookie opens nothing of the account's, and soon adds nothing to it.
    assert tab.open(won).status_code == 404
    time_machine.move_to(won.finished)
    time_machine.shift(120)
    assert member.open(tab.start()).status_code == 404


def test_a_log_in_that_fails_leaves_the_guest_their_games(guest, user, monkeypatch, time_machine):
    won = guest.win()
    guest.client.raise_request_exception = False
    monkeypatch.setattr("games.players.visitors.merge_guest", lambda **ids: 1 / 0)
    assert guest.log_in("ada").status_code == 500
    time_machine.move_to(won.finished)
    time_machine.shift(3600)
    assert guest.totals() == (1, 0)


def test_a_guest_game_joins_the_record_when_the_account_is_active_again(member, user):
    User.objects.update(is_active=False)
    member.win()
    User.objects.update(is_active=True)
    assert member.totals() == (1, 0)
    assert Game.objects.get().breaker.user == user


@pytest.mark.parametrize("is_from_an_earlier_release", [False, True])
def test_a_session_does_not_open_the_guest_who_got_its_id_after_a_restore(
    guest, stranger, user, is_from_an_earlier_release
):
    guest.start()
    theirs = stranger.start()
    session = guest.client.session
    session[GUEST_ID] = theirs.breaker_id
    if is_from_an_earlier_release:
        del session[GUEST_KEY]
    session.save()
    assert guest.open(theirs).status_code == 404
    assert guest.give_up(theirs).status_code == 404
    guest.log_in("ada")
    assert guest.open(theirs).status_code == 404
    assert stranger.open(theirs).status_code == 200


def test_a_download_from_a_page_whose_log_in_has_ended(member):
    link = soup(member.get("/accounts/")).select_one("[data-download]")["href"]
    member.post("/accounts/logout/")
    assert member.get(link).url == "/accounts/login/?next=/accounts/"
    member.start()  # As a guest, in another tab.
    assert "Log in to download" in text(member.get(link, follow=True))


def test_with_a_new_key_a_guest_keeps_their_games_and_an_account_logs_in_again(folder):
    with QuickServer(folder) as server:
        guest, ada = Browser(server.url), Browser(server.url)
        ada.post("/accounts/signup/", username="Ada", password1=PASSWORD, password2=PASSWORD)
        games = guest.start(), ada.start()
    (folder / "secret-key").unlink()
    with QuickServer(folder) as server:
        guest.url = ada.url = server.url
        assert guest.post(f"{games[0]}guesses/", number=1, code="1234").is_redirect
        assert ada.get(games[1]).status_code == 404
        ada.post("/accounts/login/", username="Ada", password=PASSWORD)
        assert ada.get(games[1]).status_code == 200


def test_on_a_classrooms_network_no_page_leads_to_a_password(guest, user, settings):
    settings.ALLOWED_HOSTS = ["laptop"]
    guest.client.defaults["HTTP_HOST"] = "laptop"
    games = [guest.win() for _ in range(3)]
    missing = "/games/00000000-0000-0000-0000-000000000001/"
    for path in ("/", "/accounts/record/", missing, *(game.get_absolute_url() for game in games)):
        assert not soup(guest.get(path)).select("[href*=login], [href*=signup]"), path
    for path in ("/accounts/login/", "/accounts/signup/", "/accounts/delete/", "/admin/login/"):
        assert text(guest.get(path), "h1") == "No passwords on this network"
    assert guest.log_in("ada").status_code == 403
    assert guest.totals() == (3, 0)
