"""The scale benchmark writes its rows in SQL, which no migration keeps in step."""

from accounts.models import User
from accounts.records import with_totals
from games.models import Game
from tests.benchmarks.costs import store_others


def test_it_stores_games_that_the_site_can_read(transactional_db, member):
    member.start()
    store_others(100)
    assert {(game.status, game.board.status) for game in Game.objects.over()} == {("won", "won")}
    assert [user.wins for user in with_totals(User.objects.order_by("pk"))] == [0, 50, 50]
