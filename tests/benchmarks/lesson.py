"""A class of 100 behind one address plays three rounds, with rate limits on.

Any error or refusal stops the run. See docs/performance.md.
"""

import asyncio
import html
import re
import tempfile
from pathlib import Path
from time import perf_counter

from tests.benchmarks.load import crowd
from tests.server import Server

PUPILS, ROUNDS = 100, 3


def header(head, name):
    found = re.search(rf"(?i)\n{name}: (\S+)", head)
    return found and found[1]


async def play(pupil, name, join_code, played):
    """Pupils think for 2 to 6 seconds a guess, and their pages poll every 2 seconds."""
    head, _ = await pupil.send("GET", f"/join/?code={join_code}", 302)
    await pupil.open(link := header(head, "location"))
    head, _ = await pupil.send("POST", f"{link}accept/", 302, name=name)
    game = header(head, "location")
    for number in range(1, ROUNDS + 1):
        pupil.game, pupil.acknowledged[game] = game, []
        await pupil.open(game)
        while pupil.game:
            for _ in range(pupil.rng.randint(1, 3)):
                await asyncio.sleep(pupil.rng.uniform(1.5, 2.5))
                await pupil.send("GET", f"{game}round/", 204)
            await pupil.guess()
            played[name] = len(pupil.acknowledged[game]), perf_counter()
        await pupil.send("GET", f"{game}accuracy/", {200, 204})
        await pupil.open(f"{game}review/")
        played["reviews"] += 1
        following = None
        while number < ROUNDS and not following:
            await asyncio.sleep(2)
            head, _ = await pupil.send("GET", f"{game}round/", {200, 204})
            following = header(head, "hx-redirect")
        game = following


async def project(host, screen, played):
    """Poll as the page does. Returns the longest that any guess took to show."""
    lags = [0]
    for number in range(1, ROUNDS + 1):
        _, page = await host.send("GET", screen, 200, htmx=False)
        while played["reviews"] < number * PUPILS:
            await asyncio.sleep(1)
            poll = html.unescape(re.search(r'data-poll hx-get="([^"]+)', page.decode())[1])
            due = {name: played.pop(name) for name in played.keys() - {"reviews"}}
            page = (await host.send("GET", poll, {200, 204}))[1] or page
            shown = dict(re.findall(r">(Pupil \d+)</span></p><p><span>([^<]+)", page.decode()))
            for name, (rows, when) in due.items():
                assert not shown[name].startswith("Row") or int(shown[name][4:]) > rows
                lags.append(perf_counter() - when)
        round_ = screen.removesuffix("screen/")
        await host.send("POST", f"{round_}reveal/", 302)
        await host.send("GET", f"{round_}results.csv", 200)
        if number < ROUNDS:
            head, _ = await host.send("POST", f"{round_}next/", 302, random="yes")
            screen = header(head, "location")
    return max(lags)


async def lesson(server):
    async with crowd(server, PUPILS + 1) as (host, *pupils):
        head, _ = await host.send("POST", "/host/", 302, random="yes", rounds=5)
        screen, played = header(head, "location"), {"reviews": 0}
        _, page = await host.send("GET", screen, 200)
        code = re.search(r'id="join-code"[^>]*>(\w+)', page.decode())[1]
        lag, *_ = await asyncio.gather(
            project(host, screen, played),
            *(play(pupil, f"Pupil {n}", code, played) for n, pupil in enumerate(pupils)),
        )
    print(f"{played['reviews']} games and reviews. The projector was {lag:.1f} s behind at most.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        asyncio.run(lesson(running))
        assert running.log.read_text() == ""
