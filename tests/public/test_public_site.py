"""The manual's recipe for a public site, run on loopback with Caddy's own certificate."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import requests

from tests.helpers import HTMX, text
from tests.public.test_recipes import commands_in, recipe, shell
from tests.server import COMMAND, Browser, environment

pytestmark = pytest.mark.thorough

# These keep Caddy on loopback, and away from any certificate authority and the system's trust.
ON_LOOPBACK = """{{
    admin off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
    local_certs
    skip_install_trust
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def ports():
    return {name: free_port() for name in ("http", "https", "site")}


@pytest.fixture
def root(tmp_path, ports):
    """A folder that stands for /, in which the recipe has written its files."""
    for program in ("caddy", "systemd-analyze"):
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed.")
    for folder in ("etc/caddy", "etc/systemd/system", "var/lib/mastermind"):
        (tmp_path / folder).mkdir(parents=True)
    script = re.sub(r"/(etc|var)/", rf"{tmp_path}/\1/", recipe("Caddyfile"))
    for theirs, ours in {
        "8000": str(ports["site"]),
        "play.example.org": f"localhost:{ports['https']}",
        "/opt/mastermind/bin": str(Path(COMMAND).parent),
        "-g mastermind": f"-g {os.getgid()}",
    }.items():
        script = script.replace(theirs, ours)
    done = shell(script, tmp_path)
    assert done.returncode == 0, done.stderr
    return tmp_path


@contextmanager
def running(command, log, variables):
    with log.open("w") as output:
        process = subprocess.Popen(command, env=variables, stdout=output, stderr=output)
    try:
        yield
    finally:
        process.terminate()
        process.wait(timeout=40)


def wait_until_served(url, certificate):
    for _ in range(600):
        with suppress(OSError), requests.Session() as session:
            session.trust_env = False
            if session.get(f"{url}/healthz", verify=certificate, timeout=5).ok:
                return
        time.sleep(0.2)
    pytest.fail("The site never answered through Caddy.")


def test_systemd_accepts_the_units(root):
    units = list((root / "etc/systemd/system").iterdir())
    checked = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    assert len(units) == 3
    assert checked.returncode == 0, checked.stderr
    assert "mastermind" not in checked.stderr  # A misspelled setting gets only a warning.


def test_a_game_through_caddy_is_backed_up_and_its_link_is_never_logged(root, ports):
    settings_file, caddyfile = root / "etc/mastermind.env", root / "etc/caddy/Caddyfile"
    settings = dict(line.split("=", 1) for line in settings_file.read_text().splitlines())
    url, data = settings["MASTERMIND_URL"], Path(settings["MASTERMIND_DATA_DIR"])
    serve, daily = (
        commands_in((root / f"etc/systemd/system/{name}.service").read_text())
        for name in ("mastermind", "mastermind-daily")
    )
    caddyfile.write_text(caddyfile.read_text().replace("{\n", ON_LOOPBACK.format(**ports), 1))
    folders = {"XDG_DATA_HOME": str(root), "XDG_CONFIG_HOME": str(root)}
    certificate = str(root / "caddy/pki/authorities/local/root.crt")

    with running(["caddy", "run", "--config", caddyfile], root / "log", os.environ | folders):
        with running(shlex.split(serve), root / "site.log", environment(data, **settings)):
            wait_until_served(url, certificate)
            browser = Browser(url, certificate=certificate)
            challenge = browser.post("/challenges/", code="1234").headers["Location"]
            friend = Browser(url, certificate=certificate)
            game = friend.post(f"{challenge}accept/").headers["Location"]
            won = friend.post(f"{game}guesses/", HTMX, number=1, code="1234")
            assert "You won in 1 guess" in text(won)
            assert all(cookie.secure for cookie in friend.session.cookies)
            assert f"{url}{challenge}" in browser.get(challenge).text
            assert shell(daily, data, **settings).returncode == 0
        assert friend.get(challenge, headers={"Referer": url + game}).status_code == 502

    log = (root / "log").read_text()
    assert '"status":502' in log
    assert not any(secret in log for secret in (challenge, game))
    assert len(list(data.glob("backup-???.sqlite3"))) == 1
    assert settings_file.stat().st_mode & 0o027 == 0
