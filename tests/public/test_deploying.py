import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest
import requests

from mastermind_site.environment import SetupError, contact_link
from mastermind_site.serving.server import serve
from tests.helpers import HTMX, soup
from tests.server import Browser, QuickServer, Server, environment, run

HTTPS = {"MASTERMIND_URL": "https://play.example.org"}


@pytest.mark.thorough
def test_a_game_alternates_between_two_processes(folder, database_url):
    # With PostgreSQL they share no folder, as on two machines.
    folders = [folder, folder / "other" if database_url else folder]
    folders[1].mkdir(exist_ok=True)
    shared = {"DATABASE_URL": database_url, "MASTERMIND_SECRET_KEY": "one key for both"}
    with QuickServer(folders[0], **shared) as one, QuickServer(folders[1], **shared) as two:
        browser = Browser(one.url)
        game = browser.start(pegs=8, colors=10, rounds=6)
        for number in range(1, 7):
            browser.url = (one, two)[number % 2].url
            answer = browser.post(f"{game}guesses/", HTMX, number=number, code="12345678")
            assert len(soup(answer).select("[data-code]")) == number
        answers = []
        for attempt in range(6):
            browser.url = (one, two)[attempt % 2].url
            answers.append(browser.post("/accounts/login/", username="a", password="b").status_code)
        assert answers == [200] * 4 + [429] * 2


@pytest.mark.thorough
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_workers_serve_and_stop_cleanly(folder, database_url, stop):
    pytest.importorskip("gunicorn", reason="needs the deploy extra")
    with Server(folder, "--workers", "2", DATABASE_URL=database_url) as server:
        for _ in range(6):
            browser = Browser(server.url)
            assert browser.post(f"{browser.start()}give-up/").status_code == 302
            browser.session.close()
        server.process.send_signal(stop)
        assert server.process.wait(timeout=30) == 0
    assert server.log.read_text() == ""


@pytest.mark.thorough
def test_ctrl_c_stops_workers_while_connections_arrive(folder):
    pytest.importorskip("gunicorn", reason="needs the deploy extra")
    with Server(folder, "--workers", "2") as server:
        # Enough requests that both workers have started.
        for _ in range(12):
            server.new_token()
        with ExitStack() as lines, suppress(ConnectionError):
            for number in range(15):
                if number == 3:
                    os.killpg(server.process.pid, signal.SIGINT)  # As a terminal does.
                lines.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert server.process.wait(timeout=30) == 0
    assert server.log.read_text() == ""


def test_check_deploy_is_clean(tmp_path):
    result = run(tmp_path, "manage", "check", "--deploy", "--fail-level=WARNING", **HTTPS)
    assert result.returncode == 0
    assert result.stderr == ""
    assert "MASTERMIND_DEBUG" in run(tmp_path, **HTTPS, MASTERMIND_DEBUG="on").stderr


def test_behind_a_proxy(folder):
    with QuickServer(folder, **HTTPS) as server:

        def get(path, **headers):
            headers = {"Host": "play.example.org"} | headers
            return requests.get(
                server.url + path, headers=headers, allow_redirects=False, timeout=30
            )

        assert get("/").headers["Location"] == "https://play.example.org/"
        assert get("/healthz", Host="127.0.0.1").status_code == 200
        assert get("/healthz", Host="elsewhere.example").status_code == 400
        page = get("/", **{"X-Forwarded-Proto": "https"})
        assert "Secure" in page.headers["Set-Cookie"]
        assert "Strict-Transport-Security" in page.headers


@pytest.mark.thorough
@pytest.mark.skipif(os.name != "posix", reason="needs a limit on open files")
def test_150_browsers_at_once_under_a_low_limit_on_open_files(folder):
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))
    try:
        server = Server(folder)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    with server, ExitStack() as stack:
        lines = [
            stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=20)))
            for _ in range(150 * 7)
        ]
        for line in lines:
            line.request("GET", "/healthz")
        assert {line.getresponse().status for line in lines} == {200}
        assert Browser(server.url).start()
    assert server.log.read_text() == ""


def test_the_log_says_what_an_operator_can_change(folder):
    with QuickServer(folder, MASTERMIND_SECRET_KEY="short") as server:
        Browser(server.url).get("/", headers={"Host": "play.example.org"})
    weak_key, wrong_host = server.log.read_text().splitlines()
    assert "MASTERMIND_SECRET_KEY is short" in weak_key
    assert "MASTERMIND_URL" in wrong_host
    assert "ALLOWED_HOSTS" not in wrong_host


def test_workers_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(SetupError, match="does not run on Windows"):
        serve(host="127.0.0.1", port=0, workers=2)


def test_an_old_sqlite_is_refused_at_start_up(tmp_path):
    program = """import sqlite3.dbapi2
sqlite3.dbapi2.sqlite_version_info = (3, 34, 1)
from mastermind_site.cli import main
main(["--port", "0"])"""
    words = [sys.executable, "-c", program]
    done = subprocess.run(words, env=environment(tmp_path), capture_output=True, timeout=60)
    assert b"SQLite 3.35 or later is required (found 3.34.1)" in done.stderr
    assert done.returncode == 1
    assert done.stderr.count(b"\n") == 1


@pytest.mark.parametrize(
    ("value", "link"),
    [("", None), ("a@example.org", "mailto:a@example.org"), ("https://example.org/a",) * 2],
)
def test_a_contact_link(guest, settings, monkeypatch, value, link):
    monkeypatch.setenv("MASTERMIND_CONTACT", value)
    settings.CONTACT_LINK = contact_link()
    found = soup(guest.get("/")).find("a", string="Contact")
    assert (found and found["href"]) == link
