import pytest
from django.contrib.sessions.models import Session
from django.db import IntegrityError
from django.utils import timezone

from games.engine import Rules
from games.models import Game
from games.players.models import Player
from tests.helpers import game_at, soup, text


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"pegs": "8", "colors": "10", "rounds": "20", "repeats": "no"}, Rules(8, 10, 20, False)),
        ({"pegs": " ５ ", "colors": "", "repeats": " No"}, Rules(pegs=5, repeats=False)),
    ],
)
def test_custom_rules(guest, fields, rules):
    assert game_at(guest.post("/games/", fields).url).rules == rules


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"pegs": "0"}, "Pegs must be a whole number from 2 to 8"),
        ({"colors": "many"}, "Colors must be a number from 2 to 10"),
        ({"rounds": "9" * 5000}, "Rounds must be a number from 1 to 20"),
        ({"repeats": "maybe"}, "Repeats must be yes or no"),
        ({"pegs": "7", "repeats": "no"}, "7 pegs need at least 7 colors"),
    ],
)
def test_bad_rules_are_explained_and_create_nothing(guest, fields, message):
    response = guest.post("/games/", fields)
    assert response.status_code == 422
    assert message in text(response, "dialog[open]")
    assert not Player.objects.exists()


@pytest.mark.parametrize("path", ["/", "/how-to-play/", "/accounts/record/", "/accounts/signup/"])
def test_a_get_creates_nothing(guest, path):
    assert guest.get(path).status_code == 200
    assert Player.objects.count() == 0
    assert Session.objects.count() == 0


def test_secrets_vary(guest):
    assert len({game_at(guest.post("/games/").url).secret for _ in range(12)}) > 6


def test_the_drawn_examples_match_their_captions(guest):
    trays = soup(guest.get("/how-to-play/")).select(".example .marks")
    assert [tray["aria-label"] for tray in trays] == ["1 black, 1 white"]


@pytest.mark.parametrize(
    "change",
    [
        lambda game: {"pegs": 9},
        lambda game: {"colors": 3, "repeats": False},
        lambda game: {"breaker": None},
        lambda game: {"maker": game.breaker},
        lambda game: {"status": "won"},
        lambda game: {"finished": timezone.now()},
        lambda game: {"status": "odd", "finished": timezone.now()},
    ],
)
def test_the_database_refuses_an_impossible_game(guest, change):
    game = guest.start()
    with pytest.raises(IntegrityError):
        Game.objects.filter(pk=game.pk).update(**change(game))


def test_the_api_refuses_a_multipart_body(client, db):
    token = {"Authorization": f"Bearer {client.post('/api/v1/players').json()['token']}"}
    assert client.post("/api/v1/games", {"pegs": 4}, headers=token).status_code == 422


def test_a_percent_sign_in_a_first_guess_is_quoted_as_typed(guest):
    assert "“%s” is not a color" in text(guest.post("/games/", {"code": "%s"}), "#notice")
