from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.coach.services.reviews import review_game
from games.engine import from_keys, score
from games.models import Game
from games.players.models import Player
from games.puzzles.models import Exercise
from games.puzzles.services import answer_exercise
from games.solver import reason_out
from games.web.forms import PRESETS_BY_SLUG
from tests.coach.helpers import caught_up, review_of
from tests.helpers import PASSWORD, soup, text, together
from tests.lessons.helpers import MISSED_TWICE, answer, at, only_code, puzzle, retry, wrong_code
from tests.solver.plain import fitting


def test_a_visitor_is_told_what_to_do_and_becomes_no_player(guest):
    assert "you can try it again here" in text(guest.get("/learn/"), "#mistakes")
    assert not Player.objects.exists()


def test_each_costly_position_is_kept_once_and_disguised(guest):
    game = guest.play(*MISSED_TWICE, secret="4153")
    guest.play(*MISSED_TWICE, secret="4153")
    assert "3 are waiting" in text(caught_up(guest, "/learn/"))
    for exercise, played in zip(Exercise.objects.order_by("pk"), (2, 3, 4), strict=True):
        original = game.board.turns[:played]
        assert exercise.turns != original
        assert [marks for _, marks in exercise.turns] == [marks for _, marks in original]
        assert len(fitting(game.rules, exercise.turns)) == len(fitting(game.rules, original))


def test_the_lesson_leads_to_its_position_and_a_solved_one_retires(guest):
    game = guest.play(*MISSED_TWICE, secret="4153")
    review = f"{game.get_absolute_url()}review/"
    assert "After row 4, only one code fit" in text(guest.get(review), "#lesson")
    exercise = at(guest.form(review)().url)
    assert len(exercise.turns) == 4
    assert Exercise.objects.count() == 3
    grade = text(answer(guest, exercise, only_code(exercise)), "#grade")
    assert grade.startswith("Well played Best Only one code fit, and this is it.")
    assert "2 are waiting · 1 mended" in text(guest.get("/learn/"), "#mistakes")


def test_a_missed_one_gets_its_reason_and_comes_back_later(guest, time_machine):
    exercise = retry(guest)
    grade = text(answer(guest, exercise, wrong_code(exercise)), "#grade")
    assert grade.startswith("Not yet Costly")
    assert "If that were the code, row" in grade
    assert f"The only code that fit: {' '.join(only_code(exercise))}" in grade
    # One guess only: neither Back nor a second tab gives another.
    assert text(answer(guest, exercise, only_code(exercise)), "#grade") == grade
    assert not Exercise.objects.due().exists()
    time_machine.move_to(timezone.now() + timedelta(minutes=11))
    again = Exercise.objects.due().get()
    assert again.turns != exercise.turns
    assert "Well played" in text(answer(guest, again, only_code(again)))


def test_the_same_slight_mistake_again_does_not_solve_it(guest):
    game = guest.play("1234")
    exercise = at(guest.form(f"{game.get_absolute_url()}review/")().url)
    assert text(answer(guest, exercise, "3456"), "#grade").startswith("Not yet Good")
    assert "had to be better still" in text(guest.get(exercise.get_absolute_url()))
    assert not Exercise.objects.open().exists()


@pytest.mark.parametrize("number", [1, 8])
def test_only_a_row_that_cost_something_can_be_tried_again(guest, number):
    game = guest.play(*MISSED_TWICE, secret="4153")
    assert guest.post(f"{game.get_absolute_url()}retry/", {"number": number}).status_code == 409


def test_a_typing_slip_spends_nothing(guest):
    for exercise in (retry(guest), puzzle(guest)):
        page = answer(guest, exercise, "wood")
        assert page.status_code == 422
        assert "is not a color" in text(page, "#notice")
    assert Exercise.objects.open().filter(wrong_answers=0).count() == 2


@pytest.mark.parametrize("preset", PRESETS_BY_SLUG)
def test_puzzles_follow_one_another_on_every_preset(guest, preset):
    first = puzzle(guest, preset)
    assert first.rules == PRESETS_BY_SLUG[preset]
    assert puzzle(guest, preset) == first
    assert "You found it at once" in text(answer(guest, first, only_code(first)))
    following = at(guest.form(first.get_absolute_url())().url)
    assert following.rules == first.rules
    assert following.is_open


def test_a_wrong_answer_is_told_which_row_it_breaks(guest):
    exercise = puzzle(guest)
    code = wrong_code(exercise)
    marked = [score(from_keys(code), guess) == marks for guess, marks in exercise.turns]
    number = marked.index(False) + 1
    for _ in range(2):
        page = answer(guest, exercise, code)
    assert f"row {number} would have earned" in text(page, "#notice")
    assert text(page, ".misfit .lit .caption") == f"Row {number}"
    assert soup(page).select_one("#code")["value"] == code
    assert "after 1 wrong answer." in text(answer(guest, exercise, only_code(exercise)))
    assert text(guest.get("/learn/"), "#puzzles-solved") == "1"


