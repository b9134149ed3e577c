"""The Puzzles tab, and what counts toward the rating."""

from functools import partial

import pytest
from django.test import Client

from games.engine import from_keys, score
from games.players.models import Player
from games.puzzles.ladder import puzzles_by_key
from games.puzzles.models import Exercise, PuzzleRating
from tests.helpers import Visitor, soup, source, text, together
from tests.lessons.helpers import MISSED_TWICE, answer, at, puzzle, right_code, wrong_code
from tests.solver.plain import fitting

ONE_CODE = "/learn/puzzle/?position=4x6x10{}.1123-2-0.4456-2-0.4213-2-1.5143-2-2"


def points_on(page):
    return int(soup(page).select_one("[data-rating]")["data-rating"])


def points(visitor):
    return points_on(visitor.get("/puzzles/"))


def rows_on(page):
    return [row["data-code"] for row in soup(page).select("#given [data-code]")]


def solve(visitor, times=1, **fields):
    for _ in range(times):
        page = answer(visitor, exercise := puzzle(visitor, **fields), right_code(exercise))
    return page


def miss(visitor, **fields):
    answer(visitor, exercise := puzzle(visitor, **fields), wrong_code(exercise))
    return answer(visitor, exercise, right_code(exercise))


def test_the_tab_opens_on_a_puzzle_and_stores_nothing_until_it_is_played(guest):
    page = guest.get("/puzzles/")
    assert soup(page).select_one("#puzzle")["data-pegs"] == "2"
    assert not Player.objects.exists()
    send = guest.form("/puzzles/")
    first = puzzle(Visitor(Client()))
    result = guest.get(send(code=right_code(first)).url)
    assert rows_on(result) == rows_on(page)
    assert points_on(result) - points_on(page) == int(text(result, "#change")) > 0
    assert text(result, "#run") == "In a row: 1 · Best: 1"
    # This is Back, and the same form again.
    assert points_on(guest.get(send(code=wrong_code(first)).url)) == points_on(result)


def test_a_second_device_has_the_same_puzzle(member, user):
    solve(member, 3)
    (other := Visitor(Client())).log_in("Ada")
    shown = rows_on(member.get("/puzzles/"))
    assert rows_on(other.get("/puzzles/")) == shown
    assert puzzle(other) == (opened := puzzle(member))
    assert rows_on(member.get(opened.get_absolute_url())) == shown


def test_only_the_first_answer_counts_and_a_miss_is_shown_its_row(guest):
    solve(guest, 2)
    before, exercise = points(guest), puzzle(guest)
    code = wrong_code(exercise)
    number = [score(from_keys(code), g) == marks for g, marks in exercise.turns].index(False) + 1
    pages = [answer(guest, exercise, code) for _ in range(2)]
    assert text(pages[1], ".misfit .lit .caption") == f"Row {number}"
    pages.append(answer(guest, exercise, right_code(exercise)))
    assert "That fits every row" in text(pages[-1])
    [after] = set(map(points_on, pages))
    assert after < before
    assert text(pages[-1], "#run") == "In a row: 0 · Best: 2"


@pytest.mark.parametrize("typed", ["", "1", "?!", "999"])
def test_a_typing_slip_is_no_answer(guest, typed):
    before, exercise = points(guest), puzzle(guest)
    assert answer(guest, exercise, typed).status_code == 422
    assert points_on(answer(guest, exercise, right_code(exercise))) > before


@pytest.mark.parametrize("fields", [{"help": 1}, {"give_up": "yes"}])
def test_help_and_giving_up_count_as_one_miss(guest, fields):
    before, exercise = points(guest), puzzle(guest)
    page = guest.post(exercise.get_absolute_url(), fields, follow=True)
    guest.post(exercise.get_absolute_url(), {"help": 2})
    assert points_on(answer(guest, exercise, right_code(exercise))) == points_on(page) < before


