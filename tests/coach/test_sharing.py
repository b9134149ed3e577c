"""A finished game for others to see, and how it compares with theirs and the computer's."""

from datetime import timedelta

import pytest

from games.coach.models import StoredReview
from games.engine import Board, Rules, from_keys, to_keys
from games.play.presenters import present
from games.solver import best_guess
from tests.coach.helpers import review_of
from tests.gatherings.host import Host
from tests.helpers import PASSWORD, game_at, link, reread, soup, source, text

pytestmark = pytest.mark.usefixtures("noon")


def share(visitor, game):
    return visitor.post(f"{game.get_absolute_url()}share/").url


def codes_on(page):
    return {code.text for code in soup(page).select(".code")}


def test_anyone_sees_the_board_and_its_review_and_nothing_of_the_player(member, stranger):
    game = member.win(3)
    address = share(member, game)
    assert share(member, game) == address
    assert soup(member.get(address)).select_one("#shared")["value"].endswith(address)
    page = stranger.get(address)
    assert text(page, "h1") == "Broke it in 3"
    assert text(page, "#accuracy dd") == text(review_of(member, game), "#accuracy dd")
    assert "Ada" not in source(page)
    assert str(game.public_id) not in page.text
    assert not soup(page).select("main form")
    assert member.get("/accounts/export/").json()["games"][0]["shared_at"] == address


def test_a_running_game_cannot_be_shared_even_by_its_maker(member, guest):
    game = guest.accept(member.challenge())
    assert member.post(f"{game.get_absolute_url()}share/").status_code == 409
    assert guest.get("/shared/none/").status_code == 404


def test_the_link_ends_with_the_account(member, guest):
    member.solve(game := member.accept(guest.challenge()))
    address = share(member, game)
    member.post("/accounts/delete/", {"password": PASSWORD})
    assert guest.get(address).status_code == 404


def daily(player, other):
    return player.daily(), lambda visitor: visitor.daily()


def challenge(player, other):
    address = other.challenge()
    return player.accept(address), lambda visitor: visitor.accept(address)


def passed_on(player, other):
    player.solve(game := player.start(), 2)
    address = player.post(f"{game.get_absolute_url()}challenge/").url
    return game, lambda visitor: visitor.accept(address)


def class_round(player, other):
    host = Host(other)
    return host.join(visitor=player)[1], lambda visitor: host.join(visitor=visitor)[1]


@pytest.mark.parametrize("start", [daily, challenge, passed_on, class_round])
def test_a_code_that_others_can_still_break_is_hidden(start, guest, member, stranger):
    game, play_too = start(guest, member)
    if not reread(game).finished:
        guest.solve(game, 2)
    address = share(guest, game)
    page = stranger.get(address)
    assert not codes_on(page)
    assert stranger.get(link(page, "Play it first"), follow=True).status_code == 200
    assert not codes_on(stranger.get(f"{address}?pegs"))
    own = play_too(stranger)
    assert not codes_on(stranger.get(address))
    stranger.give_up(own)
    assert game.secret in codes_on(stranger.get(address))


def test_a_copied_result_has_the_accuracy_and_leads_to_the_same_code(guest, member):
    address = member.challenge("1123")
    guest.solve(game := guest.accept(address))
    guest.poll(guest.open(game))
    lines = soup(guest.open(game)).select_one("#shared").text.strip().splitlines()
    assert lines == [
        "Mastermind Classic 1/10 · 100% accuracy",
        "⚫⚫⚫⚫",
        f"http://testserver{address}",
    ]
    passed = guest.post(f"{(solo := guest.win()).get_absolute_url()}challenge/").url
    assert text(guest.open(solo), "#shared").endswith(passed)


def computers_guesses(secret):
    board = Board(Rules(), from_keys(secret))
    while not board.is_over:
        board = board.guess(best_guess(board.rules, board.turns))
    return [to_keys(guess) for guess, _ in board.turns]


