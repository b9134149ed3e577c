"""A guest logs in to Ada's account, which has played too."""

import pytest
from django.test import Client

from games.engine import disagreements
from games.matches.models import Match
from games.models import Game
from tests.helpers import Visitor, game_at, reread, soup, text

pytestmark = pytest.mark.usefixtures("noon")


def assert_solo_practice(game, user):
    game = reread(game)
    assert game.practice
    assert game.maker is game.challenge is game.match is None
    assert game.breaker.user == user


def test_challenges_matches_and_dailies_come_along(guest, member, stranger):
    member.win()
    mine, theirs, match = guest.challenge(), guest.accept(stranger.challenge()), guest.offer_match()
    tried = stranger.accept(mine)
    guest.solve(guest.daily())
    stranger.post(f"{match}accept/")
    leg = game_at(guest.set_code(match, 1).url)
    guest.log_in("ada")
    assert text(member.get(mine), "h1") == "Your challenge"
    assert member.open(tried).status_code == member.open(leg).status_code == 200
    guest.solve(theirs)
    assert member.totals() == (3, 0)
    assert member.figure("day-streak") == "1"
    stranger.solve(leg)
    stranger.set_code(match, 2)
    assert "Your turn to guess" in text(member.get("/"))


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_a_second_go_becomes_practice_and_can_be_finished(guest, member, stranger, user, kind):
    link = stranger.challenge()
    first, second = (v.daily() if kind == "daily" else v.accept(link) for v in (member, guest))
    member.give_up(first)
    guest.guess(second, "1111" if second.secret != "1111" else "2222")
    guest.log_in("ada")
    assert "goes on as practice" in text(guest.open(second))
    guest.solve(second)
    assert_solo_practice(second, user)
    assert reread(first).challenge
    assert member.totals() == (0, 1)


def test_challenges_between_the_two_become_practice(guest, member, user):
    games = [guest.accept(member.challenge()), member.accept(guest.challenge())]
    guest.log_in("ada")
    for game in games:
        guest.solve(game)
        assert_solo_practice(game, user)


@pytest.mark.parametrize("guest_hosts", [True, False])
def test_a_match_between_the_two_is_canceled(guest, member, user, guest_hosts):
    host, opponent = (guest, member) if guest_hosts else (member, guest)
    match = host.offer_match()
    opponent.post(f"{match}accept/")
    first = game_at(host.set_code(match, 1).url)
    opponent.solve(first)
    second = game_at(opponent.set_code(match, 2).url)
    guest.log_in("ada")
    guest.solve(second)
    assert_solo_practice(first, user)
    assert_solo_practice(second, user)
    assert Match.objects.get().canceled
    assert {guest.get(path).status_code for path in (match, "/", "/friends/")} == {200}
    assert guest.totals() == (0, 0)
    assert guest.figure("match-draws") == "0"


def test_a_resignation_and_an_offered_rematch_come_along(guest, member, stranger):
    member.start()
    match = stranger.offer_match()
    guest.post(f"{match}accept/")
    guest.post(f"{match}resign/")
    stranger.post(f"{match}rematch/")
    guest.log_in("ada")
    assert member.figure("match-losses") == "1"
    assert "Wants a rematch" in text(member.get("/"))


def test_an_untouched_daily_gives_way_to_a_won_one(guest, member, user):
    untouched = member.daily()
    guest.solve(won := guest.daily(), 4)
    assert not soup(guest.get(guest.log_in("ada").url)).select(".message")
    assert list(Game.objects.all()) == [won]
    # The other device still shows the board that is gone.
    assert member.open(untouched).url == won.get_absolute_url()
    assert member.guess(untouched, "1111", 1)["HX-Redirect"] == won.get_absolute_url()
    assert member.totals() == (1, 0)
    assert member.figure("average") == "4.00"
    assert member.figure("day-streak") == "1"


@pytest.mark.parametrize("guest_is_first", [True, False])
def test_the_go_with_the_first_guess_counts(guest, member, stranger, user, guest_is_first):
    link = stranger.challenge()
    goes = [(member, member.accept(link)), (guest, guest.accept(link))]
    (early, first), (late, second) = reversed(goes) if guest_is_first else goes
    early.guess(first, "1111")
    late.solve(second)
    assert f"the challenge from {first.maker}" in text(guest.get(guest.log_in("ada").url))
    assert_solo_practice(second, user)
    assert not reread(first).practice
    assert reread(first).breaker.user == user


def test_giving_up_a_second_go_does_not_show_the_code_that_counts(guest, member, stranger):
    link = stranger.challenge("12345678", pegs=8, colors=10)
    first, second = member.accept(link), guest.accept(link)
    member.guess(first, "11223344")
    guest.guess(second, "55667788")
    guest.log_in("ada")
    board = reread(second).board
    assert not disagreements(board.secret, board.turns)
    assert reread(first).secret == "12345678" != reread(second).secret


def test_the_address_of_a_replaced_game_leads_nowhere_for_others(guest, member, stranger):
    member.give_up(member.daily())
    opened = guest.daily()
    guest.log_in("ada")
    stranger.start()
    assert guest.open(opened).status_code == 302
    assert stranger.open(opened).status_code == 404


def test_five_log_ins_leave_one_of_each_exercise(member):
    def train(visitor):
        visitor.get(f"{visitor.play('1111', '1234').get_absolute_url()}review/")
        return visitor.post("/puzzles/").url

    first = train(member)
    for _ in range(5):
        in_hand = train(visitor := Visitor(Client()))
        visitor.log_in("ada")
    exercises = member.get("/accounts/export/").json()["exercises"]
    assert sorted(each["kind"] for each in exercises) == ["mistake", "puzzle"]
    assert member.get(first, follow=True).request["PATH_INFO"] == in_hand
