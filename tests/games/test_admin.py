from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from tests.helpers import reread, soup, text

GAMES = "/admin/games/game/"


def listed(boss, query):
    response = boss.get(GAMES, query)
    assert response.status_code == 200
    return {link.text for link in soup(response).select("#result_list tbody th a")}


def ids(*games):
    return {str(game.public_id)[:8] for game in games}


def test_filters_and_search(boss, guest, member):
    won, custom, old = member.win(), guest.start(rounds=3), guest.start(colors=4)
    Game.objects.filter(pk=old.pk).update(created=old.created - timedelta(days=30))
    assert listed(boss, {}) == ids(won, custom, old)
    assert listed(boss, {"status__exact": "won"}) == ids(won)
    assert listed(boss, {"rules": "four-colors"}) == ids(old)
    assert listed(boss, {"rules": "custom"}) == ids(custom)
    assert listed(boss, {"created__gte": won.created.isoformat()}) == ids(won, custom)
    assert listed(boss, {"q": "ada"}) == ids(won)
    assert listed(boss, {"q": str(custom.public_id)}) == ids(custom)
    assert listed(boss, {"q": str(custom.public_id)[:8]}) == ids(custom)
    assert listed(boss, {"q": f"http://x{custom.get_absolute_url()}"}) == ids(custom)
    assert listed(boss, {"q": str(custom.breaker)}) == ids(custom, old)
    assert listed(boss, {"player": won.breaker_id}) == ids(won)
    assert listed(boss, {"player": "x"}) == listed(boss, {"player": "9" * 30}) == set()


def test_a_game_is_drawn_as_pegs(boss, guest):
    game = guest.play("3364", secret="1334")
    drawn = soup(boss.get(f"{GAMES}{game.pk}/change/")).select(".sample [role=img]")
    assert [picture["aria-label"] for picture in drawn] == [
        "red, green, green, blue",
        "green, green, purple, blue",
        "2 black, 1 white",
    ]


def test_a_code_that_the_admin_is_breaking_stays_hidden(boss):
    game = boss.start("6521")
    page = f"{GAMES}{game.pk}/change/"
    assert "Hidden while you are breaking it" in text(boss.get(page))
    assert not soup(boss.get(page)).select(".code")
    assert boss.get(GAMES, {"secret__startswith": "6"}).status_code == 400
    users = boss.get("/admin/accounts/user/", {"player__games_as_breaker__secret": "6521"})
    assert users.status_code == 400
    boss.give_up(game)
    assert soup(boss.get(page)).select_one(".code").text == "6521"


def test_games_cannot_be_edited(boss, guest):
    game = guest.play("1111")
    for action in ("add", f"{game.pk}/change", f"{game.pk}/delete"):
        assert boss.post(f"{GAMES}{action}/", {"status": "won", "post": "yes"}).status_code == 403
    assert boss.get("/admin/games/guess/").status_code == 404
    assert reread(game).status == "playing"


@pytest.mark.parametrize("path", [GAMES, "/admin/accounts/user/"])
def test_no_list_makes_a_query_for_each_row(boss, guest, path):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert boss.get(path).status_code == 200
        return len(captured)

    guest.win()
    few = queries()
    for number in range(5):
        guest.sign_up(f"player{number}")
        guest.win(2)
    assert queries() == few
