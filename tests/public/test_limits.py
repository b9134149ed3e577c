from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client, RequestFactory
from django.utils import timezone

from games.models import Game
from games.players.models import Player
from games.web import rate_limits
from games.web.models import RateLimitCounter
from tests.helpers import PASSWORD, Visitor, text, together


def lower(monkeypatch, name, most):
    monkeypatch.setattr(rate_limits, name, replace(getattr(rate_limits, name), most=most))


@pytest.mark.parametrize(
    ("limit", "path", "fields"),
    [
        ("NEW_GUESTS", "/games/", {}),
        ("NEW_GUESTS", "/api/v1/players", {}),
        ("NEW_GAMES", "/games/", {}),
        ("NEW_GAMES", "/daily/", {}),
        ("NEW_GAMES", "/matches/", {}),
        ("NEW_GAMES", "/challenges/", {"code": "1234"}),
        ("SIGN_UPS", "/accounts/signup/", {}),
        ("RESETS", "/accounts/password_reset/", {}),
        ("RESETS_TO_ONE_INBOX", "/accounts/password_reset/", {"email": "a@example.org"}),
        ("PASSWORD_CHECKS", "/accounts/login/", {"username": "a", "password": "b"}),
        ("SOLVER", "/assistant/?turn=1123-1-1", None),
    ],
)
def test_a_limit_refuses_and_then_lifts(
    db, settings, monkeypatch, time_machine, limit, path, fields
):
    def ask():
        return Client().get(path) if fields is None else Client().post(path, fields)

    settings.SENDS_EMAIL = True
    time_machine.move_to(timezone.now(), tick=False)
    lower(monkeypatch, limit, 2)
    assert max(ask().status_code for _ in range(2)) < 400
    before = Player.objects.count(), Game.objects.count()
    refused = ask()
    assert refused.status_code == 429
    assert (Player.objects.count(), Game.objects.count()) == before
    assert "too many" in refused.text
    time_machine.shift(int(refused["Retry-After"]) - 1)
    assert ask().status_code == 429
    time_machine.shift(1)
    assert ask().status_code < 400


def test_hints_and_reviews_are_limited_and_guesses_are_not(guest, monkeypatch):
    lower(monkeypatch, "SOLVER", 0)
    game = guest.start()
    assert guest.post(f"{game.get_absolute_url()}hint/").status_code == 429
    guest.solve(game)
    assert guest.get(f"{game.get_absolute_url()}review/").status_code == 429


def test_other_addresses_and_the_switch(db, settings, monkeypatch):
    lower(monkeypatch, "NEW_GUESTS", 1)
    answers = [Client().post("/games/", REMOTE_ADDR=f"127.0.0.{n}") for n in (2, 2, 3)]
    assert [answer.status_code for answer in answers] == [302, 429, 302]
    settings.RATE_LIMITS = False
    assert Client().post("/games/", REMOTE_ADDR="127.0.0.2").status_code == 302


@pytest.mark.thorough
def test_a_class_of_100_is_not_limited(db):
    for pupil in range(100):
        visitor = Visitor(Client())
        visitor.start()
        assert visitor.sign_up(f"pupil{pupil}", password2="a slip").status_code == 200
        assert visitor.sign_up(f"pupil{pupil}").status_code == 302


@pytest.mark.django_db(transaction=True)
def test_counting_is_atomic():
    together(*[lambda: [rate_limits.SOLVER.spend_for("class") for _ in range(25)]] * 4)
    assert RateLimitCounter.objects.get().count == 100


@pytest.mark.parametrize(
    ("proxies", "forwarded", "client"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.9, 192.0.2.1, 127.0.0.5", "192.0.2.1"),
        (1, "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
    ],
)
def test_only_trusted_proxies_name_the_client(settings, proxies, forwarded, client):
    settings.PROXIES = proxies
    request = RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})
    assert rate_limits.client_network(request) == client


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_lock_out_and_cool_off(admin_user, user, time_machine, path):
    def log_in(name, password, **extra):
        return Client().post(path, {"username": name, "password": password}, **extra)

    time_machine.move_to(timezone.now(), tick=False)
    names = ["admin", "Admin", "ADMIN", " admin", "aDmin"]
    assert [log_in(name, "wrong").status_code for name in names] == [200] * 4 + [429]
    time_machine.shift(timedelta(minutes=4))
    locked = log_in("admin", "password")
    assert locked.status_code == 429
    assert locked["Retry-After"] == "360"
    assert "Try again in 6 minutes" in text(locked)
    assert Visitor(Client()).log_in("ada", PASSWORD).status_code == 302
    assert log_in("admin", "password", REMOTE_ADDR="127.0.0.2").status_code == 302
    time_machine.shift(361)
    assert log_in("admin", "password").status_code == 302


def test_a_body_over_64_kb(guest):
    def post(size):
        body = "code=" + "1" * (size - 5)
        return guest.post("/challenges/", body, "application/x-www-form-urlencoded").status_code

    assert post(65_536) == 422
    assert post(65_537) == 413


def test_a_body_of_unknown_length_is_not_taken_for_empty(guest):
    response = guest.client.generic("POST", "/games/", headers={"Transfer-Encoding": "chunked"})
    assert response.status_code == 411
    assert Game.objects.count() == 0


def test_a_borrowed_browser_cannot_try_many_passwords(member):
    answers = [member.post("/accounts/delete/", {"password": "a guess"}) for _ in range(11)]
    assert [answer.status_code for answer in answers] == [200] * 10 + [429]
