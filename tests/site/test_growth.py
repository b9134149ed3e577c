"""A page does no more work because other people have played a lot in the past."""

from dataclasses import asdict
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.engine import Rules
from games.models import Game
from games.players.models import Player

_OLD_GAMES = 1000
_PAGES = ["/", "/daily/", "/daily/past/", "/friends/", "/puzzles/", "/learn/", "/classes/"]
_PAGES += ["/host/", "/accounts/", "/accounts/record/", "/admin/"]


def steps_of(client, address):
    """The instructions that SQLite runs for a page, which do not depend on the machine's speed."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        assert client.get(address).status_code == 200
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts SQLite's instructions.")
def test_no_page_walks_the_old_games_of_others(admin_client):
    admin_client.post("/games/")
    before = {address: steps_of(admin_client, address) for address in _PAGES}
    breaker, maker = Player.objects.create(), Player.objects.create()
    long_ago = timezone.now() - timedelta(days=60)
    columns = {"breaker": breaker, "secret": "1234", "created": long_ago, **asdict(Rules())}
    endings = [{}, {"status": "gave_up", "finished": long_ago}]
    Game.objects.bulk_create(
        Game(**columns, **endings[number % 2], maker=maker if number % 3 else None)
        for number in range(_OLD_GAMES)
    )
    growth = {address: steps_of(admin_client, address) - before[address] for address in _PAGES}
    assert {address: more for address, more in growth.items() if more > _OLD_GAMES / 10} == {}
