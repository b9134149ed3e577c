"""What one heavy request does to other people's guesses and hints. See docs/performance.md."""

import asyncio
import json
import re
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.benchmarks.load import crowd, megabytes, run_parts
from tests.server import run

_PASSWORD = "correct-horse-7"


async def guesses_during(player, work):
    """Return the waits of a guess every 50 ms, for as long as the work takes."""
    task, waits = asyncio.ensure_future(work), []
    while not task.done():
        if not player.game:
            await player.start()
        began = perf_counter()
        await player.guess()
        waits.append(1000 * (perf_counter() - began))
        await asyncio.sleep(0.05)
    await task
    return waits


async def finish(player, **rules):
    await player.start(**rules)
    game = player.game
    while player.game:
        await player.guess()
    return game


async def reviews(server):
    async with crowd(server, 31) as (guesser, *readers):
        for pegs, colors in [(5, 8), (8, 10)]:
            games = [await finish(each, pegs=pegs, colors=colors, rounds=12) for each in readers]
            pages = (each.open(f"{game}review/") for each, game in zip(readers, games, strict=True))
            began = perf_counter()
            waits = await guesses_during(guesser, asyncio.gather(*pages))
            print(
                f"30 reviews on {pegs}×{colors}: all shown in {perf_counter() - began:.0f} s; "
                f"the worst guess waited {max(waits):.0f} ms"
            )


async def hints(server):
    async def loop_the_assistant(visitor):
        while len(waits) < 26:
            rows = ("".join(visitor.rng.choices("1234567890", k=8)) for _ in range(20))
            query = "&".join(f"turn={row}-1-3" for row in rows)
            await visitor.send("GET", f"/assistant/?pegs=8&colors=10&{query}", {200, 202}, False)

    async def take_hints(player):
        for _ in range(26):
            await player.start()
            game = player.game
            await player.guess()
            began = perf_counter()
            await player.send("POST", f"{game}hint/", 200 if player.game else 409)
            waits.append(1000 * (perf_counter() - began))

    waits = []
    async with crowd(server, 17) as (player, *connections):
        await asyncio.gather(take_hints(player), *map(loop_the_assistant, connections))
    print(f"26 hints beside 16 looping requests: none refused, median {median(waits):.0f} ms")


async def reach_row_3(player, **rules):
    await player.start(**rules)
    for _ in range(2):
        await player.guess()
        if not player.game:  # A lucky win.
            return await reach_row_3(player, **rules)
    return None


async def class_hints(server):
    """Everyone asks in the same instant, each in a position of their own."""
    for size, name, rules in [(30, "Super", {"pegs": 5, "colors": 8}), (100, "Classic", {})]:
        async with crowd(server, size + 1) as (guesser, *players):
            for step in ("clue", "best"):
                for player in players:
                    await reach_row_3(player, **rules)
                asked = (each.send("POST", f"{each.game}hint/", 200, step=step) for each in players)
                began = perf_counter()
                waits = await guesses_during(guesser, asyncio.gather(*asked))
                print(
                    f"{size} hints on {name} ({step}): all answered in "
                    f"{perf_counter() - began:.1f} s; the worst guess waited {max(waits):.0f} ms"
                )


async def class_puzzles(server):
    """A hundred newcomers start a puzzle in the same instant, and ten hosts make worksheets."""

    async def start(player):
        head, _ = await player.send("POST", "/puzzles/", 302)
        await player.send("GET", re.search(r"(?i)location: (\S+)", head)[1], 200)

    async with crowd(server, 111) as (guesser, *others):
        hosts, players = others[:10], others[10:]
        sheets = (each.send("GET", "/learn/sheet/?level=3&count=12", 302) for each in hosts)
        began = perf_counter()
        waits = await guesses_during(guesser, asyncio.gather(*sheets, *map(start, players)))
        print(
            f"100 puzzles and 10 worksheets: all served in {perf_counter() - began:.1f} s; "
            f"the worst guess waited {max(waits):.0f} ms"
        )


async def sign_up(server, player, games):
    fields = {"username": "heavy", "password1": _PASSWORD, "password2": _PASSWORD}
    await player.send("POST", "/accounts/signup/", 302, **fields)
    await player.start()
    program = f"""import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from tests.benchmarks.costs import store_games
store_games({games}, "(SELECT id FROM games_player WHERE user_id IS NOT NULL)")"""
    run(server.folder, "manage", "shell", "-c", program, **server.variables).check_returncode()


async def exports(server):
    async def export(player):
        _, content = await player.send("GET", "/accounts/export/", 200)
        return content

    async with crowd(server, 4) as (guesser, *tabs):
        await sign_up(server, tabs[0], 10_000)
        for tab in tabs:
            tab.session = tabs[0].session
        quiet = await guesses_during(guesser, asyncio.sleep(5))
        Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")  # Forget the peak so far.
        before, began = megabytes(server, "VmRSS"), perf_counter()
        assert len(json.loads(await export(tabs[0]))["games"]) == 10_001
        took, more = perf_counter() - began, megabytes(server, "VmHWM") - before
        busy = await guesses_during(guesser, asyncio.gather(*map(export, tabs)))
    print(f"An export of 10,000 games: {took:.1f} s, {more:.0f} MB more memory")
    slowed = median(busy) / median(quiet), sum(busy) / len(busy) / (sum(quiet) / len(quiet))
    print(
        "Three at once slow a guess {:.1f}-fold at the median, {:.1f} at the mean".format(*slowed)
    )


async def deletion(server):
    async with crowd(server, 3) as (guesser, leaver, opponent):
        await sign_up(server, leaver, 1_000)
        for number in range(500):
            head, _ = await leaver.send("POST", "/matches/", 302)
            if number % 2:
                match = re.search(r"(?i)location: (\S+)", head)[1]
                await opponent.send("POST", f"{match}accept/", 302)
                await leaver.send("POST", f"{match}codes/", 302, leg=1, code="1234")
        sizes = [len((await leaver.send("GET", page, 200))[1]) for page in ("/", "/friends/")]
        delete = leaver.send("POST", "/accounts/delete/", 302, password=_PASSWORD)
        waits = await guesses_during(guesser, delete)
    print(f"With 500 open matches, the larger of two pages is {max(sizes) / 1000:.0f} KB")
    print(f"Deleting that account: the worst guess waited {max(waits):.0f} ms")


if __name__ == "__main__":
    heavy = {"reviews": reviews, "hints": hints, "class-hints": class_hints}
    run_parts(heavy | {"class-puzzles": class_puzzles, "exports": exports, "deletion": deletion})
