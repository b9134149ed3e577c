"""Each page still reads its released fields."""

import re
from datetime import date

import pytest
from django.http import QueryDict

from games.engine import Rules, to_keys
from games.models import Challenge, Exercise, Game, Match, Member
from tests.helpers import PASSWORD, game_at, text

RULES = {"pegs": 3, "colors": 5, "rounds": 7, "repeats": "no"}
NEW_PASSWORD = {"new_password1": "another-horse-8", "new_password2": "another-horse-8"}


@pytest.mark.parametrize(
    ("path", "model", "fields", "stored"),
    [
        ("/games/", Game, {}, {}),
        ("/games/", Game, {"devious": "yes", "code": "123"}, {"kind": "devious"}),
        ("/host/", Challenge, {"random": "yes"}, {"is_drawn": True}),
        ("/train/puzzles/", Exercise, {}, {"is_puzzle": True}),
        ("/hand-over/", Game, {"code": "123"}, {"secret": "123"}),
        ("/computer/", Game, {"code": "123", "level": "casual"}, {"level": "casual"}),
        ("/challenges/", Challenge, {"code": "123"}, {"secret": "123"}),
        ("/matches/", Match, {"legs": 4}, {"legs": 4}),
    ],
)
def test_starting(guest, path, model, fields, stored):
    guest.post(path, RULES | fields)
    assert model.objects.get(**stored).rules == Rules(3, 5, 7, repeats=False)


def test_a_preset_in_hard_mode(guest):
    guest.post("/games/", {"preset": "classic", "hard": "yes", "pegs": 3})
    assert Game.objects.get().rules == Rules(hard=True)


def test_a_class(guest, stranger):
    screen = guest.get(guest.post("/host/", {"code": "1234"}).url)
    link = stranger.get("/join/", {"code": text(screen, "#join-code")}).url
    game = game_at(stranger.post(f"{link}accept/", {"name": "Zoë"}).url)
    member = {"member_id": Member.objects.get(player__name="Zoë").pk}
    for fields, is_removed in [({"name": "Li", "removed": "yes"}, True), ({"name": "Bo"}, False)]:
        guest.post(f"{link}players/", member | fields)
        assert Member.objects.values_list("name", "removed").get() == (fields["name"], is_removed)
    poll = f"{game.get_absolute_url()}round/?counted"
    assert stranger.get(poll).status_code == 204
    guest.post(f"{link}reveal/")
    assert stranger.get(poll)["HX-Refresh"] == "true"
    guest.post(f"{link}next/", {"code": "4321"})
    assert game_at(stranger.get(poll)["HX-Redirect"]).secret == "4321"


def test_the_coach(guest):
    game = guest.play("1111")
    assert guest.post(f"{game.get_absolute_url()}hint/", {"step": "clue"}).status_code == 200
    guest.solve(game)
    exercise = guest.post(f"{game.get_absolute_url()}retry/", {"number": 1}).url
    guest.post(exercise, {"code": "1123"})
    assert Exercise.objects.get(answer="1123").state == "solved"


def test_guessing(guest):
    mine = game_at(guest.post("/hand-over/", {"code": "1234"}).url)
    guest.post(f"/games/{mine.public_id}/guesses/", {"number": 1, "code": "1122"})
    assert to_keys(mine.guesses.get().turn.guess) == "1122"
    computers = game_at(guest.post("/computer/", {"code": "1234"}).url)
    guest.post(f"/games/{computers.public_id}/computer-guesses/", {"number": 1})
    assert computers.guesses.count() == 1


def test_the_daily_date(guest, time_machine):
    time_machine.move_to("2024-03-15 11:00Z")
    guest.post("/daily/", {"date": "2024-03-16"})
    assert Challenge.objects.get().day == date(2024, 3, 16)


def test_a_match_and_polling(guest, stranger):
    link, challenge = guest.post("/matches/").url, guest.post("/challenges/", {"code": "1234"}).url
    for _ in range(2):  # The first answer's cookie is lost, and the claim brings it back.
        stranger.client.cookies.clear()
        stranger.post(f"{link}accept/", {"claim": "a" * 32})
    game = game_at(guest.post(f"{link}codes/", {"leg": 1, "code": "4321"}).url)
    assert game.secret == "4321"
    assert stranger.open(game).status_code == 200
    for path, version in {
        f"/games/{game.public_id}/updates/": game.version,
        f"/games/{game.public_id}/score/": game.match.version,
        f"{link}updates/": game.match.version,
        f"{challenge}updates/": Challenge.objects.get().version,
    }.items():
        assert guest.get(path, {"seen": version}).status_code == 204
        assert guest.get(path, {"seen": "stale"}).status_code == 200


def test_the_assistant(guest):
    fields = RULES | {"turn": "123-1-1", "code": "145", "black": 1, "white": 0}
    query = QueryDict(guest.get("/assistant/", fields).url.partition("?")[2])
    assert query.getlist("turn") == ["123-1-1", "145-1-0"]
    assert {name: query[name] for name in RULES} == {k: str(v) for k, v in RULES.items()}


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("/accounts/record/", ["page", "show", "rules"]),
        ("/assistant/", ["secret", "edit"]),
        ("/challenges/", [*RULES]),
        ("/computer/", [*RULES, "level"]),
        ("/friends/", ["page", "sent", "received"]),
        ("/daily/", ["date"]),
        ("/hand-over/", [*RULES]),
        ("/matches/", [*RULES, "legs"]),
        ("{challenge}", ["page"]),
        ("{challenge}updates/", ["page"]),
    ],
)
def test_fields_that_only_change_what_is_shown(guest, monkeypatch, path, names):
    path = path.format(challenge=guest.post("/challenges/", {"code": "1234"}).url)
    read, look_up = set(), QueryDict.__getitem__

    def note(query, name):
        read.add(name)
        return look_up(query, name)

    monkeypatch.setattr(QueryDict, "__getitem__", note)
    guest.get(path, dict.fromkeys(names, "2"))
    assert read >= set(names)


def test_signing_up_and_logging_in_and_out(guest, django_user_model):
    then = {"next": "/friends/"}
    fields = {"username": "Bo", "password1": PASSWORD, "password2": PASSWORD, "email": "b@x.org"}
    assert guest.post("/accounts/signup/", fields | then).url == "/friends/"
    assert django_user_model.objects.get(username="Bo").email == "b@x.org"
    assert guest.post("/accounts/logout/", then).url == "/friends/"
    fields = {"username": "Bo", "password": PASSWORD}
    assert guest.post("/accounts/login/", fields | then).url == "/friends/"


def test_changing_and_deleting_an_account(member, user, django_user_model):
    member.post("/accounts/email/", {"email": "a@x.org", "password": PASSWORD})
    member.post("/accounts/password_change/", {"old_password": PASSWORD} | NEW_PASSWORD)
    user.refresh_from_db()
    assert user.email == "a@x.org"
    member.post("/accounts/delete/", {"password": "another-horse-8"})
    assert not django_user_model.objects.exists()


def test_resetting_a_password(guest, user, settings, mailoutbox):
    settings.SENDS_EMAIL, user.email = True, "a@x.org"
    user.save()
    guest.post("/accounts/password_reset/", {"email": "a@x.org"})
    link = re.search(r"/accounts/reset/\S+", mailoutbox[0].body)[0]
    guest.post(guest.get(link).url, NEW_PASSWORD)
    user.refresh_from_db()
    assert user.check_password("another-horse-8")
