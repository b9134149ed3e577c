"""A form that is sent twice acts once, whether or not its first response arrived."""

from copy import deepcopy
from datetime import timedelta
from functools import partial

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.challenges.models import Challenge
from games.matches.models import Match
from games.models import Game
from games.players.models import Player
from games.web.models import StoredResponse
from tests.helpers import PASSWORD, Visitor, soup, text, together
from tests.interfaces.bot import Bot
from tests.server import Browser

NEW_ACCOUNT = {"username": "bob", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture(params=["first response lost", "first response arrived"])
def twice(request):
    def send_twice(visitor, path, action=None, **fields):
        visitor.client.handler.enforce_csrf_checks = True
        send = visitor.form(path, action)
        cookies = deepcopy(visitor.client.cookies)
        first = send(**fields)
        if request.param == "first response lost":
            visitor.client.cookies = cookies
        else:  # The page that the first response led to was fetched, and never shown.
            visitor.get(first.url)
        second = send(**fields)
        assert second.status_code == 302
        assert second.url == first.url
        return visitor.get(second.url)

    return send_twice


def test_sign_up(twice, guest):
    guest.win()
    assert "Your games are saved" in text(twice(guest, "/accounts/signup/", **NEW_ACCOUNT))
    assert text(guest.get("/accounts/"), "h1") == "bob"
    assert guest.totals() == (1, 0)


def test_change_password(twice, member):
    new = dict.fromkeys(["new_password1", "new_password2"], "a new horse 8")
    page = twice(member, "/accounts/password_change/", old_password=PASSWORD, **new)
    assert text(page, ".message") == "Your password is changed."
    assert text(page, "h1") == "Ada"


def test_delete(twice, member):
    page = twice(member, "/accounts/delete/", password=PASSWORD)
    assert text(page, ".message") == "Your account is deleted."


@pytest.mark.parametrize(
    ("path", "made"),
    [
        ("/", Game),
        ("/daily/", Game),
        ("/challenges/", Challenge),
        ("/matches/", Match),
    ],
)
def test_a_newcomer_starts_one_of_anything(twice, guest, noon, path, made):
    assert twice(guest, path, code="1234").status_code == 200
    assert made.objects.count() == 1
    assert Player.objects.count() == 1


@pytest.mark.parametrize("invite", [Visitor.challenge, Visitor.offer_match])
def test_a_newcomer_accepts_as_one_player(twice, member, guest, invite):
    assert twice(guest, invite(member)).status_code == 200
    assert Player.objects.count() == 2


def test_sending_the_tokens_page_again_keeps_the_copied_token(member):
    send = member.form("/accounts/")
    token = soup(send()).select_one("#shared")["value"]
    assert send().url == "/accounts/"
    assert Bot(token).call("GET", "record").status_code == 200
    assert token not in str(list(StoredResponse.objects.values()))


def test_other_fields_or_a_fresh_page_are_another_intention(guest):
    send = guest.form("/challenges/")
    assert send(code="12").status_code == send(code="12").status_code == 422
    links = {
        send(code="1234").url,
        send(code="4321").url,
        guest.form("/challenges/")(code="1234").url,
    }
    assert len(links) == Challenge.objects.count() == 3


def test_a_repeat_does_not_undo_a_later_log_in(guest, user):
    send = guest.form("/matches/")
    send()
    guest.log_in("ada")
    send()
    assert text(guest.get("/accounts/"), "h1") == "Ada"


def test_another_site_cannot_pass_on_its_own_session(guest):
    fields = NEW_ACCOUNT | {"idempotency_key": "chosen"}
    guest.post("/accounts/signup/", fields)
    victim = Client(enforce_csrf_checks=True)
    assert victim.post("/accounts/signup/", fields).status_code == 403
    assert victim.get("/accounts/").status_code == 302


@pytest.mark.parametrize("failing", [StoredResponse, Session])
def test_a_form_that_fails_late_leaves_neither_effect_nor_response(guest, monkeypatch, failing):
    send = guest.form("/matches/")
    guest.client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(failing, "save", lambda *args, **kwargs: 1 / 0)
        assert send().status_code == 500
    assert not any(model.objects.exists() for model in (Match, Player, StoredResponse, Session))
    assert send().url == send().url == Match.objects.get().get_absolute_url()


@pytest.mark.parametrize("path", ["/join", "/language/", "/accounts/delete/", "/accounts/logout/"])
def test_a_redirect_that_changed_nothing_is_not_stored(guest, path):
    assert guest.post(f"{path}?x={'y' * 5000}", {"idempotency_key": "a"}).status_code in {301, 302}
    assert not StoredResponse.objects.exists()


def test_stored_responses_are_bounded_in_size_count_and_age(guest, member, time_machine):
    guest.log_in("ada", idempotency_key="a", next=f"/{'y' * 9000}")
    assert StoredResponse.objects.get().location == "/"
    for key in range(110):
        member.post("/accounts/token/revoke/", {"idempotency_key": key})
    assert StoredResponse.objects.count() == 1 + 100
    time_machine.move_to(timezone.now() + timedelta(hours=25))
    guest.form("/matches/")()
    assert StoredResponse.objects.count() == 1


def test_a_newcomer_who_joins_on_three_taps_at_once_is_one_member(live_server):
    host = Browser(live_server.url)
    lobby = host.post("/host/").headers["Location"]
    link = host.post(lobby.replace("screen/", "next/"), random="yes").headers["Location"]
    accept = link.replace("screen/", "accept/")
    for number in range(5):
        tabs = [browser := Browser(live_server.url), browser.tab(), browser.tab()]
        answers = together(*(partial(tab.post, accept, idempotency_key=number) for tab in tabs))
        [game] = {answer.headers["Location"] for answer in answers}
        assert [tab.get(game).status_code for tab in tabs] == [200] * 3
    assert Game.objects.count() == 5
    assert Player.objects.count() == 6


@pytest.mark.django_db(transaction=True)
def test_a_repeated_reset_sends_one_mail(guest, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    User.objects.create_user("Ada", "a@example.org", PASSWORD)
    send = guest.form("/accounts/password_reset/")
    assert send(email="a@example.org").url == send(email="a@example.org").url
    assert len(mailoutbox) == 1


def test_two_taps_at_once(live_server):
    for number in range(5):
        tabs = [browser := Browser(live_server.url), browser.tab(), browser.tab()]
        fields = NEW_ACCOUNT | {"username": f"bob{number}", "idempotency_key": f"key{number}"}
        answers = together(*(partial(tab.post, "/accounts/signup/", **fields) for tab in tabs))
        assert [answer.status_code for answer in answers] == [302] * 3
        assert {text(tab.get("/accounts/"), "h1") for tab in tabs} == {f"bob{number}"}
    assert User.objects.count() == 5


def test_no_page_with_a_key_is_stored(guest):
    for path in ("/", "/daily/", "/accounts/signup/"):
        assert "no-store" in guest.get(path)["Cache-Control"]
