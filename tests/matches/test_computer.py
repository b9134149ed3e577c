from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.engine import to_keys
from games.models import Game
from tests.helpers import HTMX, game_at, reread, soup, text, together
from tests.server import Browser
from tests.solver.plain import fitting


def set_code(visitor, code="1334", **fields):
    return visitor.set_for_computer(code, **fields)


def step(visitor, game, number=None):
    number = number or game.guesses.count() + 1
    path = f"{game.get_absolute_url()}computer-guesses/"
    return visitor.post(path, {"number": number}, headers=HTMX)


def watch(visitor, game):
    while not reread(game).finished:
        assert step(visitor, game).status_code == 200
    return reread(game)


def test_perfect_breaks_the_code_and_varies_its_games(guest):
    games = [watch(guest, set_code(guest, "red green green blue")) for _ in range(6)]
    assert all(game.status == "won" and len(game.board.turns) <= 6 for game in games)
    assert len({game.board.turns[0].guess for game in games}) > 1
    assert "+ cost 0.00" in text(guest.get(f"{games[0].get_absolute_url()}review/"))


def test_perfect_is_graded_best_on_an_estimated_board(guest):
    game = watch(guest, set_code(guest, "13358", pegs=5, colors=8))
    badges = soup(guest.get(f"{game.get_absolute_url()}review/")).select(".steps .badge")
    assert {badge.text.split()[-1] for badge in badges} == {"Best"}


def test_casual_plays_right_codes_that_fit(guest):
    board = watch(guest, set_code(guest, "1357", colors=7, repeats="no", level="casual")).board
    for number, turn in enumerate(board.turns):
        assert turn.guess in fitting(board.rules, board.turns[:number])


def test_its_guesses_depend_on_the_marks_alone(guest):
    """Every code that gives the same marks to the first two guesses meets the same three."""

    def guesses_against(secret):
        game.guesses.all().delete()
        Game.objects.update(secret=secret, status="playing", finished=None)
        for _ in range(3):
            step(guest, game)
        return reread(game).board.turns

    # A game's id seeds the computer's choices.
    Game.objects.filter(pk=set_code(guest).pk).update(public_id=UUID(int=1))
    game = Game.objects.get()
    Game.objects.update(match=None, leg=None)
    turns = guesses_against("1334")
    twins = fitting(game.rules, turns[:2])
    assert len(twins) > 3
    for twin in twins[:4]:
        assert [guess for guess, _ in guesses_against(to_keys(twin))] == [
            guess for guess, _ in turns
        ]


def test_the_maker_sees_the_code_and_cannot_move(guest, stranger):
    game = set_code(guest)
    assert soup(guest.open(game)).select_one(".shield .code").text == "1334"
    assert guest.guess(game, "1334").status_code == guest.give_up(game).status_code == 404
    assert step(stranger, game).status_code == step(guest, guest.start()).status_code == 404


def test_two_tabs_get_one_guess_a_round(live_server):
    browser = Browser(live_server.url)
    match = browser.post("/matches/", opponent="computer", pegs=5).headers["Location"]
    path = browser.post(f"{match}codes/", leg=1, code="12345").headers["Location"]
    answers = together(*[lambda: browser.post(f"{path}computer-guesses/", HTMX, number=1)] * 4)
    assert {answer.status_code for answer in answers} == {200}
    assert game_at(path).guesses.count() == 1


def skip(visitor, game):
    visitor.post(f"{game.get_absolute_url()}computer-guesses/", {"skip": "yes"})
    return reread(game)


def play_match(visitor, guesses, match):
    """Knuth breaks 1122 at once, since that is its first guess."""
    skip(visitor, game_at(visitor.set_code(match, 1, "1122").url))
    own = game_at(visitor.get(f"{match}play/").url)
    assert own.secret not in text(visitor.open(own), ".shield").replace(" ", "")
    visitor.solve(own, guesses)
    return visitor.get(match)


def test_a_match_has_points_a_rematch_and_a_line_in_the_record(guest):
    match = guest.offer_match(opponent="computer", level="knuth")
    assert soup(guest.get("/")).select_one("#today a")["href"] == f"{match}play/"
    page = play_match(guest, 3, match)
    assert (text(page, "h1"), text(page, ".score")) == ("You lost the match", "You 1 Knuth 3")
    again = guest.post(f"{match}rematch/").url
    assert guest.post(f"{match}rematch/").url == again
    assert text(play_match(guest, 1, again.removesuffix("play/")), "h1") == "The match is a draw"
    guest.post(f"{guest.offer_match(opponent='computer')}resign/")
    rows = soup(guest.get("/accounts/record/")).select("#rivals tbody tr")
    assert [row.get_text(" ").split() for row in rows] == [
        ["Knuth", "0", "1", "1"],
        ["Perfect", "0", "0", "1"],
    ]
    assert not soup(guest.get("/accounts/record/")).select("#codes")
    record = guest.get("/accounts/export/").json()["record"]
    assert (guest.totals(), guest.as_maker()) == ((2, 0), (0, 0))
    assert set(record["matches"].values()) == {0}


def test_skipping_twice_starts_one_next_game_and_none_after_a_resignation(guest):
    game = set_code(guest)
    assert skip(guest, game).board == skip(guest, game).board
    assert Game.objects.count() == 2
    guest.post(f"{(game := set_code(guest)).match.get_absolute_url()}resign/")
    assert reread(game).finished
    assert skip(guest, game).match.games.count() == 1


def test_the_computer_never_claims_a_match(guest, time_machine):
    match = set_code(guest).match.get_absolute_url()
    time_machine.move_to(timezone.now() + timedelta(days=10))
    assert guest.post(f"{match}claim/").status_code == 409
    assert "days" not in text(guest.get(match))


def test_the_review_of_the_computers_game_has_one_board(guest):
    game = skip(guest, set_code(guest))
    assert not soup(guest.get(f"{game.get_absolute_url()}review/")).select("#computer")


@pytest.mark.parametrize(("board", "is_offered"), [({"colors": 8}, True), ({"pegs": 5}, False)])
def test_knuth_is_offered_only_where_it_moves_at_once(guest, board, is_offered):
    assert bool(soup(guest.get("/matches/", board)).select("[value=knuth]")) == is_offered
    answer = guest.post("/matches/", {"opponent": "computer", "level": "knuth"} | board)
    assert answer.status_code == (302 if is_offered else 422)


def test_the_line_on_perfect_names_no_winner_beside_the_matchs(guest):
    play_match(guest, 9, guest.offer_match(opponent="computer"))
    page = guest.poll(guest.open(Game.objects.get(leg=2)))
    assert text(page, "#versus").endswith("guesses on this code.")