@pytest.mark.parametrize("solved", [0, 8, 14])
def test_help_comes_piece_by_piece_and_leads_to_a_code_that_fits(guest, solved):
    if solved:
        solve(guest, solved)
    address = (exercise := puzzle(guest)).get_absolute_url()
    assert text(guest.get(f"{address}?step=99"), "#hint") == ""
    for number in (1, 1):  # The second is a second tap.
        page = guest.post(address, {"help": number}, follow=True)
    assert text(page, "#hint") == text(guest.get(f"{address}?step=99"), "#hint") != ""
    while more := soup(page).select_one("#hint [name=help]"):
        page = guest.post(address, {"help": more["value"]}, follow=True)
    codes = fitting(exercise.rules, exercise.turns)
    assert from_keys(soup(page).select_one(".known .shield .code").get_text(strip=True)) in codes


def test_a_puzzles_hint_goes_past_the_notes_and_names_a_wrong_one(guest):
    address = guest.post("/learn/puzzle/?position=3x4x8.111-0-0.122-1-0.133-1-0.423-1-2").url
    assert text(guest.get(f"{address}?notes=2.2.2"), "#hint") == ""
    page = guest.post(address, {"help": 1, "check": "yes", "notes": "1.1.1"}, follow=True)
    assert text(page, "#hint h2") != "There is no red."
    assert text(guest.get(f"{address}?step=1"), "#hint h2") == "There is no red."
    page = guest.post(address, {"help": 1, "check": "yes", "notes": "2.2.2"}, follow=True)
    assert (
        text(page, "#hint .warning")
        == "You crossed out yellow, and that note is wrong. Here is why."
    )


def test_the_answer_stays_on_the_server_until_the_player_gives_up(guest):
    exercise = at(guest.post(ONE_CODE.format("")).url)
    assert "4153" not in source(guest.get(exercise.get_absolute_url()))
    assert guest.get("/accounts/export/").json()["exercises"][0]["answer"] is None
    shown = soup(guest.post(exercise.get_absolute_url(), {"give_up": "yes"}, follow=True))
    assert shown.select(".board .code")[-1].text == "4153"


@pytest.mark.django_db(transaction=True)
def test_tabs_that_answer_at_once_earn_once(guest):
    exercise = puzzle(guest)
    tabs = [Visitor(Client()) for _ in range(4)]
    for tab in tabs:
        tab.client.cookies.update(guest.client.cookies)
    together(*(partial(answer, tab, exercise, right_code(exercise)) for tab in tabs))
    assert PuzzleRating.objects.get().run == 1
    together(*(partial(puzzle, tab) for tab in tabs))
    assert Exercise.objects.count() == 2


def chart_of(visitor):
    return soup(visitor.get("/accounts/record/")).select_one(".rating-chart")["aria-label"]


def test_a_log_in_adds_the_guests_puzzles_to_the_accounts_rating(guest, member):
    before = points_on(solve(member, 8))
    solve(guest, 3)
    in_hand = puzzle(guest)
    guest.log_in("Ada")
    # The guest's puzzles were easy for this account.
    assert before < (after := points(member)) < before + 60
    assert chart_of(member).endswith(f"450 to {after:,}.")
    states = [each["state"] for each in member.get("/accounts/export/").json()["exercises"]]
    assert states.count("solved") == 11
    assert guest.get(in_hand.get_absolute_url(), follow=True).status_code == 200


def test_a_log_in_neither_undoes_a_miss_nor_wipes_a_low_rating(guest, member):
    low = [points_on(miss(member)) for _ in range(3)][-1]
    solve(guest)  # Everyone's first puzzle is the same.
    guest.log_in("Ada")
    assert chart_of(member).endswith(f"450 to {low}.")
    assert (points(member), PuzzleRating.objects.get().misses) == (low, 3)


def test_a_rating_that_came_from_a_guests_old_level_outlasts_a_log_in(guest, member):
    solve(member)
    PuzzleRating.objects.create(
        player=guest.start().breaker, points=1300, misses=1, run=0, best_run=0
    )
    guest.log_in("Ada")
    assert points(member) == 1300


