"""A class of 100 behind one address plays games and puzzles, with rate limits on.

Any error or refusal stops the run. See docs/performance.md.
"""

import asyncio
import html
import re
import tempfile
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from time import perf_counter

from tests.benchmarks.load import crowd
from tests.server import Server

PUPILS = 100
POLL_SECONDS = 3
WALL_SECONDS = 0.5
STOP_POLLING = 286
THE_CLASS = "the class"
ROUNDS = "game", "puzzle", "game", "puzzle", "game"


@dataclass
class Progress:
    """What the pupils have done in this round, for the wall to be checked against."""

    done: int = 0
    moves: list = field(default_factory=list)
    """Each guess or answer: who has made how many, and when. Answers count for the whole class."""

    def add(self, mover):
        count = 1 + sum(earlier == mover for earlier, _, _ in self.moves)
        self.moves.append((mover, count, perf_counter()))


def header(head, name):
    found = re.search(rf"(?i)\n{name}: (\S+)", head)
    return found and found[1]


def poll_in(page):
    found = re.search(r'hx-get="([^"]+/(?:round|news|updates)/[^"]*)"', page.decode())
    return found and html.unescape(found[1])


async def load(pupil, address):
    head, page = await pupil.send("GET", address, {200, 202, 302}, htmx=False)
    if seconds := header(head, "refresh"):
        await asyncio.sleep(int(seconds))
        return await load(pupil, address)
    return await load(pupil, to) if (to := header(head, "location")) else (address, page)


async def think(pupil, page):
    """For 2 to 6 seconds, while the page polls."""
    left = pupil.rng.uniform(2, 6)
    while left > (until_poll := -(perf_counter() + pupil.phase) % POLL_SECONDS):
        await asyncio.sleep(until_poll)
        await pupil.send("GET", poll_in(page), 204)
        left -= until_poll
    await asyncio.sleep(left)


async def wait_for_news(pupil, address, page):
    """Return the address to load next, or None if the class is over."""
    while poll := poll_in(page):
        await asyncio.sleep(POLL_SECONDS)
        head, _ = await pupil.send("GET", poll, {200, 204, STOP_POLLING})
        if int(head.split()[1]) == STOP_POLLING:
            break
        if header(head, "hx-redirect") or header(head, "hx-refresh"):
            return header(head, "hx-redirect") or address
    return None


async def take_part(pupil, name, join_code, progress):
    pupil.phase = pupil.rng.uniform(0, POLL_SECONDS)
    link, _ = await load(pupil, f"/join/?code={join_code}")
    head, _ = await pupil.send("POST", f"{link}accept/", 302, name=name)
    address = header(head, "location")
    progress.done += 1
    while address:
        address, page = await load(pupil, address)
        if address.startswith("/games/") and b'id="holes"' in page:
            pupil.game, pupil.acknowledged[address] = address, []
            while pupil.game:
                await think(pupil, page)
                await pupil.guess()
                progress.add(name)
            await pupil.send("GET", f"{address}accuracy/", {200, 204})
            address, page = await load(pupil, f"{address}review/")
            progress.done += 1
            address = await wait_for_news(pupil, address, page)
        elif address.endswith("/seat/") and b'id="holes"' in page:
            await think(pupil, page)
            await pupil.send("POST", address, 302, htmx=False, code=pupil.random_code())
            progress.add(THE_CLASS)
            progress.done += 1
        else:
            address = await wait_for_news(pupil, address, page)


def moves_shown(page):
    """Return how many moves the wall shows of each pupil, and of the class in a puzzle."""
    if answers := re.search(r"so far: <strong>(\d+)", page):
        return {THE_CLASS: int(answers[1])}
    states = re.findall(r"(Pupil \d+)</span>\s*</p>\s*<p>\s*<span>([^<]+)", page)
    return {name: int(state[4:]) - 1 if state.startswith("Row") else inf for name, state in states}


async def watch(host, screen, progress):
    """Poll as the wall does, until all are done. Return how long each move took to show."""
    _, page = await host.send("GET", screen, 200, htmx=False)
    walls, is_done = [], False
    while not is_done:
        await asyncio.sleep(WALL_SECONDS)
        is_done = progress.done == PUPILS
        page = (await host.send("GET", poll_in(page), {200, 204}))[1] or page
        walls.append((perf_counter(), moves_shown(page.decode())))
    # A move that the wall never showed has no minimum, which stops the run.
    lags = [
        min(seen for seen, shown in walls if shown.get(mover, 0) >= count) - made
        for mover, count, made in progress.moves
    ]
    progress.done, progress.moves = 0, []
    return lags


async def teach(host, screen, progress):
    """Return, for each kind of round, how long each move took to show."""
    await watch(host, screen, progress)  # The lobby.
    lags = {kind: [] for kind in ROUNDS}
    for kind in ROUNDS:
        action = "next/" if kind == "game" else "puzzle/"
        start = screen.replace("screen/", action)
        head, _ = await host.send("POST", start, 302, random="yes", level=2)
        screen = header(head, "location")
        lags[kind] += await watch(host, screen, progress)
        await host.send("POST", screen.replace("screen/", "reveal/"), 302)
        await load(host, screen)
        await host.open(screen.replace("screen/", "results.csv"))
        # Every device shows its result before the next round.
        await asyncio.sleep(5)
    await host.send("POST", screen.replace("screen/", "end/"), 302)
    return lags


async def lesson(server):
    async with crowd(server, PUPILS + 1) as (host, *pupils):
        head, _ = await host.send("POST", "/host/", 302, title="7B", rounds=5)
        screen, progress = header(head, "location"), Progress()
        _, page = await host.send("GET", screen, 200)
        code = re.search(r'id="join-code"[^>]*>(\w+)', page.decode())[1]
        lags, *_ = await asyncio.gather(
            teach(host, screen, progress),
            *(take_part(pupil, f"Pupil {n}", code, progress) for n, pupil in enumerate(pupils)),
        )
    for kind, each in lags.items():
        print(f"In {kind}s, the wall showed {len(each)} moves, {max(each):.1f} s behind at most.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        asyncio.run(lesson(running))
        assert running.log.read_text() == ""
