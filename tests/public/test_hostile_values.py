"""Seeded rounds of odd values, in every place that a route might read one."""

import json
import random
from urllib.parse import quote

import pytest
from django.conf import settings
from django.db import transaction
from django.test import Client
from django.test.client import encode_multipart

from games.models import Game
from games.players.tokens import issue_token
from tests.helpers import HTMX, PASSWORD
from tests.public.routes import address, build_site, route_names

pytestmark = pytest.mark.thorough

ODD = [
    *["", " ", "0", "-1", "1.5", "1e999", "NaN", "²", "٤", str(2**31), str(2**63), "9" * 5000],
    *["é", "ß" * 150, "ﷺ" * 150, "🙂", "\u202e", "\0", "1\0", "a\r\nb", "%", "'\"<>", "x" * 3000],
    *["0000-00-00", "1-2-3", "\0@example.org", "//example.org", "http://[", "guest 99999999999"],
    *["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00", "0001-01-01", "9999-12-31"],
]
GOOD = {
    "pegs": "4",
    "colors": "6",
    "rounds": "10",
    "repeats": "yes",
    "legs": "2",
    "level": "casual",
    "code": "1234",
    "secret": "1234",
    "number": "1",
    "leg": "1",
    "black": "1",
    "white": "1",
    "turn": "1123-1-1",
    "date": "",
    "page": "1",
    "sent": "1",
    "seen": "",
    "idempotency_key": "",
    "preset": "super",
    "rows": "0",
    "edit": "1",
    "name": "Zoë",
    "member_id": "1",
    "random": "no",
    "phase": "1.001",
    "hard": "no",
    "devious": "no",
    "received": "1",
    "clock": "0",
    "step": "clue",
    "rules": "classic",
    "catch_up": "1",
    "idea": "count",
    "help": "1",
    "next": "/",
    "username": "bob",
    "email": "bob@example.org",
    "show": "unfinished",
    **dict.fromkeys(["password", "password1", "password2", "old_password"], PASSWORD),
    **dict.fromkeys(["new_password1", "new_password2"], PASSWORD),
}
ROUNDS = 25
SHARES = 8  # The routes are dealt out to this many tests, which can run side by side.


def spoiled(fields, rng):
    """Most fields stay good, so that the odd ones get past the first check."""
    kept = {name: value for name, value in fields.items() if rng.random() > 0.1}
    if rng.random() < 0.8:  # With a preset, no form is acted on.
        kept.pop("preset", None)
    return {name: rng.choice(ODD) if rng.random() < 0.15 else v for name, v in kept.items()}


def bend(path, rng):
    parts = path.split("/")
    parts[rng.randrange(1, len(parts))] = quote(rng.choice(ODD), safe="")
    return "/".join(parts)


@pytest.mark.parametrize("share", range(SHARES))
def test_no_route_gives_a_500(member, guest, settings, share):
    """Every round is rolled back, so many routes can use one site."""
    settings.SENDS_EMAIL = True
    site = build_site(member, guest)
    token = issue_token(player=Game.objects.get(public_id=site.leg).breaker)
    for name in sorted(route_names())[share::SHARES]:
        send_odd_values(name, address(name, site), [member, guest], token)


def send_odd_values(name, path, visitors, token):
    rng = random.Random(name)
    methods = ["GET", "POST", "PUT"] if name.startswith("api:") else ["GET", "POST"]
    for _ in range(ROUNDS):
        client = Client()
        client.cookies.load({k: c.value for k, c in rng.choice(visitors).client.cookies.items()})
        client.cookies["tz"] = quote(rng.choice(ODD))
        target = bend(path, rng) if rng.random() < 0.15 else path
        with transaction.atomic():
            if name.startswith("api:"):
                good = rng.choice([{"code": "1234"}, {"pegs": 4, "colors": 6, "repeats": True}])
                odd = rng.choice([*ODD, -1, 2**70, None, [], {}, "\ud800"])
                body = json.dumps(good | {rng.choice([*good, "\ud800"]): odd})
                headers = {"Authorization": f"Bearer {token if rng.random() < 0.9 else 'é'}"}
                url = f"{target}?page={quote(rng.choice(ODD))}"
                answers = [
                    client.generic(method, url, body, "application/json", headers=headers)
                    for method in methods
                ]
            else:
                headers = rng.choice([{}, HTMX])
                answers = [
                    getattr(client, method.lower())(target, spoiled(GOOD, rng), headers=headers)
                    for method in methods
                ]
            for answer in answers:
                answer.getvalue()  # A streamed answer does its work only when it is read.
            transaction.set_rollback(True)
        assert max(answer.status_code for answer in answers) < 500, name
        if target == path:  # A wrong method is refused before any value is read, so once will do.
            methods = [m for m, a in zip(methods, answers, strict=True) if a.status_code != 405]


@pytest.mark.parametrize(
    "model", ["games/game", "games/challenge", "games/match", "games/gathering", "accounts/user"]
)
def test_nor_does_the_admin(boss, member, guest, model):
    build_site(member, guest)
    names = ["q", "p", "o", "player", "match", "rules", "created__gte", "status__exact", "day__lt"]
    names += ["started_on"] * (model == "games/game")
    for value in ODD:
        answers = [boss.get(f"/admin/{model}/", {name: value}) for name in names]
        answers.append(boss.get(f"/admin/{model}/{quote(value, safe='')}/change/"))
        assert max(answer.status_code for answer in answers) < 500


def test_nor_does_the_admins_log_in(db):
    for value in ODD:
        fields = {"username": value, "password": value}
        assert Client().post("/admin/login/", fields).status_code < 500


@pytest.mark.parametrize("name", ["sessionid", settings.SESSION_COOKIE_NAME], ids=["old", "new"])
def test_a_nul_in_a_session_cookie_is_no_session(guest, name):
    guest.client.cookies[name] = "abcdefgh\0"
    assert guest.get("/").status_code == 200
    assert guest.post("/games/", {"idempotency_key": "a"}).status_code == 302


@pytest.mark.parametrize("charset", ["utf-7", "unicode_escape", "hex"])
@pytest.mark.parametrize("path", ["/accounts/login/", "/games/"])
def test_a_form_that_is_not_text(guest, path, charset):
    surrogate = "+2AA-" if charset == "utf-7" else "\\ud800"
    body = encode_multipart("edge", {"idempotency_key": "a", "username": surrogate})
    kind = f"multipart/form-data; boundary=edge; charset={charset}"
    answer = guest.client.generic("POST", path, body, kind)
    assert answer.status_code == 400
    assert "UTF-8" in answer.text