def test_the_answer_stays_on_the_server_until_it_is_asked_for(guest):
    exercise = puzzle(guest, "super")
    url, code = exercise.get_absolute_url(), only_code(exercise)
    page = soup(guest.get(url))
    assert code not in [each.text for each in page.select(".code")]
    assert page.select_one("#code")["value"] == ""
    assert guest.get("/accounts/export/").json()["exercises"][0]["answer"] is None
    shown = soup(guest.post(f"{url}reveal/", follow=True))
    assert shown.select(".board .code")[-1].text == code
    assert "Here is the code" in text(answer(guest, exercise, code))


def test_a_mistake_has_no_answer_to_ask_for(guest):
    assert guest.post(f"{retry(guest).get_absolute_url()}reveal/").status_code == 404


def test_training_never_touches_the_record(guest):
    mistake = retry(guest)
    before = guest.get("/accounts/export/").json()["record"]
    answer(guest, mistake, wrong_code(mistake))
    answer(guest, solved := puzzle(guest), only_code(solved))
    guest.post(f"{puzzle(guest).get_absolute_url()}reveal/")
    export = guest.get("/accounts/export/").json()
    assert export["record"] == before
    assert Game.objects.count() == 1
    assert [(each["kind"], each["state"]) for each in export["exercises"]] == [
        ("mistake", "missed"),
        ("mistake", "open"),
        ("puzzle", "solved"),
        ("puzzle", "missed"),
    ]


def test_training_follows_a_guest_into_an_account(guest, member):
    member.start()
    exercise = puzzle(guest)
    review_of(guest, guest.play(*MISSED_TWICE, secret="4153"))
    guest.log_in("Ada")
    assert member.get(exercise.get_absolute_url()).status_code == 200
    assert "3 are waiting" in text(member.get("/learn/"))
    assert member.get("/accounts/export/").json()["games"][-1]["accuracy"] < 80


def test_deletion_takes_training_even_if_the_player_stays(member, guest):
    game = member.accept(guest.challenge())
    member.solve(game, 3)
    puzzle(member)
    member.post("/accounts/delete/", {"password": PASSWORD})
    assert review_of(guest, game).status_code == 200
    assert not Exercise.objects.exists()


def test_pruning_takes_a_gone_guests_training(guest, stranger, time_machine):
    review_of(guest, guest.win(3))
    puzzle(guest)
    time_machine.move_to(timezone.now() + timedelta(days=400))
    kept = puzzle(stranger)
    call_command("prune")
    assert list(Exercise.objects.all()) == [kept]


@pytest.mark.django_db(transaction=True)
def test_racing_reviews_and_answers_act_once(guest):
    game = guest.play(*MISSED_TWICE, secret="4153")
    together(*[lambda: review_game(game_id=game.public_id, player=game.breaker)] * 3)
    assert Exercise.objects.count() == 3
    exercise = Exercise.objects.latest("pk")
    fields = {"exercise_id": exercise.public_id, "code": wrong_code(exercise)}
    together(*[lambda: answer_exercise(player=game.breaker, **fields)] * 3)
    assert Exercise.objects.count() == 4
    assert Exercise.objects.open().count() == 3


def opening(visitor, code, **rules):
    """Play a reviewed game that opens with this code, and return the exercise on its first row."""
    game = visitor.play(code, "1243"[: len(code)], secret="1243"[: len(code)], **rules)
    review_of(visitor, game)
    return at(visitor.post(f"{game.get_absolute_url()}retry/", {"number": 1}).url)


@pytest.mark.parametrize("codes", [("1111", "1122"), ("1122", "1111")])
def test_retrying_a_sound_guess_touches_no_mistake(guest, codes):
    exercises = {code: opening(guest, code) for code in codes}
    answer(guest, exercises["1122"], "2222")
    assert "1 is waiting" in text(guest.get("/learn/"))
    assert text(answer(guest, exercises["1111"], "1234"), "#grade h2") == "Well played"


def test_openings_of_two_boards_are_two_mended_mistakes(guest):
    answer(guest, opening(guest, "1111"), "1123")
    answer(guest, opening(guest, "111", preset="junior"), "123")
    assert text(guest.get("/learn/"), "#mended") == "2"


def test_an_exercise_and_a_review_name_the_rules_that_grade_them(guest):
    exercise = opening(guest, "1111", hard="yes")
    assert "hard mode" in text(guest.get(exercise.get_absolute_url()), "#exercise-rules")
    assert "hard mode" in text(answer(guest, exercise, "1123"), "#exercise-rules")
    game = guest.play("1235", "1234", repeats="no")
    assert "no repeats" in text(review_of(guest, game), "#review-rules")


def test_a_stuck_player_gets_one_step_at_a_time(guest):
    exercise = at(guest.post("/train/puzzles/", {"level": 2}).url)
    url, steps = exercise.get_absolute_url(), reason_out(exercise.rules, exercise.turns)
    assert "Level 2" in text(guest.get(url), "#exercise-rules")
    assert text(guest.get(f"{url}?step=99"), "#hint") == ""
    for number in (1, 1, 3):  # A second tap, and a step too far.
        page = guest.post(f"{url}steps/", {"number": number}, follow=True)
    for shown in (page, guest.get(f"{url}?step=99")):
        assert text(shown, "#hint").startswith(str(steps[0]))
    assert "with some help" in text(answer(guest, exercise, only_code(exercise)))
    for number, step in enumerate(steps, start=1):
        assert text(guest.get(f"{url}?step={number}"), "#step").startswith(str(step))
