"""Nothing in the data folder is lost in an upgrade, or open to other users."""

import os
import re
import sqlite3
from contextlib import closing

import pytest

from tests.released import dumps
from tests.released.releases import HERE
from tests.server import Browser, QuickServer, run

pytestmark = pytest.mark.thorough


def open_to_others(folder):
    files = [file for file in folder.iterdir() if file.is_file() and file.name != "stderr.log"]
    assert len(files) >= 3
    return [file.name for file in files if file.stat().st_mode & 0o077]


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize("is_old", [False, True])
def test_only_the_owner_can_read_the_data(tmp_path, is_old):
    tmp_path.chmod(0o755)
    if is_old:
        dumps.load(HERE / "v1.2.0", tmp_path, "")
        (tmp_path / "before-restore-1.sqlite3").touch()
        (tmp_path / "secret-key").write_text("k" * 50)
        for file in tmp_path.iterdir():
            file.chmod(0o644)
    with QuickServer(tmp_path) as server:
        Browser(server.url).start()
        assert open_to_others(tmp_path) == []


def test_an_upgrade_keeps_one_copy_says_where_and_turns_wal_off(tmp_path):
    dumps.load(HERE / "v1.2.0", tmp_path, "")
    with dumps.sqlite_in(tmp_path) as database:
        database.execute("PRAGMA journal_mode=WAL")
    before = dumps.dump_sqlite(tmp_path)
    (tmp_path / "before-upgrade-1.sqlite3").touch()
    for _ in range(2):  # The second start has nothing to upgrade.
        with QuickServer(tmp_path) as server:
            Browser(server.url).start()
    [copy] = tmp_path.glob("before-upgrade-*")
    assert re.findall(r"kept in (\S+)\.", server.log.read_text()) == [str(copy)]
    with closing(sqlite3.connect(copy)) as kept:
        assert "".join(f"{line}\n" for line in kept.iterdump()) == before
    with dumps.sqlite_in(tmp_path) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() != ("wal",)


def test_an_upgrade_copy_outlasts_a_restore_and_an_upgrade_of_other_data(tmp_path):
    dumps.load(HERE / "v1.2.0", tmp_path, "")
    live, backup = tmp_path / "mastermind.sqlite3", tmp_path / "old.bak"
    backup.write_bytes(live.read_bytes())
    with dumps.sqlite_in(tmp_path) as database:
        database.execute("CREATE TABLE newer_than_the_backup (id)")
    run(tmp_path, "manage", "migrate").check_returncode()
    [copy] = tmp_path.glob("before-upgrade-*")
    kept = copy.read_bytes()

    run(tmp_path, "manage", "restore", backup).check_returncode()
    assert list(tmp_path.glob("before-upgrade-*")) == [copy]
    assert copy.read_bytes() == kept

    for _ in range(2):  # The same data needs no further copy.
        live.write_bytes(backup.read_bytes())
        run(tmp_path, "manage", "migrate").check_returncode()
    assert len(list(tmp_path.glob("before-upgrade-*"))) == 2
    assert copy.read_bytes() == kept
