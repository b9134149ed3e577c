from datetime import timedelta

import pytest
from django.db import connection
from django.http import QueryDict
from django.test.utils import CaptureQueriesContext

from games.models import Game
from tests.helpers import game_at, reread, soup, text

pytestmark = pytest.mark.usefixtures("noon")

GAMES = "/admin/games/game/"
CHALLENGES = "/admin/games/challenge/"
MATCHES = "/admin/games/match/"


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


@pytest.mark.parametrize("path", [GAMES, "/admin/accounts/user/", CHALLENGES, MATCHES])
def test_no_list_makes_a_query_for_each_row(boss, guest, member, path):
    def play():
        member.accept(guest.challenge())
        member.post(f"{(match := guest.host())}accept/")
        guest.set_code(match, 1)
        guest.win(2)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert boss.get(path).status_code == 200
        return len(captured)

    play()
    few = queries()
    for number in range(5):
        guest.sign_up(f"player{number}")
        play()
    assert queries() == few


def test_challenges_and_matches_lead_to_their_games(boss, guest, member):
    tried = member.accept(guest.challenge())
    member.post(f"{(match := guest.host())}accept/")
    leg = game_at(guest.set_code(match, 1).url)
    guest.win()
    for path, game in [(CHALLENGES, tried), (MATCHES, leg)]:
        page = boss.get(soup(boss.get(path)).select_one("#result_list tbody th a")["href"])
        link = soup(page).select_one(".field-its_games a")["href"]
        assert listed(boss, QueryDict(link.partition("?")[2])) == ids(game)
        assert boss.get(f"{GAMES}{game.pk}/change/").status_code == 200


def test_a_shared_code_stays_hidden_on_every_page_that_would_show_it(boss, guest):
    guest.solve(theirs := guest.daily())
    assert not soup(boss.get(f"{GAMES}{theirs.pk}/change/")).select("details[open] .code")
    mine = boss.daily()
    pages = [f"{GAMES}{theirs.pk}/change/", f"{CHALLENGES}{mine.challenge_id}/change/"]
    assert not any(soup(boss.get(page)).select(".code") for page in pages)
    assert boss.get(CHALLENGES, {"secret": mine.secret}).status_code == 400
    assert boss.get(GAMES, {"challenge__secret": mine.secret}).status_code == 400
    boss.give_up(mine)
    assert {soup(boss.get(page)).select_one(".code").text for page in pages} == {mine.secret}


@pytest.mark.parametrize(
    "address",
    [f"{GAMES}?match={'9' * 30}", f"{CHALLENGES}?day__year=99999", f"{GAMES}?challenge=x"],
)
def test_an_impossible_filter_is_refused(boss, address):
    assert boss.get(address).status_code == 400


def test_the_game_that_a_challenge_came_from_stays_hidden_too(boss, guest):
    source = guest.win()
    boss.accept(guest.post(f"{source.get_absolute_url()}challenge/").url)
    assert not soup(boss.get(f"{GAMES}{source.pk}/change/")).select(".code")
