"""A match in which one player stops moving, and what waits on the Friends page."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from games.matches.models import Match
from games.matches.presenters import present_match
from games.matches.services import claim_match, set_match_code
from games.models import Game
from games.play.services import submit_guess
from games.web.wording.errors import Conflict
from tests.helpers import game_at, reread, soup, text, together


@pytest.fixture
def wait(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return lambda **span: time_machine.shift(timedelta(**span))


@pytest.fixture
def link(wait, member, guest):
    """Ada is to set the first code."""
    link = member.offer_match()
    wait(days=30)  # An open invitation has no clock.
    guest.post(f"{link}accept/")
    return link


def claim(visitor, link):
    return visitor.post(f"{link}claim/").status_code


def test_the_invitation_says_so(member, guest):
    link = member.offer_match()
    for visitor in (member, guest):
        assert "does not move for three days" in text(visitor.get(link))


def test_both_see_the_time_left_once_a_day_has_passed(link, wait, member, guest):
    wait(hours=23)
    pages = member.get(link), guest.get(link)
    assert [soup(page).select("#clock") for page in pages] == [[], []]
    wait(hours=2)
    # In place, since a reload would lose a code that is half set.
    for visitor, page in zip((member, guest), pages, strict=True):
        assert "47 hours left" in text(visitor.poll(page), "#clock")
    assert "You have 47 hours left to move. Then Guest" in text(member.get(link), "#clock")
    assert "Ada has 47 hours left to move. Then you may claim" in text(guest.get(link), "#clock")
    game = game_at(member.set_code(link, 1).url)
    watching = member.open(game)
    wait(hours=30)
    watching, breaking = member.poll(watching), guest.open(game)
    assert "42 hours left" in text(watching, "#clock")
    assert "42 hours left" in text(breaking, "#explanation")
    assert member.poll(watching).status_code == guest.poll(breaking).status_code == 204
    wait(hours=1)
    assert "41 hours left" in text(member.poll(watching), "#clock")
    assert "41 hours left" in text(guest.poll(breaking), "#explanation")


def test_a_code_that_is_never_set(link, wait, member, guest):
    wait(days=3, seconds=-1)
    assert claim(guest, link) == 409
    wait(seconds=1)
    assert claim(member, link) == 409
    assert guest.form(link, f"{link}claim/")().status_code == claim(guest, link) == 302
    assert "You won the match Ada ran out of time." in text(guest.get(link))
    assert "You lost the match You ran out of time." in text(member.get(link))
    assert member.set_code(link, 1).status_code == 409
    assert claim(member, link) == 409
    assert guest.figure("match-wins") == "1"
    assert member.figure("match-losses") == "1"


def test_a_code_that_is_left_half_broken(link, wait, member, guest):
    game = game_at(member.set_code(link, 1).url)
    wait(days=5)
    guest.guess(game, "1111")  # Late, but before any claim, so the clock starts again.
    assert claim(member, link) == 409
    wait(days=3)
    assert "Claim the match" in text(member.open(game))
    assert claim(member, link) == 302
    assert text(guest.guess(game, "1234"), "#result") == "Your time ran out"
    assert "Out of time" in text(member.get(link), "#leg-1")


def test_a_real_give_up_is_still_called_one(link, wait, member, guest):
    guest.give_up(game := game_at(member.set_code(link, 1).url))
    wait(days=3)
    assert claim(member, link) == 302
    assert text(guest.open(game), "#result") == "You gave up"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("move", ["code", "guess", "last guess"])
def test_a_claim_racing_with_a_move_has_one_outcome(member, guest, move):
    def attempt(action):
        try:
            return bool(action())
        except Conflict:
            return False

    for _ in range(10):
        guest.post(f"{(link := member.offer_match())}accept/")
        match, long_ago = Match.objects.latest("pk"), timezone.now() - timedelta(days=4)
        Match.objects.update(started=long_ago)
        if move == "code":
            waiter, fields = match.opponent, {"token": match.token, "leg": 1, "code": "1234"}
            act = partial(set_match_code, maker=match.host, **fields)
        else:
            waiter, game = match.host, game_at(member.set_code(link, 1).url)
            Game.objects.update(created=long_ago)
            fields = {"number": 1, "code": "1111" if move == "guess" else "1234"}
            act = partial(submit_guess, game_id=game.public_id, breaker=game.breaker, **fields)
        take = partial(claim_match, token=match.token, player=waiter)
        moved, claimed = together(partial(attempt, act), partial(attempt, take))
        assert moved != claimed
        assert Match.objects.get(pk=match.pk).is_over == claimed
        assert move == "code" or reread(game).guesses.count() == moved


def test_resign_stands_beside_give_up_and_on_every_page(link, member, guest):
    assert soup(member.get(link)).select(".titled .resign")
    game = game_at(member.set_code(link, 1).url)
    assert "Resign" in text(member.open(game), "#actions")
    assert [each.text for each in soup(guest.open(game)).select("#actions > button")][:2] == [
        "Resign",
        "Give up",
    ]


def test_the_database_and_the_pages_agree_on_what_waits(wait, member, guest):
    def check():
        for days in (0, 3):
            wait(days=days)
            for player in {Match.objects.earliest("pk").host, guest.start().breaker}:
                views = [present_match(each, player) for each in Match.objects.involving(player)]
                waiting = {view.token for view in views if view.is_my_turn or view.can_claim}
                assert {each.token for each in Match.objects.waiting_for(player)} == waiting

    link = member.offer_match()
    check()
    guest.post(f"{link}accept/")
    for leg, (maker, breaker) in enumerate([(member, guest), (guest, member)], start=1):
        check()
        game = game_at(maker.set_code(link, leg).url)
        check()
        breaker.guess(game, "1111")
        check()
        breaker.solve(game)
    check()
    guest.post(f"{link}rematch/")
    check()


def test_friends_puts_what_waits_first_and_lists_results(link, member, guest, stranger):
    for _ in range(11):
        member.offer_match()
    member.solve(member.accept(stranger.challenge()), 4)
    member.accept(guest.challenge())
    sent = member.challenge()
    guest.solve(guest.accept(sent))
    stranger.accept(sent)
    page = member.get("/friends/")
    assert soup(page).select_one("main h2").text == "Waiting for you"
    assert [badge.text for badge in soup(page).select("#waiting .badge")] == [
        "Your turn to set a code",
        "Row 1 of 10",
    ]
    assert text(page, "#received .badge") == "Won in 4"
    assert text(page, "#challenges .badge") == "1 of 2 broke it"
    assert text(member.get("/"), "#today b") == "Your turn to set a code"


def test_the_deadline_reloads_only_the_page_of_the_player_who_may_claim(link, wait, member, guest):
    setting, waiting = member.get(link), guest.get(link)
    wait(days=3, minutes=1)
    assert "You are overdue" in text(member.poll(setting), "#clock")
    assert "HX-Redirect" in guest.poll(waiting)


@pytest.mark.parametrize("path", ["/", "/friends/"])
def test_a_list_of_matches_learns_that_it_is_your_turn(link, member, guest, path):
    page = guest.get(path)
    assert guest.poll(page).status_code == 204
    member.set_code(link, 1)
    page = guest.poll(page)
    assert "Your turn to guess" in text(page)
    assert guest.poll(page).status_code == 204
