"""Hard mode and the devious maker, on the site."""

from functools import partial

import pytest

from games.engine import Rules, from_keys, to_keys
from games.players.models import Player
from games.solver import best_guess
from tests.coach.helpers import caught_up, hint, review_of
from tests.helpers import HTMX, game_at, reread, soup, text, together
from tests.server import Browser
from tests.solver.plain import fitting

HARD = Rules(hard=True)
WHY = "If that were the code, row 1 would have earned no marks. It earned 2 black."


def devious(visitor, **fields):
    return game_at(visitor.post("/games/", {"devious": "yes"} | fields).url)


def play_well(visitor, game):
    while not (game := reread(game)).board.is_over:
        visitor.guess(game, to_keys(best_guess(game.rules, game.board.turns)))
    return game


def hard_match_leg(maker, breaker):
    breaker.post(f"{(link := maker.offer_match(hard='yes'))}accept/")
    return game_at(maker.set_code(link, 1, "4153").url)


@pytest.mark.parametrize(
    "start",
    [
        lambda maker, breaker: breaker.start("4153", hard="yes"),
        lambda maker, breaker: breaker.accept(maker.challenge("4153", hard="yes")),
        hard_match_leg,
    ],
    ids=["solo", "challenge", "match"],
)
def test_a_misfit_is_refused_and_spends_nothing(guest, stranger, start):
    game = start(stranger, guest)
    guest.guess(game, "1123")
    page = guest.guess(game, "4456", htmx=False)
    assert page.status_code == 422
    assert text(page, "#notice") == f"Hard mode: {WHY}"
    assert soup(page).select_one("#code")["value"] == "4456"
    assert game.guesses.count() == 1
    assert guest.guess(game, "1123", number=1).status_code == 200


@pytest.mark.parametrize("level", ["casual", "knuth", "perfect"])
def test_the_computer_plays_right_codes_that_fit(guest, level):
    game = guest.set_for_computer("1116", hard="yes", level=level)
    for number in range(1, 11):
        guest.post(f"{game.get_absolute_url()}computer-guesses/", {"number": number})
    turns = reread(game).board.turns
    assert reread(game).board.is_over
    assert all(guess in fitting(HARD, turns[:at]) for at, (guess, _) in enumerate(turns))


def test_the_assistant_refuses_a_misfit_but_lets_marks_be_corrected(guest):
    rows = {"hard": "yes", "turn": ["1123-2-0"], "code": "4456", "black": 1, "white": 1}
    assert WHY in text(guest.get("/assistant/", rows), "#notice")
    rows |= {"turn": ["1123-2-0", "1145-1-2"], "code": "1123", "edit": 1}
    assert guest.get("/assistant/", rows).status_code == 302
    page = guest.get("/assistant/", {"hard": "yes", "turn": ["1112-3-0", "2233-0-0"]})
    assert "It could be the code" in text(page, "#suggestion")


def test_a_preset_keeps_hard_mode_and_the_maker(guest):
    page = guest.get("/", {"preset": "super", "pegs": 4, "hard": "yes", "devious": "yes"})
    assert text(page, "h1") == "Devious Super (hard)"
    game = game_at(guest.form("/?preset=super&hard=yes&devious=yes", "/games/")(code="11223").url)
    assert game.kind == "devious"
    assert game.rules == Rules(5, 8, 12, hard=True)
    guest.give_up(game)
    assert text(guest.get("/"), "h1") == "Devious Super (hard)"
    address = soup(guest.open(game)).select_one("#again")["href"]
    again = game_at(guest.form(address, "/games/")(code="11223").url)
    assert again.kind == game.kind
    assert again.rules == game.rules


def test_each_has_its_own_line_and_par(guest):
    guest.play("1123", secret="1123")
    hard = guest.play("1123", secret="1123", hard="yes")
    against = play_well(guest, devious(guest))
    assert "par 4.37" in text(review_of(guest, hard), ".sum")
    assert "gave the worst marks each time" in text(review_of(guest, against))
    assert text(caught_up(guest), "#by-rules tbody") == (
        f"Classic 1 0 1.00 Classic, devious maker 1 0 {against.length}.00 Classic (hard) 1 0 1.00"
    )


def test_the_first_guess_already_gets_the_worst_marks(guest):
    game = devious(guest, code="1123")
    assert len(fitting(game.rules, game.board.turns)) == 276
    assert "has not chosen a code" in text(guest.open(devious(guest)), "#explanation")


def test_a_lost_game_shows_a_code_that_fits(guest):
    game = devious(guest, rounds=3)
    for code in ("1122", "3344", "5566"):
        page = guest.guess(game, code)
    shown = from_keys(soup(page).select_one(".shield .code").text)
    assert shown in fitting(game.rules, reread(game).board.turns)
    assert "Challenge a friend" not in text(page)


def test_hints_and_retried_guesses_behave_as_usual(guest):
    game = devious(guest, code="1123")
    before = reread(game).board
    assert guest.guess(game, "1123", number=1).status_code == 200
    assert guest.guess(game, "wood").status_code == 422
    assert reread(game).board == before
    assert "276 codes fit" in text(hint(guest, game), "#hint")


def test_a_large_board_is_refused_with_the_reason(guest):
    fields = {"devious": "yes", "pegs": 6, "colors": 6}
    for page in (guest.post("/games/", fields), guest.get("/", fields)):
        assert page.status_code == 422
        assert "up to 32,768 codes" in text(page)
    assert not Player.objects.exists()


def test_racing_guesses_spend_one_round_with_true_marks(live_server):
    browser = Browser(live_server.url)
    for codes in [["1122"] * 4, ["1111", "1122", "1234", "3456"]] * 4:
        url = browser.start(devious="yes")
        send = partial(browser.post, f"{url}guesses/", HTMX, number=1)
        answers = together(*(partial(send, code=code) for code in codes))
        assert [each.status_code for each in answers].count(200) == (4 if len({*codes}) == 1 else 1)
        board = game_at(url).board
        assert len(board.turns) == 1
        assert board.secret in fitting(board.rules, board.turns)
