import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.matches.models import Match
from games.models import Game
from games.players.models import Player
from tests.helpers import HTMX, game_at, reread, soup, text


@pytest.fixture
def match(member, guest):
    """Ada hosts, and a guest has taken the seat."""
    link = member.offer_match(legs=2)
    guest.post(f"{link}accept/")
    return link


def play_leg(match, leg, maker, breaker, guesses):
    game = game_at(maker.set_code(match, leg).url)
    if guesses:
        breaker.solve(game, guesses)
    else:
        breaker.give_up(game)
    return game


def standing(visitor, match):
    page = visitor.get(match)
    return text(page, "h1"), *(int(points.text) for points in soup(page).select(".score dd"))


def match_record(visitor):
    return [int(visitor.figure(f"match-{kind}")) for kind in ("wins", "losses", "draws")]


@pytest.mark.parametrize(
    ("first", "second", "host_sees", "record"),
    [
        (4, 10, ("You lost the match", 4, 10), [0, 1, 0]),
        (None, 10, ("You won the match", 11, 10), [1, 0, 0]),
        (3, 3, ("The match is a draw", 3, 3), [0, 0, 1]),
    ],
)
def test_a_whole_match(match, member, guest, first, second, host_sees, record):
    play_leg(match, 1, member, guest, first)
    assert match_record(member) == [0, 0, 0]
    play_leg(match, 2, guest, member, second)
    assert standing(member, match) == host_sees
    assert match_record(member) == record
    assert match_record(guest) == [record[1], record[0], record[2]]
    assert guest.set_code(match, 3).status_code == member.set_code(match, 3).status_code == 409
    assert member.poll(member.get(match)).status_code == 204


@pytest.mark.parametrize("legs", ["3", "0", "14", "x"])
def test_the_number_of_games_is_even(guest, legs):
    response = guest.post("/matches/", {"legs": legs})
    assert response.status_code == 422
    assert "an even number of games" in text(response)


def test_the_seat_goes_to_the_first(match, member, guest, stranger):
    assert guest.post(f"{match}accept/").url == member.post(f"{match}accept/").url == match
    for response, status in [(stranger.get(match), 410), (stranger.post(f"{match}accept/"), 409)]:
        assert response.status_code == status
        assert text(response, "h1") == "This invitation was already used"


def test_a_get_or_the_host_takes_no_seat(member, guest):
    link = member.offer_match()
    assert "Ada invites you" in text(guest.get(link))
    member.post(f"{link}accept/")
    assert Match.objects.get().opponent is None
    assert member.set_code(link, 1).status_code == member.post(f"{link}resign/").status_code == 409


def test_canceling(member, guest):
    link = member.offer_match()
    assert guest.post(f"{link}cancel/").status_code == 404
    member.post(f"{link}cancel/")
    for response in (guest.get(link), guest.post(f"{link}accept/"), member.get(link)):
        assert text(response, "h1") == "This invitation was canceled"
    assert match_record(member) == [0, 0, 0]


def test_an_accepted_invitation_cannot_be_canceled(match, member):
    assert member.post(f"{match}cancel/").status_code == 409


def test_codes_are_set_in_turn_and_once(match, member, guest):
    assert guest.set_code(match, 1).status_code == guest.set_code(match, 2).status_code == 409
    assert "Too few pegs" in text(member.set_code(match, 1, "12"), "#notice")
    assert member.set_code(match, "x").status_code == 422
    assert member.set_code(match, 1, "1234").url == member.set_code(match, 1, "r y g b").url
    assert member.set_code(match, 1, "4321").status_code == 409
    assert guest.set_code(match, 2).status_code == 409
    # Or the breaker could try codes here for free.
    assert text(guest.set_code(match, 1, "1234")) == text(guest.set_code(match, 1, "4321"))
    assert Game.objects.count() == 1


