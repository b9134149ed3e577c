import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine import Rules
from games.models import Game
from tests.helpers import HTMX, game_at, reread, soup, text


def test_htmx_gets_a_fragment_with_every_row(guest):
    game = guest.play("1111", "2222", secret="1334")
    response = guest.guess(game, "Green, green, purple, blue")
    assert response.status_code == 200
    assert b"<html" not in response.content
    assert "HX-Request" in response["Vary"]
    assert [row.p.text for row in soup(response).select("[data-code]")] == [
        "Guess 1: red, red, red, red. 1 black, 0 white.",
        "Guess 2: yellow, yellow, yellow, yellow. 0 black, 0 white.",
        "Guess 3: green, green, purple, blue. 2 black, 1 white.",
    ]
    assert soup(response).select_one("[name=number]")["value"] == "4"
    assert game.guesses.values_list("code", "black", "white").last() == ("3364", 2, 1)


def test_a_plain_post_redirects_to_the_board(guest):
    game = guest.start()
    assert guest.guess(game, "1111", htmx=False).url == game.get_absolute_url()


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", "Too few pegs"),
        ("1123", "Red repeats"),
        ("1237", "Cyan (7) is not in this game"),
        ("<b>", "“<b” is not a color"),
        ("12\x0034", "Null characters"),
    ],
)
def test_a_bad_code_is_explained_and_spends_nothing(guest, code, message, htmx):
    game = guest.start(repeats="no")
    response = guest.guess(game, code, htmx=htmx)
    assert response.status_code == 422
    assert message in text(response, "#notice")
    assert not game.guesses.exists()


def test_without_javascript_the_typed_code_is_kept(guest):
    response = guest.guess(guest.start(), 'red "pink"', htmx=False)
    assert soup(response).select_one("#code")["value"] == 'red "pink"'


@pytest.mark.parametrize("number", ["", "one", "0", "-1", "1.5"])
def test_a_bad_number(guest, number):
    response = guest.guess(guest.start(), "1111", number)
    assert response.status_code == 422
    assert "number of its row" in text(response, "#notice")


def test_a_retry_succeeds_and_spends_nothing(guest):
    game = guest.play("1122")
    assert guest.guess(game, "r r y y", number=1).status_code == 200
    assert game.guesses.count() == 1


def test_a_retried_winning_guess_succeeds(guest):
    game = guest.win()
    assert "You won in 1 guess" in text(guest.guess(game, "1234", number=1), "#result")
    assert reread(game).finished == game.finished


def test_repeating_a_guess_in_a_new_round_is_legal(guest):
    assert guest.play("1122", "1122").guesses.count() == 2


@pytest.mark.parametrize(("number", "code"), [(1, "3333"), (1, "junk"), (3, "3333"), (10**30, "")])
def test_a_stale_tab_is_brought_up_to_date(guest, number, code):
    game = guest.play("1122")
    response = guest.guess(game, code, number)
    assert response.status_code == 409
    assert "You are on row 2" in text(response, "#notice")
    assert "Guess 1: red, red, yellow, yellow." in text(response)
    assert game.guesses.count() == 1


def test_nine_misses_and_then_the_code_is_a_win(guest):
    assert guest.win(guesses=10).status == "won"
    assert guest.totals() == (1, 0)


def test_ten_misses_show_the_code_even_after_a_reload(guest):
    game = guest.play(*["1111"] * 10)
    assert "The code was red, yellow, green, blue." in text(guest.open(game), "#board")
    assert guest.guess(game, "1234").status_code == 409
    assert guest.totals() == (0, 1)


def test_the_end_shows_result_code_and_play_again(guest):
    game = guest.start("12345", pegs=5, colors=7, rounds=3, repeats="no")
    response = guest.guess(game, "12345")
    assert "The code was red, yellow, green, blue, orange." in text(response)
    send = guest.form(soup(response).select_one("#again")["href"], "/games/")
    assert Game.objects.count() == 1
    assert game_at(send(code="12345").url).rules == Rules(5, 7, 3, False)


def test_the_markup_of_marks_depends_on_the_counts_alone(guest):
    game = guest.play("1356", "5264", "6135", "2554", "4636", "6514")
    trays = soup(guest.open(game)).select("[data-code] .marks")
    assert len({str(trays[row]) for row in (0, 2, 3, 4, 5)}) == 1
    assert [mark.get("class") for mark in trays[0]] == [["b"], ["w"], None, None]


def test_the_answers_at_row_ten_fit_in_10_kb_before_compression(guest):
    game = guest.play(*["2626"] * 8)
    assert all(len(guest.guess(game, "2626").content) <= 10_000 for _ in range(2))


@pytest.mark.parametrize("who", ["guest", "member"])
def test_a_guess_takes_at_most_seven_statements(request, who):
    visitor = request.getfixturevalue(who)
    url = f"{visitor.play('1111', '2222').get_absolute_url()}guesses/"
    with CaptureQueriesContext(connection) as queries:
        response = visitor.post(url, {"number": 3, "code": "3333"}, headers=HTMX)
    assert response.status_code == 200
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) <= 7


def test_a_link_in_capitals_opens_the_game(guest):
    game = guest.start()
    assert guest.get(f"/games/{str(game.public_id).upper()}/").status_code == 200
