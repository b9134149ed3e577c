import os
import signal
import socket
from contextlib import ExitStack, suppress

import pytest
import requests

from tests.helpers import HTMX, PASSWORD, soup, text
from tests.server import Browser, QuickServer, Server, run

HTTPS = {"MASTERMIND_URL": "https://play.example.org"}


def test_a_game_alternates_between_two_processes(tmp_path, database_url):
    # With PostgreSQL they share no folder, as on two machines.
    folders = [tmp_path, tmp_path / "other" if database_url else tmp_path]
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


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_workers_serve_and_stop_cleanly(tmp_path, database_url, stop):
    pytest.importorskip("gunicorn", reason="needs the deploy extra")
    with Server(tmp_path, "--workers", "2", DATABASE_URL=database_url) as server:
        for _ in range(6):
            browser = Browser(server.url)
            assert browser.post(f"{browser.start()}give-up/").status_code == 302
            browser.session.close()
        server.process.send_signal(stop)
        assert server.process.wait(timeout=30) == 0
    assert server.log.read_text() == ""


def test_ctrl_c_stops_workers_while_connections_arrive(tmp_path):
    pytest.importorskip("gunicorn", reason="needs the deploy extra")
    with Server(tmp_path, "--workers", "2") as server:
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
    assert (result.returncode, result.stderr) == (0, "")
    assert "MASTERMIND_DEBUG" in run(tmp_path, **HTTPS, MASTERMIND_DEBUG="on").stderr


def test_behind_a_proxy(tmp_path):
    with QuickServer(tmp_path, **HTTPS) as server:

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


def test_moving_from_sqlite_to_postgresql(tmp_path, postgres_url):
    with Server(tmp_path) as old:
        ada, guest = Browser(old.url), Browser(old.url)
        ada.post("/accounts/signup/", username="Ada", password1=PASSWORD, password2=PASSWORD)
        ada.post(f"{ada.start()}give-up/")
        match = ada.post("/matches/").headers["Location"]
        for action in ("accept", "resign", "rematch"):
            guest.post(f"{match}{action}/")
        game = guest.post(
            f"{ada.post('/challenges/', code='1234').headers['Location']}accept/"
        ).headers["Location"]
        guest.post(f"{game}guesses/", number=1, code="1122")
    dump = os.fspath(tmp_path / "all.jsonl")
    options = ["--natural-foreign", "-e", "contenttypes", "-e", "auth.permission", "-o", dump]
    assert run(tmp_path, "manage", "dumpdata", "--format", "jsonl", *options).returncode == 0
    for words in (["migrate"], ["loaddata", dump]):
        assert run(tmp_path, "manage", *words, DATABASE_URL=postgres_url).returncode == 0
    with Server(tmp_path, DATABASE_URL=postgres_url) as new:
        ada.url = guest.url = new.url
        assert "won 0 lost 1" in text(ada.get("/accounts/record/"))
        assert "Wants a rematch" in text(ada.get("/"))
        assert "You won in 2" in text(guest.post(f"{game}guesses/", HTMX, number=2, code="1234"))