def test_an_account_without_a_rating_takes_the_guests(guest, member):
    member.start()
    earned = points_on(solve(guest, 2))
    guest.log_in("Ada")
    assert points(member) == earned


def test_the_chart_ends_on_the_rating_whatever_the_order_of_the_tabs(guest):
    solve(guest, 2)
    stale, on_idea = guest.form("/puzzles/"), puzzle(guest, idea="suppose")
    stale(give_up="yes")
    now = points_on(answer(guest, on_idea, right_code(on_idea)))
    assert chart_of(guest).endswith(f"to {now:,}.")


def test_an_idea_that_is_asked_for_follows_the_open_puzzle(guest):
    assert puzzle(guest) == puzzle(guest, idea="count")
    assert soup(solve(guest)).select_one("#grade [name=idea]")["value"] == "count"


def test_a_puzzle_that_the_guest_solved_is_not_open_in_the_account(guest, member):
    waiting, earned = puzzle(member), points_on(solve(guest))
    guest.log_in("Ada")
    assert points_on(answer(member, waiting, right_code(waiting))) == earned


def test_recent_misses_lead_to_a_lesson_and_to_puzzles_on_its_idea(guest):
    assert not soup(miss(guest)).select("#weak-idea")
    card = soup(miss(guest)).select_one("#weak-idea")
    idea = card.select_one("[name=idea]")["value"]
    assert card.select_one("a")["href"] == f"/learn/lessons/{idea}/"
    page = solve(guest, idea=idea)
    assert idea in puzzles_by_key()[Exercise.objects.latest("pk").source].ideas
    assert soup(page).select_one("#grade [name=idea]")["value"] == idea


def test_an_own_mistake_comes_up_now_and_then_and_is_not_rated(guest):
    guest.get(f"{guest.play(*MISSED_TWICE, secret='4153').get_absolute_url()}review/")
    kinds = []
    for _ in range(10):
        before, exercise = points(guest), puzzle(guest)
        page = answer(guest, exercise, right_code(exercise))
        assert (points_on(page) == before) == ("not rated" in text(page)) != exercise.is_puzzle
        kinds.append(exercise.is_puzzle)
    assert kinds == [True, True, True, True, False] * 2


def test_a_shared_puzzle_is_solved_once_and_counts_wrong_answers_in_hard_mode(guest):
    before = points(guest)
    for _ in range(3):
        exercise = at(guest.post(ONE_CODE.format("-hard")).url)
        for code in ("1111", "2222", "4153"):
            answer(guest, exercise, code)
    assert text(guest.get("/accounts/record/"), "#puzzles-solved") == "1"
    assert (Exercise.objects.get().wrong_answers, points(guest)) == (2, before)


@pytest.mark.parametrize(
    "change", [{"source": "2x3.99-0-0"}, {"position": "11-2-0"}, {"position": ""}]
)
def test_a_form_for_a_puzzle_that_is_not_in_the_bank_stores_nothing(guest, change):
    assert guest.form("/puzzles/")(code="11", **change).status_code == 422
    assert not Player.objects.exists()


def test_the_rating_is_exported_and_goes_with_the_account(member, user):
    earned = points_on(solve(member, 2))
    [rating] = member.get("/accounts/export/").json()["puzzle_ratings"]
    assert rating == {"points": earned, "misses": 0, "run": 2, "best_run": 2}
    user.delete()
    assert not PuzzleRating.objects.exists()
    assert not Player.objects.exists()


def test_a_run_is_celebrated_only_when_it_beats_every_earlier_one(guest):
    def celebrated(page):
        return text(page, "#best-run") if soup(page).select("#best-run") else ""

    first = [celebrated(solve(guest)) for _ in range(3)]
    assert first == ["", "", "3 in a row: your best run yet!"]
    miss(guest)
    second = [celebrated(solve(guest)) for _ in range(4)]
    assert second == ["", "", "", "4 in a row: your best run yet!"]
