"""The operator's recipes, run as the manual prints them."""

import os
import re
import sqlite3
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from threading import Event
from urllib.parse import urlsplit

import pytest
import requests

from accounts.management.sqlite_files import check_ours, save_copy
from tests.helpers import HTMX, PASSWORD, text
from tests.released import dumps
from tests.released.releases import HERE
from tests.server import COMMAND, Browser, QuickServer, environment, run

pytestmark = [
    pytest.mark.thorough,
    pytest.mark.skipif(os.name != "posix", reason="the recipes are for a POSIX shell"),
]

ROOT = Path(__file__).parents[2]


def recipe(words):
    page = (ROOT / "docs" / "operating.md").read_text()
    [block] = [each for each in re.findall(r"(?s)```(?:sh|ini)\n(.*?)```", page) if words in each]
    return block


def shell(script, folder, **variables):
    path = os.pathsep.join([str(Path(COMMAND).parent), os.environ["PATH"]])
    variables = environment(folder, PATH=path, **variables)
    return subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=variables, capture_output=True, text=True
    )


def commands_in(unit):
    """Its ExecStart lines, as systemd would pass them on."""
    lines = re.findall(r"(?m)^ExecStart=(.*)", unit)
    return "\n".join(lines).replace("$$", "$").replace("%%", "%")


def follow(words, folder, **variables):
    done = shell(recipe(words), folder, **variables)
    assert done.returncode == 0, done.stderr
    return done.stdout


def while_playing(server, action):
    def play():
        while not done.is_set():
            with suppress(requests.RequestException, KeyError):
                browser = Browser(server.url)
                browser.post(f"{browser.start()}guesses/", HTMX, number=1, code="1234")

    done = Event()
    with ThreadPoolExecutor(2) as pool:
        players = [pool.submit(play) for _ in range(2)]
        try:
            return action()
        finally:
            done.set()
            [player.result() for player in players]


def test_sqlite_backup_and_restore_during_play(folder):
    with QuickServer(folder, MASTERMIND_RATE_LIMITS="off") as server:
        browser = Browser(server.url)
        before = browser.start()
        while_playing(server, lambda: follow("manage backup saved", folder))
        after = browser.start()
        said = while_playing(server, lambda: follow("manage restore", folder))
        assert [browser.get(game).status_code for game in (before, after)] == [200, 404]
        kept = re.search(r"kept in (\S+)\.", said)[1]
        assert run(folder, "manage", "restore", kept).returncode == 0
        assert browser.get(after).status_code == 200
    assert (folder / "saved.sqlite3").stat().st_mode & 0o077 == 0


def test_guests_who_arrive_during_a_restore_stay_apart(folder):
    def arrive():
        while not restored.is_set():
            answer = (browser := Browser(server.url)).post("/games/")
            if answer.is_redirect:
                started[browser] = answer.headers["Location"].split("/")[2]

    started, restored = {}, Event()
    with QuickServer(folder, MASTERMIND_RATE_LIMITS="off") as server, ThreadPoolExecutor(4) as pool:
        follow("manage backup saved", folder)
        arrivals = [pool.submit(arrive) for _ in range(4)]
        try:
            for _ in range(3):
                follow("manage restore", folder)
        finally:
            restored.set()
        for arrival in arrivals:
            arrival.result()
        for browser, game in started.items():
            assert set(re.findall(r"/games/([\w-]{36})/", browser.get("/").text)) <= {game}


def test_a_backup_opens_by_its_path_and_not_by_a_uri(folder, monkeypatch):
    """On Windows, the URI of a network drive names a host, which SQLite refuses."""
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://school-server{path}")
    save_copy(folder / "mastermind.sqlite3", saved := folder / "50% of #1.sqlite3")
    assert ("games", "0001_initial") in check_ours(saved)


@pytest.fixture
def released(tmp_path):
    """A data folder of the first release, and a backup of it."""
    dumps.load(HERE / "v1.0.0", tmp_path, "")
    backup = tmp_path / "saved.sqlite3"
    backup.write_bytes((tmp_path / "mastermind.sqlite3").read_bytes())
    return backup


