"""The real command. CI runs this file a second time, on a copy installed from the wheel."""

import os
import re
import signal
import stat
from urllib.parse import urljoin

import pytest

from tests.helpers import HTMX, soup, text
from tests.server import Browser, Server, run

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs file modes and signals")


def assert_one_line(result, words):
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert words in result.stderr


def test_a_game_is_played_with_debug_off(server):
    browser = Browser(server.url)
    game = browser.start(rounds=1)
    assert "The code was" in text(browser.post(f"{game}guesses/", HTMX, number=1, code="1234"))
    assert text(browser.get("/nowhere/"), "h1") == "There is nothing here"


def test_the_translations_are_installed(server):
    page = Browser(server.url).get("/", headers={"Accept-Language": "de"})
    assert text(page, "#submit") == "Raten"


@pytest.mark.parametrize("path", ["/", "game", "/admin/login/"])
def test_static_files_are_compressed_and_cached_by_fingerprint(server, path):
    browser = Browser(server.url)
    page = soup(browser.get(browser.start() if path == "game" else path))
    links = [tag.get("href") or tag["src"] for tag in page.select("[rel=stylesheet], script[src]")]
    assert links
    for link in links:  # The list grows as imports are found.
        response = browser.get(link)
        assert re.search(r"\.[0-9a-f]{12}\.(css|js)$", link)
        assert "immutable" in response.headers["Cache-Control"]
        assert response.headers.get("Content-Encoding") == "gzip" or len(response.content) < 300
        if link.startswith("/static/js/"):
            imports = {
                urljoin(link, name) for name in re.findall(r'from\s*"(\..+?)"', response.text)
            }
            links += imports - set(links)


def test_the_manifest_and_its_icons(server):
    browser = Browser(server.url)
    manifest = browser.get(soup(browser.get("/")).select_one("[rel=manifest]")["href"]).json()
    for link in ["/favicon.ico", *(icon["src"] for icon in manifest["icons"])]:
        assert browser.get(link).headers["Content-Type"].startswith("image/")


@pytest.mark.thorough
@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_and_keeps_games_and_key(tmp_path, stop):
    with Server(tmp_path) as first:
        browser = Browser(first.url)
        game = browser.start()
        first.process.send_signal(stop)
        assert first.process.wait(timeout=20) == 0
    assert first.log.read_text() == ""
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600
    with Server(tmp_path) as second:
        browser.url = second.url
        assert browser.get(game).status_code == 200


def test_manage_works_on_the_same_data(server):
    words = ["manage", "createsuperuser", "--noinput", "--username=Root", "--email=a@example.org"]
    assert run(server.folder, *words, DJANGO_SUPERUSER_PASSWORD="pw").returncode == 0
    browser = Browser(server.url)
    browser.post("/accounts/login/", username="root", password="pw")
    assert text(browser.get("/admin/games/game/"), "h1") == "Select game to view"


def test_a_busy_port(server, tmp_path):
    assert_one_line(run(tmp_path, "--port", str(server.port)), f"port {server.port} is already in")


@pytest.mark.parametrize("words", [["serve", "--port", "0"], ["manage", "migrate"]])
def test_an_unwritable_data_folder(tmp_path, words):
    (tmp_path / "file").touch()
    assert_one_line(run(tmp_path / "file" / "data", *words), "cannot write to the data folder")


def test_a_damaged_database(tmp_path):
    (tmp_path / "mastermind.sqlite3").write_text("not a database" * 100)
    assert_one_line(run(tmp_path, "--port", "0"), "not a database")


@pytest.mark.parametrize("port", ["-1", "70000", "http"])
def test_an_impossible_port(tmp_path, port):
    assert_one_line(run(tmp_path, "serve", "--port", port), "is not a port")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MASTERMIND_DEBUG", "perhaps"),
        ("MASTERMIND_RATE_LIMITS", "some"),
        ("MASTERMIND_HOSTS", "https://example.org/"),
        ("MASTERMIND_CONTACT", "javascript:alert(1)"),
        ("MASTERMIND_PROXIES", "-1"),
        ("MASTERMIND_SMTP_URL", "mail.example.org"),
        ("DATABASE_URL", "mysql://user:hunter2@127.0.0.1/name"),
        ("MASTERMIND_SMTP_URL", "smtps://user:hunter2é@127.0.0.1"),
        ("MASTERMIND_NETWORK_URL", "192.168.1.20:8000"),
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "postgres://user:hunter2@127.0.0.1:x/name"),
        ("MASTERMIND_URL", "example.org"),
        ("MASTERMIND_URL", "https://example.org/play"),
        ("MASTERMIND_URL", "https://example.org:port"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, name, value):
    result = run(tmp_path, "--port", "0", **{name: value})
    assert_one_line(result, name)
    assert "hunter2" not in result.stderr


@pytest.mark.thorough
def test_an_admin_can_be_created_before_the_first_start(tmp_path):
    words = ["manage", "createsuperuser", "--noinput", "--username=a", "--email=a@example.org"]
    assert run(tmp_path, *words).returncode == 0
