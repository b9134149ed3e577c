"""Kills the server in mid-play, 1,000 times. See docs/performance.md. A test does it 20 times."""

import json
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import requests

from games.engine import Board, Rules, from_keys, to_keys
from tests.server import Browser, QuickServer, run

HTMX = {"HX-Request": "true"}


def play_until_cut_off(browser, rng, acknowledged):
    with suppress(requests.RequestException):
        for _ in range(1000):
            game = browser.start(pegs=2, colors=3, rounds=4)
            for number in range(1, 5):
                code = to_keys(Rules(2, 3).random_code(rng))
                answer = browser.post(f"{game}guesses/", HTMX, number=number, code=code)
                assert answer.status_code == 200
                acknowledged.append((game.split("/")[2], number, code))
                if "The code was" in answer.text:
                    break


def kill_in_mid_play(folder, database_url, kills):
    """Returns how many guesses were acknowledged, once it has found each of them stored."""
    rng, acknowledged = random.Random(1), []
    settings = {"DATABASE_URL": database_url, "MASTERMIND_RATE_LIMITS": "off"}
    for kill in range(kills):
        with QuickServer(folder, **settings) as server, ThreadPoolExecutor(4) as pool:
            enough = len(acknowledged) + rng.randint(5, 25)
            players = [
                pool.submit(
                    play_until_cut_off,
                    Browser(server.url),
                    random.Random(4 * kill + n),
                    acknowledged,
                )
                for n in range(4)
            ]
            while len(acknowledged) < enough and not any(player.done() for player in players):
                time.sleep(0.003)
            server.process.kill()
            for player in players:
                player.result()

    dump = run(folder, "manage", "dumpdata", "games.Game", "games.Guess", **settings).stdout
    rows = json.loads(dump)
    games = {row["pk"]: row["fields"] for row in rows if row["model"] == "games.game"}
    guesses = [row["fields"] for row in rows if row["model"] == "games.guess"]
    stored = {(games[g["game"]]["public_id"], g["number"], g["code"]) for g in guesses}
    assert len(acknowledged) >= 5 * kills
    assert stored >= set(acknowledged)
    boards = {pk: Board(Rules(2, 3, 4), from_keys(game["secret"])) for pk, game in games.items()}
    for guess in sorted(guesses, key=lambda guess: guess["number"]):
        board = boards[guess["game"]] = boards[guess["game"]].guess(from_keys(guess["code"]))
        assert (len(board.turns), *board.turns[-1].feedback) == (
            guess["number"],
            guess["black"],
            guess["white"],
        )
    assert {pk: board.status for pk, board in boards.items()} == {
        pk: game["status"] for pk, game in games.items()
    }
    return len(acknowledged)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        guesses = kill_in_mid_play(Path(scratch), "", 1000)
    print(f"1,000 kills: all {guesses:,} acknowledged guesses were stored, and every game is whole")
