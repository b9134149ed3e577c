"""Games in which each peg shows its own mark, and two people at one screen."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.coach.models import StoredReview
from games.models import Game
from games.players.tokens import issue_token
from games.puzzles.models import Exercise
from tests.coach.helpers import caught_up, review_of
from tests.helpers import everything_sent, game_at, soup, text, with_secret


def marks_under(page):
    rows = soup(page).select("#board [data-code] .code")
    return [[peg["class"][-1] for peg in row.select("i")] for row in rows]


def test_each_peg_shows_its_mark_on_the_board_aloud_and_in_the_api(guest):
    game = guest.start("1334", guided="yes")
    page = guest.guess(game, "3361")
    assert marks_under(page) == [["white", "black", "unmarked", "white"]]
    assert "1 black, 2 white. Peg by peg: white, black, none, white." in text(page, "#announcer")
    token = {"Authorization": f"Bearer {issue_token(player=game.breaker)}"}
    shown = guest.get(f"/api/v1/games/{game.public_id}", headers=token).json()
    assert (shown["kind"], shown["secret"]) == ("guided", None)
    assert shown["peg_marks"] == [["white", "black", None, "white"]]
    started = guest.post("/api/v1/games", {"guided": True}, "application/json", headers=token)
    assert started.json()["kind"] == "guided"


def test_it_tells_no_more_than_those_marks_and_other_games_do_not_tell_them(guest):
    game = guest.play("1122", secret="1345", guided="yes")
    assert everything_sent(guest.open(game)) == everything_sent(
        guest.open(with_secret(game, "1666"))
    )
    plain = guest.play("1122", secret="1345")
    assert marks_under(guest.open(plain)) == [["c1", "c1", "c2", "c2"]]


def test_it_has_no_accuracy_and_changes_no_record(guest):
    guest.win()
    lost = guest.play("1111", "1111", guided="yes", rounds=2)
    guest.win(3, guided="yes")
    assert guest.figures("wins", "losses", "current-streak") == ["1", "0", "1"]
    assert not soup(guest.open(lost)).select("#accuracy, [href$='/review/']")
    assert "not graded" in text(review_of(guest, lost))
    caught_up(guest, "/accounts/record/")
    assert StoredReview.objects.get().game.kind == "solo"
    assert not Exercise.objects.exists()


def test_the_front_page_offers_the_same_again(guest):
    guest.win(guided="yes")
    assert guest.form("/", "/games/")(code="1122").status_code == 302
    assert Game.objects.latest("pk").kind == "guided"


@pytest.mark.parametrize(
    ("fields", "words"), [({"devious": "yes"}, "fixed code"), ({"guided": "1"}, "yes or no")]
)
def test_what_cannot_be_guided_is_refused(guest, fields, words):
    page = guest.post("/games/", {"guided": "yes"} | fields)
    assert page.status_code == 422
    assert words in text(page)
    assert not Game.objects.exists()


def hand_over(visitor, guesses=0, **fields):
    game = game_at(visitor.post("/hand-over/", {"code": "1234"} | fields).url)
    if guesses:
        visitor.solve(game, guesses)
    return game


def test_one_screen_keeps_the_rules_and_the_score_of_a_sitting(guest, time_machine):
    first = hand_over(guest, 3)
    hand_over(guest)  # Set by mistake, and never played.
    guest.give_up(hand_over(guest, rounds=6))
    last = hand_over(guest, 2, colors=5, guided="yes")
    assert text(guest.open(first), "#sitting") == "Player 1 3 Player 2 0"
    assert text(guest.open(last), "#sitting") == "Player 1 5 Player 2 7"
    assert "Player 1 set the code, and scores 3 points." in text(guest.open(first), ".result")
    assert "Player 2 ·" in text(guest.open(first), "#heading")
    page = guest.get("/hand-over/", follow=True)
    assert text(page, ".lead").startswith("While player 1 looks away, player 2 sets a code")
    assert "5 colors" in text(page, "#rules-name")
    assert soup(page).select_one("[name=guided]").has_attr("checked")
    assert text(guest.open(hand_over(guest, 4, anew="yes")), "#sitting") == "Player 1 4 Player 2 0"
    time_machine.move_to(timezone.now() + timedelta(hours=3))
    assert text(guest.open(hand_over(guest, 1)), "#sitting") == "Player 1 1 Player 2 0"