def test_the_maker_watches_cheaply_until_the_end(match, member, guest):
    game = game_at(member.set_code(match, 1).url)
    page = member.open(game)
    with CaptureQueriesContext(connection) as queries:
        quiet = member.poll(page)
    assert quiet.status_code == 204
    assert quiet.content == b""
    assert len(queries) <= 6
    guest.guess(game, "1122")
    page = member.poll(page)
    assert "Guess 1: red, red, yellow, yellow." in text(page)
    guest.guess(game, "1234")
    end = member.poll(page)
    assert end.status_code == 286
    assert text(end, "#result") == "Broken in 2 guesses"
    assert "You 2 – 0" in text(end, "#heading")


def test_each_side_sees_the_turn_and_home_lists_it(match, member, guest):
    waiting = guest.get(match)
    assert text(waiting, "h1") == "Their turn to set a code"
    assert "Your turn to set a code" in text(member.get("/"), ".listing")
    assert guest.poll(waiting).status_code == 204
    game = game_at(member.set_code(match, 1).url)
    assert guest.get(guest.poll(waiting)["HX-Redirect"]).url == game.get_absolute_url()
    assert "Your turn to guess" in text(guest.get("/"), ".listing")
    assert "Their turn to guess" in text(member.open(game), "#heading")
    assert guest.post(f"{game.get_absolute_url()}hint/", headers=HTMX).status_code == 409


def test_a_breaker_who_resigns_gives_up_the_game(match, member, guest):
    game = game_at(member.set_code(match, 1).url)
    assert guest.post(f"{match}resign/").url == guest.post(f"{match}resign/").url
    assert reread(game).status == "gave_up"
    assert member.post(f"{match}resign/").status_code == 409
    assert match_record(member) == [1, 0, 0]
    assert match_record(guest) == [0, 1, 0]
    assert "Your matches" not in text(member.get("/"))


def test_when_the_maker_resigns_the_breaker_hears_and_may_finish(match, member, guest):
    game = game_at(member.set_code(match, 1).url)
    page = guest.open(game)
    assert guest.poll(page).status_code == 204
    member.post(f"{match}resign/")
    news = guest.poll(page)
    assert news.status_code == 286
    assert soup(news).select("#board") == []
    assert "They resigned" in text(news)
    assert text(news, "#stakes") == "You will see the code."
    guest.solve(game, 9)
    assert standing(guest, match) == ("You won the match", 0, 0)
    assert guest.totals() == (0, 0)
    assert "not counted" in text(member.get("/accounts/record/"), "#history")


def test_a_rematch_is_kept_for_the_same_two(match, member, guest, stranger):
    assert guest.post(f"{match}rematch/").status_code == 409
    member.post(f"{match}resign/")
    declined = guest.get(guest.post(f"{match}rematch/").url).url
    assert stranger.post(f"{declined}accept/").status_code == 409
    assert "Wants a rematch" in text(member.get("/"))
    member.post(f"{declined}cancel/")
    again = guest.get(guest.post(f"{match}rematch/").url).url
    assert "Accept the rematch" in text(member.get(match))
    member.post(f"{match}rematch/")
    assert guest.set_code(again, 1).status_code == 302
    member.post(f"{again}resign/")
    assert "Waiting for Ada" in text(guest.post(f"{match}rematch/", follow=True))


def test_nobody_else_can_act_or_watch(match, member, stranger):
    game = game_at(member.set_code(match, 1).url).get_absolute_url()
    stranger.start()
    posts = [f"{match}{action}/" for action in ("cancel", "codes", "resign", "rematch")]
    gets = [f"{match}updates/", game, f"{game}updates/", f"{game}score/"]
    answers = [stranger.post(path, {"leg": 1, "code": "1234"}) for path in posts]
    assert {answer.status_code for answer in [*answers, *map(stranger.get, gets)]} == {404}


@pytest.mark.parametrize("path", ["/", "/friends/", "/accounts/record/"])
def test_query_counts_do_not_grow(member, guest, path):
    def play_and_count():
        guest.post(f"{(link := member.offer_match())}accept/")
        play_leg(link, 1, member, guest, 2)
        guest.set_code(link, 2)
        guest.accept(member.challenge())
        with CaptureQueriesContext(connection) as queries:
            member.get(path)
        return len(queries)

    assert len({play_and_count() for _ in range(4)}) == 1


