"""The story must keep up with the site, or the next release could not be recorded."""

import sys

import pytest

from tests import server
from tests.released import dumps, record

pytestmark = pytest.mark.thorough


def test_the_story_leaves_rows_in_every_table_of_the_game(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "COMMAND", record.command_with_clock(sys.executable, tmp_path))
    record.play_story(tmp_path)
    with dumps.sqlite_in(tmp_path) as database:
        names = database.execute("SELECT tbl_name FROM sqlite_master WHERE tbl_name LIKE 'games%'")
        tables = {name for (name,) in names}
        filled = {name for name in tables if database.execute(f"SELECT 1 FROM {name}").fetchone()}
    assert filled == tables != set()