def test_you_against_the_computer(guest):
    theirs = computers_guesses("1234")
    takes = f"The Perfect computer takes {len(theirs)} guesses on this code."
    for more, words in {-1: "You beat it!", 0: "You are level.", 1: "It wins this one."}.items():
        game = guest.win(len(theirs) + more)
        assert text(guest.poll(guest.open(game)), "#versus") == f"{takes} {words}"
    assert [code.text for code in soup(review_of(guest, game)).select("#computer .code")] == theirs
    assert text(guest.poll(guest.open(guest.lose())), "#versus").endswith("It wins this one.")
    hinted = guest.start()
    guest.post(f"{hinted.get_absolute_url()}hint/")
    guest.solve(hinted)
    guest.give_up(devious := guest.start(devious="yes"))
    for game in (hinted, devious):
        assert "computer" not in text(review_of(guest, game), "main") + text(
            guest.open(game), ".result"
        )


def test_a_review_from_before_keeps_its_accuracy_and_gains_the_computer(guest):
    review_of(guest, game := guest.win())
    StoredReview.objects.update(computer=None)
    assert "%" in text(guest.open(game), "#accuracy")
    assert "You beat it!" in text(guest.poll(guest.open(game)), "#versus")


def test_a_challenges_results_include_the_sender_and_say_who_beat_whom(member, guest, stranger):
    address = member.post(f"{member.win(3).get_absolute_url()}challenge/").url
    guest.solve(game := guest.accept(address), 2)
    stranger.give_up(stranger.accept(address))
    assert "You beat Ada!" in text(guest.open(game), ".result")
    first, sender, last = (
        " ".join(tr.text.split()) for tr in soup(guest.get(address)).select("tbody tr")
    )
    assert first.endswith("beat Ada. Broke it in 2")
    assert sender == "Ada Broke it in 3"
    assert "Ada beat Guest" in last
    assert "beat Ada." in text(member.get(address), "#attempts")


def test_a_shared_link_lets_no_stranger_into_a_class(guest, member, stranger):
    game, _ = class_round(guest, member)
    guest.solve(game, 2)
    assert link(stranger.get(share(guest, game)), "Play it first") == "/join/"


@pytest.mark.parametrize("start", [daily, challenge, passed_on, class_round])
def test_the_sharer_is_told_if_the_link_leads_to_names(start, guest, member):
    game, _ = start(guest, member)
    if not reread(game).finished:
        guest.solve(game, 2)
    is_told = "players’ names" in text(guest.get(share(guest, game)))
    assert is_told == (start in {challenge, passed_on})


def test_a_daily_that_can_no_longer_be_played_is_shown(guest, stranger, time_machine):
    guest.solve(game := guest.daily(), 2)
    address = share(guest, game)
    time_machine.shift(timedelta(days=367))
    assert game.secret in codes_on(stranger.get(address))


def test_a_code_that_friends_may_have_seen_cannot_be_passed_on(guest):
    share(guest, game := guest.win())
    assert "Challenge a friend" not in text(guest.open(game))
    assert guest.post(f"{game.get_absolute_url()}challenge/").status_code == 409


def test_ones_own_shared_game_says_you(guest, stranger):
    address = share(guest, guest.win(3))
    assert "you tried" in text(guest.get(address))
    assert "their accuracy" not in text(guest.get(address))
    assert "they tried" in text(stranger.get(address))
    assert "their accuracy" in text(stranger.get(address))


def test_friends_of_one_name_are_numbered(member, guest, stranger):
    address = member.challenge()
    for friend, name in [(guest, "Sam"), (stranger, "sam")]:
        friend.solve(game := game_at(friend.post(f"{address}accept/", {"name": name}).url))
    names = [each.text for each in soup(member.get(address)).select(".attempts strong")]
    assert names == ["Guest sam (2)", "Guest Sam"]
    assert "Guest sam (2)" in text(guest.get(address), "#results")
    assert present(reread(game), game.maker).occasion.breakers_name == "Guest sam (2)"
