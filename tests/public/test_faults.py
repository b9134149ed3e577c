"""The real server, when things go wrong around it."""

import logging
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from itertools import islice
from urllib.parse import urlsplit

import pytest
import requests

from mastermind_site.log_format import WithoutSecrets
from tests.benchmarks.kills import kill_in_mid_play
from tests.helpers import HTMX, soup, text, together
from tests.server import Browser, QuickServer, Server, run


@pytest.mark.thorough
def test_twenty_kills_lose_no_acknowledged_guess(folder, database_url):
    assert kill_in_mid_play(folder, database_url, 20) >= 100


@pytest.mark.thorough
def test_a_kill_while_sixty_people_join_doubles_nobody(folder, database_url):
    def join(number):
        with suppress(requests.RequestException):
            games[number] = (
                pupils[number].post(f"{link}accept/", idempotency_key=number).headers["Location"]
            )

    with QuickServer(folder, DATABASE_URL=database_url) as server, ThreadPoolExecutor(30) as pool:
        host, pupils, games = Browser(server.url), [Browser(server.url) for _ in range(60)], {}
        lobby = host.post("/host/").headers["Location"].removesuffix("screen/")
        link = host.post(f"{lobby}next/", random="yes").headers["Location"].removesuffix("screen/")
        host.get(f"{link}screen/")
        joining = [pool.submit(join, number) for number in range(60)]
        next(islice(as_completed(joining), 10, None))
        server.process.kill()
    assert 0 < len(games) < 60
    with QuickServer(folder, DATABASE_URL=database_url) as server, ThreadPoolExecutor(30) as pool:
        for browser in (host, *pupils):
            browser.url = server.url
        list(pool.map(join, set(range(60)) - games.keys()))
        assert len(soup(host.get(f"{link}screen/")).select(".seats li")) == 60
        assert {pupils[number].get(games[number]).status_code for number in range(60)} == {200}


def assert_outage_and_recovery(server, break_it, mend_it):
    browser = Browser(server.url)
    game = browser.start(pegs=8)

    def guess():
        return browser.post(f"{game}guesses/", HTMX, number=1, code="12345612")

    break_it()
    for refused in (guess(), browser.post("/games/"), browser.post("/api/v1/players")):
        assert refused.status_code == 503
        assert refused.headers["Retry-After"] == "5"
        assert "The database is down or full" in refused.text
    mend_it()
    answer = next(answer for answer in (guess() for _ in range(5)) if answer.status_code != 503)
    assert "Guess 1:" in text(answer)


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk(folder):
    import resource

    with Server(folder) as server:

        def allow(size):
            resource.prlimit(
                server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
            )

        assert_outage_and_recovery(server, lambda: allow(0), lambda: allow(resource.RLIM_INFINITY))


class Relay:
    """Stands between the site and the test's database, so that the line can be cut."""

    def __init__(self, target):
        self.target, self.is_up, self.ends = target, True, []
        self.listener = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=self._accept, daemon=True).start()

    def switch(self, is_up):
        self.is_up = is_up
        while self.ends and not is_up:
            with suppress(OSError), self.ends.pop() as end:
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while client := self.listener.accept()[0]:
                if not self.is_up:
                    client.close()
                    continue
                self.ends += (pair := [client, socket.create_connection(self.target)])
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self._copy, args=ends, daemon=True).start()

    def _copy(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)


@pytest.mark.thorough
def test_a_database_that_goes_down(tmp_path, postgres_url):
    url = urlsplit(postgres_url)
    relay = Relay((url.hostname, url.port))
    with relay.listener:
        port = relay.listener.getsockname()[1]
        password = url.password or "hunter2"
        relayed = url._replace(netloc=f"{url.username}:{password}@127.0.0.1:{port}").geturl()
        with Server(tmp_path, DATABASE_URL=relayed) as server:
            assert_outage_and_recovery(
                server, lambda: relay.switch(False), lambda: relay.switch(True)
            )
            relay.switch(False)
            assert requests.get(f"{server.url}/healthz", timeout=30).status_code == 503
        refused = run(tmp_path, "--port", "0", DATABASE_URL=relayed)
    assert refused.stderr.startswith("mastermind: cannot use DATABASE_URL")
    assert "OperationalError" in server.log.read_text()
    assert password not in server.log.read_text() + refused.stderr


@pytest.mark.thorough
def test_the_first_request_after_a_restart_of_the_database_works(tmp_path, postgres_url):
    import psycopg

    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    with QuickServer(tmp_path, DATABASE_URL=postgres_url) as server:
        browsers = [Browser(server.url) for _ in range(16)]
        together(*(browser.start for browser in browsers))  # This fills the pool.
        with psycopg.connect(postgres_url, autocommit=True) as database:
            ended = database.execute(f"SELECT pg_terminate_backend(pid, 5000) {others}").fetchall()
        assert len(ended) > 3
        assert [browser.post("/games/").status_code for browser in browsers] == [302] * 16


@pytest.mark.parametrize(
    ("message", "logged"),
    [
        ("Error: /accounts/reset/MQ/abc-123/", "Error: /accounts/reset/[hidden]"),
        ("Error: /matches/abcdef/accept/ again", "Error: /matches/[hidden] again"),
        ("DETAIL:  Failing row contains (1, 4153).\nNext", "DETAIL: [hidden]\nNext"),
        ("File games/views/matches.py, line 3", "File games/views/matches.py, line 3"),
    ],
)
def test_logs_leave_out_secrets(message, logged):
    assert WithoutSecrets().format(logging.makeLogRecord({"msg": message})) == logged