def test_a_newcomer_whose_first_answer_was_lost_keeps_the_seat(member, guest, stranger):
    link = member.offer_match()
    form = {"idempotency_key": soup(guest.get(link)).select_one("[name=idempotency_key]")["value"]}
    guest.post(f"{link}accept/", form)
    guest.client.cookies.clear()
    assert text(guest.post(f"{link}accept/", form, follow=True), "h1") == "Their turn to set a code"
    assert stranger.post(f"{link}accept/", {"idempotency_key": "0" * 32}).status_code == 409


@pytest.mark.parametrize(
    ("ender", "offerer_reads", "other_reads"),
    [
        (0, "You withdrew the offer", "Ada withdrew the offer"),
        (1, "declined the rematch", "You declined the rematch"),
    ],
)
def test_an_offer_and_its_end_reach_the_result_page(
    match, member, guest, ender, offerer_reads, other_reads
):
    member.post(f"{match}resign/")
    page = guest.get(match)
    assert guest.poll(page).status_code == 204
    offer = member.get(member.post(f"{match}rematch/").url).url
    page = guest.get(guest.poll(page)["HX-Redirect"], follow=True)
    assert text(page, "#offer") == "Ada offers a rematch."
    assert text(page, "title").startswith("Your turn")
    accept = guest.form(match)
    [member, guest][ender].post(f"{offer}cancel/")
    assert other_reads in text(guest.get(guest.poll(page)["HX-Redirect"], follow=True), "#offer")
    assert offerer_reads in text(member.get(offer))
    assert member.get(f"{offer}play/").url == match
    late = accept()
    assert late.status_code == 409
    assert other_reads in text(late)
    assert Match.objects.count() == 2


def test_the_matchs_page_follows_the_row(match, member, guest):
    game = game_at(member.set_code(match, 1).url)
    page = member.get(match)
    guest.guess(game, "1111")
    page = member.poll(page)
    assert text(page, ".badge") == "On row 2"
    assert member.poll(page).status_code == 204


def test_a_finished_board_hears_of_a_resignation(match, member, guest):
    page = member.open(play_leg(match, 1, member, guest, 2))
    assert text(page, "#again").startswith("Next game")
    guest.post(f"{match}resign/")
    assert text(member.poll(page), "#again").startswith("Match result")


def test_a_closed_invitation_makes_no_guest(match, stranger):
    before = Player.objects.count()
    assert stranger.post(f"{match}accept/").status_code == 409
    assert Player.objects.count() == before


def test_accepting_a_rematch_that_was_withdrawn_and_offered_again(member, guest):
    guest.post(f"{(link := member.offer_match())}accept/")
    member.post(f"{link}resign/")
    withdrawn = member.post(f"{link}rematch/").url.removesuffix("play/")
    member.post(f"{withdrawn}cancel/")
    member.post(f"{link}rematch/")
    refused = guest.post(f"{withdrawn}accept/")
    assert refused.status_code == 409
    assert text(refused, "#offer") == "Ada offers a rematch."
    reloaded = guest.get(f"{withdrawn}accept/", headers={"Accept": "text/html"}, follow=True)
    assert reloaded.request["PATH_INFO"] == link


def test_the_ending_card_says_how_the_match_stands(member, guest):
    guest.post(f"{(link := member.offer_match())}accept/")
    guest.solve(first := game_at(member.set_code(link, 1).url))
    assert text(member.open(first), ".result #match-news") == "Their turn to set a code"
    member.solve(second := game_at(guest.set_code(link, 2).url), 2)
    page = guest.open(second)
    assert text(page, ".result #match-news") == "You won the match"
    assert text(page, "#match-score").startswith("You ")
    assert "games won" not in text(page)
    member.post(f"{link}rematch/")
    assert text(guest.poll(page), ".result #match-news") == "Ada offers a rematch."
