"""Plays real games against `mastermind serve` on loopback. See docs/performance.md.

Any wrong answer stops the run, so a figure that is printed had no errors.
"""

import argparse
import asyncio
import json
import random
import re
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from tests.benchmarks.player import Player
from tests.server import Server, run

SECONDS = 32
BOARDS = [(4, 6), (5, 4), (6, 3), (5, 8), (4, 10), (6, 10), (7, 10), (8, 8), (8, 9), (8, 10)]


@asynccontextmanager
async def crowd(server, size):
    await asyncio.sleep(2)  # Until every worker is up, or the first would take all connections.
    async with AsyncExitStack() as stack:
        players = [Player(server.port, random.Random(number)) for number in range(size)]
        for player in players:
            await stack.enter_async_context(player)
            await player.send("GET", "/healthz", 200)
        yield players


def spread(seconds):
    return (
        f"median {1000 * median(seconds):.0f} ms, p99 {1000 * quantiles(seconds, n=100)[98]:.0f} ms"
    )


async def on_schedule(times, action):
    """Time each action from when it was due, so that a stall counts against all that it delays."""
    waits = []
    for due in times:
        await asyncio.sleep(due - perf_counter())
        waits.append(await action() - due)
    return waits


async def steady(server, rate=100, reviews=0):
    async def guess(player):
        await player.guess()
        answered = perf_counter()
        if not player.game:
            await player.start()
        return answered

    async def review():
        await reviewer.send("GET", f"{finished.pop()}review/", 200)
        return perf_counter()

    async with crowd(server, 4 * rate + 1) as (reviewer, *players):
        finished = []
        for number in range(reviews * SECONDS):  # All different, and a third on a larger board.
            await reviewer.start(colors=6 if number % 3 else 10)
            finished.append(reviewer.game)
            while reviewer.game:
                await reviewer.guess()
        for number, player in enumerate(players):  # Spread over the rows, so that some games end.
            await player.start()
            for _ in range(number % 9):
                await guess(player)
        rng, start = random.Random(0), perf_counter() + 1
        # Each player guesses once in every 4 seconds, at a random moment of them.
        plans = [[start + at + 4 * rng.random() for at in range(0, SECONDS, 4)] for _ in players]
        review_waits, *waits = await asyncio.gather(
            on_schedule([start + at for at in range(len(finished))], review),
            *(
                on_schedule(plan, lambda p=p: guess(p))
                for plan, p in zip(plans, players, strict=True)
            ),
        )
    guesses = [wait for each in waits for wait in each]
    print(f"{rate} guesses/s on {len(players)} connections: {spread(guesses)}")
    if reviews:
        print(f"  with a review a second, median {1000 * median(review_waits):.0f} ms")


async def flat_out(server):
    async def play(player):
        while perf_counter() < end:
            if not player.game:
                await player.start()
            began = perf_counter()
            await player.guess()
            waits.append(perf_counter() - began)

    async with crowd(server, 50) as players:
        waits, end = [], perf_counter() + SECONDS
        await asyncio.gather(*map(play, players))
    dump = run(server.folder, "manage", "dumpdata", "games.Game", "games.Guess", **server.variables)
    rows, stored = json.loads(dump.stdout), defaultdict(list)
    ids = {
        row["pk"]: row["fields"].get("public_id") for row in rows if row["model"] == "games.game"
    }
    for guess in (row["fields"] for row in rows if row["model"] == "games.guess"):
        stored[f"/games/{ids[guess['game']]}/"].append(guess["code"])
    assert all(stored[game] == codes for p in players for game, codes in p.acknowledged.items())
    print(f"50 clients flat out: {len(waits) / SECONDS:.0f} guesses/s, {spread(waits)}")


async def memory(server):
    async def play(player):
        for number in range(250):
            await player.start(rounds=3)
            game = player.game
            while player.game:
                await player.guess()
            if number % 25 == 0:
                await player.send("GET", f"{game}review/", 200)

    async def play_large_boards(player):
        for pegs, colors in BOARDS:
            await player.start(pegs=pegs, colors=colors, rounds=6)
            game = player.game
            while player.game:
                await player.send("POST", f"{game}hint/", {200, 503})
                await player.guess()
            await player.open(f"{game}review/")

    for thousands in range(1, 11):
        async with crowd(server, 4) as players:
            for player in players:
                player.rng.seed(f"{thousands} {player.rng.random()}")
            await asyncio.gather(*map(play, players))
        print(f"Memory after {thousands},000 games: {megabytes(server, 'VmRSS'):.0f} MB")
    async with crowd(server, 4) as players:
        await asyncio.gather(*map(play_large_boards, players))
    print(f"Peak, after hints and reviews on ten boards: {megabytes(server, 'VmHWM'):.0f} MB")


def megabytes(server, measure):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{measure}:\s+(\d+)", status)[1]) * 1024 / 1e6


PARTS = {
    "steady": steady,
    "light": lambda server: steady(server, rate=50),
    "reviews": lambda server: steady(server, rate=50, reviews=1),
    "flat-out": flat_out,
    "memory": memory,
}


def run_parts(parts):
    """Run those that the command line names, or else all, each on a server of its own."""
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument(
        "--database", default="", metavar="URL", help="a scratch PostgreSQL database"
    )
    parser.add_argument("--workers", metavar="N")
    options = parser.parse_args()
    words = ["--workers", options.workers] if options.workers else []
    variables = {"DATABASE_URL": options.database, "MASTERMIND_RATE_LIMITS": "off"}
    for part in options.parts or parts:
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder), *words, **variables) as server,
        ):
            asyncio.run(parts[part](server))


if __name__ == "__main__":
    run_parts(PARTS)
