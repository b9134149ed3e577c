"""Records a release: `uv run python -m tests.released.record CHECKOUT VERSION`."""

import argparse
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests import server
from tests.released import dumps, releases
from tests.released.answers import answers_of
from tests.released.story import WHEN, Story

_POSTGRES = releases.HERE.parents[1] / ".ci" / "postgres"
_LAUNCHER = """#!{python}
import datetime, os, time_machine
from mastermind_site.cli import main
if when := os.environ.get("PRETEND_TIME"):
    time_machine.travel(datetime.datetime.fromisoformat(when)).start()
main()
"""


def record(checkout, release, scratch):
    target = releases.HERE / release
    target.mkdir()  # Fails for a release that is already recorded.
    server.COMMAND = _install(checkout, scratch)
    folder = scratch / "data"
    folder.mkdir()

    stored = play_story(folder)
    (target / "sqlite.sql").write_text(dumps.dump_sqlite(folder), "utf-8")
    with _postgresql(scratch) as url:
        _copy_data(folder, url)
        (target / "postgresql.sql").write_text(dumps.dump_postgresql(url), "utf-8")
        stored["answers"] = _ask(folder, stored, "")
        assert _ask(folder, stored, url) == stored["answers"], "The two databases differ."
    releases.write(release, "stored", stored)
    releases.write(release, "migrations", releases.migration_hashes(checkout))
    (target / "examples.md").write_text(releases.examples_in(checkout), "utf-8")


def _install(checkout, scratch):
    sync = ["uv", "sync", "--quiet", "--locked", "--inexact", "--extra", "deploy"]
    subprocess.run(sync, cwd=checkout, check=True)
    return command_with_clock(checkout / ".venv" / "bin" / "python", scratch)


def command_with_clock(python, scratch):
    """Return that Python's `mastermind` command, with a clock that can be set."""
    launcher = scratch / "mastermind"
    launcher.write_text(_LAUNCHER.format(python=python))
    launcher.chmod(0o700)
    return launcher


def play_story(folder):
    """In the past, so that no daily streak is alive, but nothing that is stored expires."""
    with server.Server(folder, DATABASE_URL="", PRETEND_TIME=WHEN.isoformat()) as running:
        stored = Story(running).play()
    with dumps.sqlite_in(folder) as database:
        database.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        database.execute("UPDATE games_storedresponse SET created = '2999-01-01 00:00:00'")
    return {"secret_key": (folder / "secret-key").read_text()} | stored


@contextmanager
def _postgresql(scratch):
    scratch.chmod(0o711)
    try:
        yield subprocess.check_output([_POSTGRES, "start", scratch / "pg"], text=True).strip()
    finally:
        subprocess.run([_POSTGRES, "stop", scratch / "pg"], check=True)


def _copy_data(folder, url):
    data = folder / "data.xml"  # Django's JSON would drop the microseconds.
    made_by_migrate = ["--exclude=contenttypes", "--exclude=auth.permission"]
    for database, *words in [
        ("", "dumpdata", "--format=xml", f"--output={data}", *made_by_migrate),
        (url, "migrate"),
        (url, "loaddata", data),
    ]:
        done = server.run(folder, "manage", *words, DATABASE_URL=database)
        assert done.returncode == 0, done.stderr


def _ask(folder, stored, url):
    with server.Server(folder, DATABASE_URL=url) as running:
        return answers_of(running, stored)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a checkout of the release")
    parser.add_argument("version", help="the name of its folder, such as v1.1.0")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        record(options.checkout.resolve(), options.version, Path(temporary))