def test_restore_refuses_what_is_no_backup_and_changes_nothing(tmp_path, released):
    good, live = released.read_bytes(), tmp_path / "mastermind.sqlite3"
    files = {"empty": b"", "cut": good[: len(good) // 2], "later": good, "text": b"words" * 99}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with closing(sqlite3.connect(tmp_path / "later", isolation_level=None)) as later:
        later.execute("INSERT INTO django_migrations VALUES (999, 'games', '0999', '2030-01-01')")
    reasons = {"typo": "no file", "empty": "not a Mastermind", "later": "later release"}
    script = "".join(f"! mastermind manage restore {name}\n" for name in ["typo", *files])
    said = shell(f"{script}! mastermind manage backup text", tmp_path).stderr.splitlines()
    for name, line in zip(["typo", *files, "text"], said, strict=True):
        assert reasons.get(name, "damaged") in line
    assert live.read_bytes() == good
    assert (tmp_path / "text").read_bytes() == files["text"]
    assert not (tmp_path / "typo").exists()


def test_an_old_backup_replaces_a_damaged_database(tmp_path, released):
    (tmp_path / "mastermind.sqlite3").write_text("damaged" * 999)
    follow("manage restore", tmp_path)
    assert next(tmp_path.glob("before-restore-*")).read_text() == "damaged" * 999
    assert run(tmp_path, "manage", "migrate", "--check").returncode == 0
    with dumps.sqlite_in(tmp_path) as database:
        assert database.execute("SELECT MAX(length) FROM games_game").fetchone()[0] > 0


@pytest.mark.parametrize("quote", ["", "'"])
def test_the_settings_file_is_read_as_text(tmp_path, quote):
    url = "postgres://a:b$c@host/name?sslmode=require&connect_timeout=3"
    (tmp_path / "env").write_text(f"# A comment\n\nA=o'brien b\nDATABASE_URL={quote}{url}{quote}\n")
    lines = recipe("mapfile").replace("/etc/mastermind.env", "env").splitlines()[:2]
    assert shell("\n".join([*lines, "printenv DATABASE_URL"]), tmp_path).stdout == f"{url}\n"


@pytest.fixture
def cluster(postgres_url):
    """A server of the test's own, since the recipes name their databases. It has an empty one."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o711)
        script, data = ROOT / ".ci" / "postgres", f"{folder}/data"
        url = urlsplit(subprocess.check_output([script, "start", data], text=True).strip())
        variables = {"PGHOST": url.hostname, "PGPORT": str(url.port), "PGUSER": url.username}
        try:
            subprocess.check_call(["createdb", "mastermind"], env=os.environ | variables)
            yield variables
        finally:
            subprocess.check_call([script, "stop", data])


def test_postgresql_backup_and_restore(tmp_path, cluster):
    def psql(*words):
        command = ["psql", "-qAt", "mastermind", *words]
        return subprocess.check_output(command, env=os.environ | cluster, text=True).strip()

    def back_up():
        assert shell(commands_in(recipe("pg_dump")), tmp_path, **cluster).returncode == 0
        next(tmp_path.glob("backup-???.dump")).rename(tmp_path / "saved.dump")

    site = cluster | {"DATABASE_URL": "postgres:///mastermind", "MASTERMIND_RATE_LIMITS": "off"}
    psql("-f", HERE / "v1.0.0" / "postgresql.sql")
    released_games = psql("-c", "SELECT COUNT(*) FROM games_game")
    back_up()
    (old := tmp_path / "old").mkdir()
    (tmp_path / "saved.dump").rename(old / "saved.dump")
    with QuickServer(tmp_path, **site) as server:
        browser = Browser(server.url)
        before = browser.start()
        # The file is missing.
        assert shell(recipe("pg_restore"), tmp_path, **cluster).returncode != 0
        back_up()
        after = browser.start()
        for _ in range(3):
            while_playing(server, lambda: follow("pg_restore", tmp_path, **cluster))
        # The pool finds its connections gone, and makes new ones.
        assert any(browser.get("/healthz").status_code == 200 for _ in range(10))
        assert [browser.get(game).status_code for game in (before, after)] == [200, 404]
    for prepare in ["SELECT 'newer tables'", "DROP SCHEMA public CASCADE; CREATE SCHEMA public"]:
        psql("-c", prepare)
        follow("pg_restore", old, **cluster)
        assert run(tmp_path, "manage", "migrate", **site).returncode == 0
        assert psql("-c", "SELECT COUNT(*) FROM games_game") == released_games


def test_moving_from_sqlite_to_postgresql(tmp_path, cluster):
    with QuickServer(tmp_path) as old:
        ada, guest = Browser(old.url), Browser(old.url)
        ada.post("/accounts/signup/", username="Ada", password1=PASSWORD, password2=PASSWORD)
        ada.post(f"{(lost := ada.start())}give-up/")
        ada.get(f"{lost}review/")
        puzzle = ada.post("/puzzles/").headers["Location"]
        match = ada.post("/matches/").headers["Location"]
        for action in ("accept", "resign", "rematch"):
            guest.post(f"{match}{action}/")
        lobby = ada.post("/host/").headers["Location"]
        screen = ada.post(lobby.replace("screen", "next"), code="1234").headers["Location"]
        game = guest.post(screen.replace("screen", "accept"), name="Zoë").headers["Location"]
        guest.post(f"{game}guesses/", number=1, code="1122")
    follow("dumpdata", tmp_path, **cluster)
    with QuickServer(tmp_path, DATABASE_URL="postgres:///mastermind", **cluster) as new:
        ada.url = guest.url = new.url
        assert text(ada.get("/accounts/record/"), "#losses") == "1"
        assert "Wants a rematch" in text(ada.get("/"))
        assert "Zoë Row 2" in text(ada.get(screen))
        assert ada.get(puzzle).status_code == 200
        assert "You won in 2" in text(guest.post(f"{game}guesses/", HTMX, number=2, code="1234"))
