import pytest
from django.test import Client

from games.challenges.models import Challenge
from games.models import Game
from games.players.models import Player
from tests.helpers import HTMX, Visitor, game_at, soup, text


def test_the_link_holds_nothing_and_a_get_starts_nothing(guest, stranger):
    link = guest.challenge("red green green blue")
    assert link != guest.challenge("red green green blue")
    assert soup(guest.get(link)).select_one("#shared")["value"] == f"http://testserver{link}"
    assert "Accept the challenge" in text(stranger.get(link))
    assert Game.objects.count() == 0
    assert Player.objects.count() == 1


def test_anyone_accepts_once(guest, stranger, member):
    link = guest.challenge("12345", pegs=5, colors=7, repeats="no")
    game = stranger.accept(link)
    assert game.secret == "12345"
    assert game.rules == Challenge.objects.get().rules
    stranger.give_up(game)
    assert stranger.accept(link) == game != member.accept(link)


def test_the_maker_cannot_play_it(guest):
    response = guest.post(f"{guest.challenge()}accept/")
    assert response.status_code == 409
    assert Game.objects.count() == 0
    assert "You set this code" in text(response)


def test_the_maker_sees_each_board_as_it_fills(guest, member):
    link = guest.challenge()
    page = guest.get(f"{link}?pegs")
    assert guest.poll(page).status_code == 204
    game = member.accept(link)
    for move, seen in [
        (lambda: None, "Ada On row 1"),
        (
            lambda: member.guess(game, "1122"),
            "Guess 1: red, red, yellow, yellow. 1 black, 1 white.",
        ),
        (lambda: member.give_up(game), "Ada Gave up"),
    ]:
        move()
        page = guest.poll(page)
        assert seen in text(page)
        assert guest.poll(page).status_code == 204
    assert guest.as_maker() == (1, 0)
    assert guest.totals() == (0, 0)
    assert member.totals() == (0, 1)


def test_only_those_who_finished_see_the_others(guest, stranger, member):
    link = guest.challenge()
    theirs, mine = member.accept(link), stranger.accept(link)
    member.solve(theirs, 3)
    assert "Ada" not in text(stranger.get(link))
    stranger.solve(mine, 5)
    rows = [
        " ".join(row.get_text(" ").split()) for row in soup(stranger.get(link)).select("tbody tr")
    ]
    assert rows == ["Ada Broke it in 3", f"{mine.breaker} (you) Broke it in 5"]
    assert stranger.open(theirs).status_code == stranger.get(f"{link}updates/").status_code == 404


def test_results_are_listed_best_first(guest):
    link = guest.challenge(rounds=3)
    players = [Visitor(Client()) for _ in range(5)]
    games = [player.accept(link) for player in players]
    players[0].give_up(games[0])
    for _ in range(3):
        players[1].guess(games[1], "1111")
    players[3].solve(games[3], 3)
    players[4].solve(games[4], 2)
    badges = [badge.text for badge in soup(players[0].get(link)).select("#results .badge")]
    assert badges == ["Broke it in 2", "Broke it in 3", "On row 1", "Out of rows", "Gave up"]


def test_no_hints_and_no_moves_by_the_maker(guest, stranger):
    game = stranger.accept(guest.challenge())
    assert stranger.post(f"{game.get_absolute_url()}hint/", headers=HTMX).status_code == 409
    assert guest.guess(game, "1234").status_code == guest.give_up(game).status_code == 404
    assert guest.figure("unfinished") == "0"


def test_a_name_is_text_wherever_others_see_it(guest, member, user):
    user.username = "<img src=x>"
    user.save()
    theirs, mine, match = member.challenge(), guest.challenge(), member.offer_match()
    pages = [guest.get(theirs), guest.get(match), guest.open(guest.accept(theirs))]
    watched = member.accept(mine)
    guest.post(f"{match}accept/")
    leg = game_at(member.set_code(match, 1).url)
    pages += [guest.get(path) for path in (mine, match, "/", "/friends/", "/accounts/record/")]
    for page in [*pages, guest.open(watched), guest.open(leg)]:
        assert "<img src=x>" in text(page)
        assert not soup(page).select("img[src=x]")


@pytest.mark.parametrize("kind", ["challenges", "matches"])
@pytest.mark.parametrize("token", ["nosuchtoken/", "nosuchtoken", "abc/.", "a b/", "é/"])
def test_a_mistyped_link_says_so(guest, kind, token):
    response = guest.get(f"/{kind}/{token}", follow=True)
    assert response.status_code == 404
    assert text(response, "h1") == "This link is mistyped"


def test_a_retyped_link_works(guest, stranger):
    token = guest.challenge().split("/")[2]
    assert stranger.get(f"/challenges/{token.upper()}", follow=True).status_code == 200


def test_a_bad_code_creates_nothing(guest):
    response = guest.post("/challenges/", {"code": "123"})
    assert response.status_code == 422
    assert Player.objects.count() == 0


def test_the_results_follow_those_still_playing(guest, stranger, member):
    link = guest.challenge()
    theirs = member.accept(link)
    assert member.get(f"{link}results/").status_code == 404
    stranger.solve(stranger.accept(link))
    page = stranger.get(link)
    assert stranger.poll(page).status_code == 204
    member.guess(theirs, "1111")
    assert "Ada On row 2" in text(stranger.poll(page))


def test_the_two_lists_of_friends_are_paged_apart(guest):
    for _ in range(11):
        guest.challenge()
        guest.offer_match()
    page = soup(guest.get("/friends/?sent=2"))
    assert page.select_one("#matches [rel=next]")["href"] == "?sent=2&page=2#matches"
