"""Games in which each peg shows its own mark."""

import pytest

from games.coach.models import StoredReview
from games.models import Game
from games.players.tokens import issue_token
from games.puzzles.models import Exercise
from tests.coach.helpers import caught_up, review_of
from tests.helpers import everything_sent, soup, text, with_secret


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


def test_one_peg_of_help_comes_from_the_marks_and_not_from_the_code(guest):
    def help_for(secret, row):
        game = guest.play("111", secret=secret, preset="junior", guided="yes")
        peg = soup(guest.get(f"{game.get_absolute_url()}peg/", {"row": row})).data
        return peg and (peg["data-place"], peg["value"])

    for secret in ("123", "144"):
        assert help_for(secret, "") == ("0", "1")
        assert help_for(secret, "11-") == ("1", "2")
        assert help_for(secret, "132") is None
    assert guest.get(f"{guest.start().get_absolute_url()}peg/").status_code == 404
