"""A class's page at two sizes, and a room that signs in at once. See docs/performance.md."""

import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.server import Browser, Server, run

PUPILS = 100
PASSWORD = "correct-horse-7"
_COUNT_QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
client = Client(headers={{"Host": "localhost"}})
client.force_login(User.objects.get())
with CaptureQueriesContext(connection) as made:
    assert client.get("{address}").status_code == 200
print(len(made))
"""


def new_class(host, size):
    names = "\n".join(f"Pupil {number}" for number in range(size))
    address = host.post("/classes/", name="7B", pupils=names).headers["Location"]
    host.post(f"{address}work/", lessons="marks", puzzles=3, has_code="on").raise_for_status()
    return address


def sign_in(server, card):
    """Mistype it once, as many children will."""
    pupil = Browser(server.url)
    assert pupil.post("/join/", code="AAAAAAAAA").status_code == 422
    assert pupil.post("/join/", code=card).status_code == 302
    assert "to-do" in pupil.get("/").text


def measure(server):
    host = Browser(server.url)
    host.post("/accounts/signup/", username="Lee", password1=PASSWORD, password2=PASSWORD)
    small, large = new_class(host, 30), new_class(host, 300)
    cards = re.findall(r'data-card="(\w+)"', host.get(f"{large}cards/").text)[:PUPILS]
    began = perf_counter()
    with ThreadPoolExecutor(PUPILS) as pool:
        list(pool.map(lambda card: sign_in(server, card), cards))
    print(
        f"{PUPILS} pupils signed in at once, and none was refused: {perf_counter() - began:.1f} s"
    )
    for size, address in (30, small), (300, large):
        seconds = median(host.get(address).elapsed.total_seconds() for _ in range(9))
        counted = run(
            server.folder, "manage", "shell", "-v0", "-c", _COUNT_QUERIES.format(address=address)
        )
        print(f"The page of {size} pupils: {int(counted.stdout)} queries, {1000 * seconds:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        measure(running)
