import hashlib
import subprocess
import sys

import pytest

from games.models import Game
from games.players.models import Token
from tests.helpers import PASSWORD, soup
from tests.interfaces.bot import Bot
from tests.server import QuickServer


def assert_error(response, status, words):
    assert response.status_code == status
    assert list(response.json()) == ["detail"]
    assert words in response.json()["detail"]


def make_token(member):
    return soup(member.post("/accounts/token/")).select_one("#shared")["value"]


def test_a_whole_game(bot):
    game = bot.start("1334")
    playing = bot.guess(game, 1, "Green, green, purple, blue").json()
    assert playing == bot.call("GET", game).json()
    assert {name: playing[name] for name in ("kind", "status", "rules", "turns", "secret")} == {
        "kind": "solo",
        "status": "playing",
        "rules": {"pegs": 4, "colors": 6, "rounds": 10, "repeats": True, "hard": False},
        "turns": [{"code": "3364", "black": 2, "white": 1}],
        "secret": None,
    }
    won = bot.guess(game, 2, "1334").json()
    assert won["status"] == "won"
    assert won["secret"] == "1334"
    assert bot.guess(game, 2, "1334").json()["turns"] == won["turns"]
    record = bot.call("GET", "record").json()
    assert record["wins"] == 1
    assert record["losses"] == 0
    assert record["average_guesses"] == 2


def test_hard_mode_and_the_devious_maker(bot):
    started = bot.call("POST", "games", {"hard": True, "devious": True}).json()
    assert started["kind"] == "devious"
    assert started["rules"]["hard"]
    game = f"games/{started['id']}"
    assert bot.guess(game, 1, "1111").json()["turns"] == [{"code": "1111", "black": 0, "white": 0}]
    assert_error(bot.guess(game, 2, "1222"), 422, "If that were the code, row 1")
    assert_error(bot.call("POST", "games", {"pegs": 6, "devious": True}), 422, "32,768 codes")


def test_no_body_starts_classic(bot):
    assert bot.call("POST", "games").json()["rules"]["pegs"] == 4


def test_hint_give_up_and_review(bot):
    game = bot.start("4153")
    bot.guess(game, 1, "1123")
    assert bot.call("POST", f"{game}/hint").json()["remaining"] == 105
    assert_error(bot.call("GET", f"{game}/review"), 409, "once it is over")
    over = bot.call("POST", f"{game}/give-up").json()
    assert over["status"] == "gave_up"
    assert over["secret"] == "4153"
    assert over["assisted"]
    assert bot.call("GET", f"{game}/review").json()["turns"][0]["luck"] == pytest.approx(
        0.102183, abs=1e-6
    )
    assert_error(bot.guess(game, 2, "4153"), 409, "already over")


def test_the_list_is_paged_and_keeps_secrets(bot, guest):
    games = [bot.start() for _ in range(52)]
    guest.start()
    pages = [bot.call("GET", f"games?page={page}").json() for page in (1, 2, 10**30)]
    assert [(len(page["items"]), page["next_page"]) for page in pages] == [
        (50, 2),
        (2, None),
        (0, None),
    ]
    items = pages[0]["items"] + pages[1]["items"]
    assert [f"games/{item['id']}" for item in items] == games[::-1]
    assert {item["secret"] for item in items} == {None}


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "words"),
    [
        ("POST", "games", {"pegs": 9}, 422, "from 2 to 8"),
        ("POST", "games", {"pegs": "4"}, 422, "pegs: Input should be a valid integer"),
        ("POST", "games", {"colours": 4}, 422, "colours"),
        ("POST", "games", {"colors": 3, "repeats": False}, 422, "at least 4 colors"),
        ("POST", "games", [1], 422, "a JSON object"),
        ("POST", "games", b"{", 422, "not valid JSON"),
        ("POST", "games", b"\xff", 422, "not valid JSON"),
        ("POST", "games", b"[" * 60_000, 422, "not valid JSON"),
        ("POST", "games", b" " * 70_000, 413, "64 KB"),
        ("PUT", "{game}/guesses/1", {"code": "12"}, 422, "Too few pegs"),
        ("PUT", "{game}/guesses/1", {"code": "\ud800"}, 422, "is not a color"),
        ("PUT", "{game}/guesses/1", {}, 422, "code: Field required"),
        ("PUT", "{game}/guesses/1", None, 422, "required"),
        ("PUT", "{game}/guesses/0", {"code": "1234"}, 422, "number"),
        ("PUT", "{game}/guesses/2", {"code": "1234"}, 409, "You are on row 1"),
        ("GET", "games?page=0", None, 422, "page"),
        ("GET", "games/nonsense", None, 404, "no such"),
        ("GET", "", None, 404, "no such"),
        ("DELETE", "{game}", None, 405, "only GET"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_errors_have_one_shape_and_spend_nothing(bot, method, path, body, status, words):
    assert_error(bot.call(method, path.format(game=bot.start()), body), status, words)
    assert Game.objects.get().board.turns == ()


def test_another_players_game_is_404(bot, guest):
    game = f"games/{guest.start().public_id}"
    answers = [bot.call("GET", game), bot.call("GET", f"{game}/review"), bot.guess(game, 1, "1234")]
    for answer in answers + [bot.call("POST", f"{game}/{act}") for act in ("hint", "give-up")]:
        assert_error(answer, 404, "no such")


def test_cookies_and_wrong_tokens_do_not_authenticate(member):
    for response in (member.get("/api/v1/games"), Bot("mm_é").call("GET", "games")):
        assert_error(response, 401, "Bearer")


def test_a_personal_token(member):
    token = make_token(member)
    assert Token.objects.get().hash == hashlib.sha256(token.encode()).hexdigest()
    assert token not in member.get("/accounts/").text
    bot = Bot(token)
    bot.guess(bot.start(), 1, "1234")
    assert member.totals() == (1, 0)


@pytest.mark.parametrize("end", ["revoke", "replace", "password", "deactivate", "delete"])
def test_a_token_stops_working(member, user, end):
    bot = Bot(make_token(member))
    {
        "revoke": lambda: member.post("/accounts/token/revoke/"),
        "replace": lambda: make_token(member),
        "password": lambda: member.post(
            "/accounts/password_change/",
            {
                "old_password": PASSWORD,
                "new_password1": "a new horse 8",
                "new_password2": "a new horse 8",
            },
        ),
        "deactivate": lambda: type(user).objects.update(is_active=False),
        "delete": user.delete,
    }[end]()
    assert bot.call("GET", "record").status_code == 401


@pytest.mark.thorough
def test_schemathesis_finds_nothing(folder):
    with QuickServer(folder, MASTERMIND_RATE_LIMITS="off") as server:
        token = server.new_token()
        options = {
            "--header": f"Authorization: Bearer {token}",
            "--seed": "1",
            "--max-examples": "25",
            # Whether a text is a legal code depends on the game, which no schema can say.
            "--exclude-checks": "positive_data_acceptance",
        }
        result = subprocess.run(
            [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/openapi.json"]
            + [word for option in options.items() for word in option],
            cwd=folder,
            capture_output=True,
            text=True,
        )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested: 11" in result.stdout
    assert server.log.read_text() == ""
