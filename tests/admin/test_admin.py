from datetime import datetime, timedelta

import pytest
from django.db import connection
from django.http import QueryDict
from django.test import Client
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
    assert listed(boss, {"kind__exact": "daily"}) == set()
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
        member.post(f"{(match := guest.offer_match())}accept/")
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
    member.post(f"{(match := guest.offer_match())}accept/")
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


def test_the_home_page_counts_30_days_and_links_to_their_games(boss, guest, member):
    older, too_old = guest.win(), guest.win()
    for game, days in [(older, 29), (too_old, 30)]:
        Game.objects.filter(pk=game.pk).update(created=game.created - timedelta(days=days))
    won, lost, daily = member.win(), member.lose(), guest.daily()
    home = boss.get("/admin/")
    assert text(home, ".totals") == (
        "In the last 30 days, 4 games began. 75% were finished , and 67% of those were won ."
    )
    assert text(home, "#by-kind tbody") == "Solo 3 100% 67% Daily 1 0% –"
    days = [row.get_text(" ").split()[2:] for row in soup(home).select("#by-day tbody tr")]
    assert len(days) == 30
    assert days[0] == ["3", "2", "67%", "50%"]
    assert days[-1] == ["1", "1", *["100%"] * 2]
    links = [link["href"].partition("?")[2] for link in soup(home).select(".totals a, svg a")]
    assert [listed(boss, QueryDict(query)) for query in links] == [
        ids(older, won, lost, daily),
        ids(older, won, lost),
        ids(older, won),
        ids(older),
        ids(won, lost),
        ids(daily),
    ]
    assert soup(home).select_one("#content-main th a").text == "Games"


def test_a_finished_game_shows_its_times_its_review_and_its_players(boss, guest, member, user):
    game = member.accept(guest.challenge("4153"))
    member.guess(game, "1123")
    page = f"{GAMES}{game.pk}/change/"
    assert "cost" not in text(boss.get(page), "#board")
    for code in ("4456", "4213", "5143", "4153"):
        member.guess(game, code)
    shown = boss.get(page)
    assert "Good, cost 0.21, 6 left" in text(shown, "#board")
    assert text(shown, "#accuracy") == "Review: 81% accuracy"
    times = [datetime.fromisoformat(each["datetime"]) for each in soup(shown).select("#board time")]
    assert times == [guess.created for guess in game.guesses.all()]
    assert [link["href"] for link in soup(shown).select(".readonly a")] == [
        f"/admin/accounts/user/{user.pk}/change/",
        f"{GAMES}?player={game.maker_id}",
        f"{CHALLENGES}{game.challenge_id}/change/",
    ]


def test_search_folds_case_and_an_exact_name_finds_one_player(boss, guest, stranger, member):
    guest.sign_up("Émile")
    stranger.sign_up("Émile2")
    first, second = guest.win(), stranger.win()
    named = game_at(Client().post(f"{member.challenge()}accept/", {"name": "Émile"}).url)
    assert listed(boss, {"q": "émile"}) == ids(first)
    assert listed(boss, {"q": "ÉMIL"}) == ids(first, second, named)
    assert listed(boss, {"q": "guest éMILE"}) == ids(named)
    for term, names in [("émile", ["Émile"]), ("ÉMIL", ["Émile", "Émile2"])]:
        users = soup(boss.get("/admin/accounts/user/", {"q": term})).select("tbody .field-username")
        assert [each.text for each in users] == names


def test_the_home_page_counts_both_seats_and_the_wins_of_people(boss, guest, stranger, noon):
    for visitor, status in [(guest, "won"), (stranger, "lost"), (stranger, "won")]:
        game = visitor.set_for_computer()
        Game.objects.filter(pk=game.pk).update(status=status, finished=game.created)
    old = guest.start()
    Game.objects.filter(pk=old.pk).update(created=old.created - timedelta(days=7))
    home = boss.get("/admin/")
    assert text(home, "#by-day tbody tr").split()[2:] == ["3", "2", "100%", "33%"]
    assert text(home, "#week") == "In the last 7 days, 3 games began, with 2 players."
    won = boss.get(soup(home).select(".totals a")[-1]["href"])
    assert [cell.text for cell in soup(won).select("td.field-status")] == ["Lost"]


def test_a_day_with_more_players_than_games(boss, member, guest):
    guest.accept(member.challenge())
    page = boss.get("/admin/")
    assert soup(page).select_one("#activity circle")["cy"] == "0.00%"
    assert "1 game began, with 2 players." in text(page, "#week")


def test_the_code_of_a_game_on_one_screen_is_not_the_computers(boss, guest):
    guest.hand_over(guided="yes")
    assert text(boss.get("/admin/games/game/"), ".field-code_maker") == "Someone at the same screen"
