"""The SQLite backend makes the threads of a process take turns to write."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection, connections, transaction

from games.players.models import Player
from tests.helpers import together

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="tests the SQLite backend"),
]


@transaction.atomic
def count_then_write():
    count = Player.objects.count()
    Player.objects.create()
    return count


def test_writers_wait_in_line_without_sqlites_own_retries():
    connected = threading.Barrier(4)

    def write():
        connection.cursor().execute("PRAGMA busy_timeout = 0")
        # Connecting reads the file, and a reader would make a commit retry.
        connected.wait(30)
        return [count_then_write() for _ in range(20)]

    assert sorted(count for counts in together(*[write] * 4) for count in counts) == list(range(80))


@pytest.mark.parametrize("end", [transaction.rollback, transaction.commit, lambda: None])
def test_a_connection_that_closes_lets_the_next_writer_in(end):
    def begin():
        connection.set_autocommit(False)
        end()

    together(begin)
    assert count_then_write() == 0


def test_a_writer_that_waits_too_long_is_told_so(monkeypatch):
    holding, done = threading.Event(), threading.Event()

    def hold():
        with transaction.atomic():
            holding.set()
            done.wait(30)
        connections.close_all()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(hold)
        holding.wait(30)
        monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.01)
        with pytest.raises(OperationalError, match="locked"):
            count_then_write()
        done.set()
    assert count_then_write() == 0
