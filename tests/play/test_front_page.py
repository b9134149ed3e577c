"""The front page is a board, and the board explains itself."""

import pytest

from games.engine import PRESETS, Rules
from games.models import Game
from games.players.models import Player
from tests.helpers import game_at, soup, text

BOARD = {"HX-Request": "true", "HX-Target": "board"}


def shown_rules(page):
    fields = {each["name"]: each["value"] for each in soup(page).select("#board [type=hidden]")}
    return Rules(
        *(int(fields[name]) for name in ("pegs", "colors", "rounds")), fields["repeats"] == "yes"
    )


def test_the_first_guess_makes_one_game_however_often_it_is_sent(guest):
    send = guest.form("/", "/games/")
    assert not Player.objects.exists()
    links = {send(code="red red yellow green").url for _ in range(3)}
    assert links == {Game.objects.get().get_absolute_url()}
    assert [guess.code for guess in Game.objects.get().guesses.all()] == ["1123"]


@pytest.mark.parametrize("headers", [{}, BOARD])
def test_a_refused_first_guess_makes_nothing_and_keeps_the_rules(guest, headers):
    page = guest.post("/games/", {"pegs": 5, "code": "1123"}, headers=headers)
    assert page.status_code == 422
    assert shown_rules(page) == Rules(pegs=5)
    assert "Too few pegs" in text(page, "#notice")
    assert not Player.objects.exists()


def test_it_shows_the_latest_unfinished_solo_game_or_else_the_last_rules(guest, stranger, noon):
    assert shown_rules(guest.get("/")) == Rules()
    older, newer = guest.play("1111"), guest.start("12345", pegs=5, rounds=7)
    daily = guest.daily()
    stranger.start()
    page = soup(guest.get("/"))
    assert page.select_one("#board")["data-address"] == newer.get_absolute_url()
    assert [game_at(link["href"]) for link in page.select(".listing a")] == [daily, older]
    for game in (older, newer):
        guest.solve(game)
    assert shown_rules(guest.get("/")) == Rules(pegs=5, rounds=7)


def test_every_preset_is_a_tap_away_and_starts_nothing(guest):
    guest.start()
    tiles = soup(guest.get("/")).select("#other-rules form[method=get][action='/'] .tiles .tile")
    links = [f"/?{tile['name']}={tile['value']}" for tile in tiles]
    assert [shown_rules(guest.get(link)) for link in links] == list(PRESETS.values())
    assert Game.objects.count() == 1


def test_older_unfinished_games_are_one_link_away(guest):
    games = {guest.play("1111").get_absolute_url() for _ in range(7)}
    more = soup(guest.get("/")).find("a", string="See all unfinished games")
    assert {link["href"] for link in soup(guest.get(more["href"])).select(".listing a")} == games


def test_a_match_that_waits_is_flagged(guest, member):
    guest.post(f"{member.offer_match()}accept/")
    assert text(member.get("/"), ".shortcuts .flag") == "1 match waiting for you"
    assert not soup(guest.get("/")).select(".flag")


@pytest.mark.parametrize(
    ("guess", "words"),
    [
        ("1356", "One peg is in the right place. One peg: right color, wrong place."),
        ("1243", "2 pegs are in the right place. 2 pegs: right color, wrong place."),
        ("2155", "No peg is in the right place. 2 pegs: right color, wrong place."),
        ("1111", "One peg is in the right place. No other peg earns a mark."),
    ],
)
def test_the_newest_marks_are_put_in_words(guest, guess, words):
    game = guest.play("5566")
    assert "none of these colors is in the code" in text(guest.open(game), "#explanation")
    for page in (guest.guess(game, guess), guest.open(game), guest.get("/")):
        assert text(page, "#explanation") == f"{words} The marks do not say which pegs."


def test_an_empty_board_says_what_to_do_and_a_fourth_game_explains_no_more(guest):
    assert text(guest.get("/"), "#explanation") == "Pick 4 colors to guess the hidden code."
    told = []
    for _ in range(4):
        game = guest.start()
        told.append("right place" in text(guest.guess(game, "1356"), "#explanation"))
        guest.solve(game)
    assert told == [True, True, True, False]


def test_bulls_and_cows_says_which_mark_is_the_bull(guest):
    game = guest.start(colors=10, repeats="no")
    assert "A black mark is a bull" in text(guest.open(game), "#explanation")
    assert "1 bull (black)" in text(guest.guess(game, "1356"), "#explanation")


def test_an_unplayed_game_gives_way_to_a_later_one(guest):
    guest.start()
    guest.play("12345", secret="12345", pegs=5)
    page = guest.get("/")
    assert shown_rules(page) == Rules(pegs=5)
    assert soup(page).select(".listing") == []


def test_refused_rules_leave_the_board_as_it_was(guest):
    game = guest.play("1111")
    page = guest.get("/", {"pegs": 8, "colors": 2, "repeats": "no"})
    assert soup(page).select_one("#board")["data-address"] == game.get_absolute_url()
    assert page.status_code == 422
    assert soup(page).select_one("dialog[open] a")["href"] == "/"


def test_chosen_rules_stay_until_the_first_guess(guest):
    guest.play("1111")
    guest.get("/", {"preset": "super", "hard": "yes"})
    assert text(guest.get("/"), "h1") == "Super (hard)"
    guest.play("111", secret="123", preset="junior")
    assert text(guest.get("/"), "h1") == "Junior"


def test_a_match_is_listed_once_and_goes_when_it_ends(member, guest):
    guest.post(f"{(match := member.offer_match())}accept/")
    member.set_code(match, 1)
    page = guest.get("/")
    assert len(soup(page).select("main a[href^='/matches/'], main a[href^='/games/']")) == 1
    member.post(f"{match}resign/")
    assert not soup(guest.poll(page)).select("#turns a")
