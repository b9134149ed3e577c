from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.coach.services.reviews import review_game
from games.engine import to_keys
from games.models import Game
from games.puzzles.models import Exercise
from games.puzzles.services.mistakes import answer_mistake
from games.solver.ranking import rank_guesses
from tests.coach.helpers import caught_up, review_of
from tests.helpers import PASSWORD, soup, text, together
from tests.lessons.helpers import MISSED_TWICE, answer, at, puzzle, retry, right_code, wrong_code
from tests.solver.plain import fitting


def test_each_costly_position_is_kept_once_and_disguised(guest):
    game = guest.play(*MISSED_TWICE, secret="4153")
    guest.play(*MISSED_TWICE, secret="4153")
    assert "3 are waiting" in text(caught_up(guest, "/accounts/record/"))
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
    grade = text(answer(guest, exercise, right_code(exercise)), "#grade")
    assert grade.startswith("Well played Best Only one code fit, and this is it.")
    assert "2 are waiting · 1 mended" in text(guest.get("/accounts/record/"), "#mistakes")


def test_a_missed_one_gets_its_reason_and_comes_back_later(guest, time_machine):
    exercise = retry(guest)
    grade = text(answer(guest, exercise, wrong_code(exercise)), "#grade")
    assert grade.startswith("Not yet Costly")
    assert "If that were the code, row" in grade
    assert f"The only code that fit: {' '.join(right_code(exercise))}" in grade
    # One guess only: neither Back nor a second tab gives another.
    assert text(answer(guest, exercise, right_code(exercise)), "#grade") == grade
    assert not Exercise.objects.due().exists()
    time_machine.move_to(timezone.now() + timedelta(minutes=11))
    again = Exercise.objects.due().get()
    assert again.turns != exercise.turns
    assert "Well played" in text(answer(guest, again, right_code(again)))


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


def test_a_mistake_has_no_answer_to_ask_for(guest):
    mistake = retry(guest)
    assert guest.post(mistake.get_absolute_url(), {"give_up": "yes"}).status_code == 422
    assert Exercise.objects.get(pk=mistake.pk).is_open


def test_training_never_touches_the_record(guest):
    mistake = retry(guest)
    before = guest.get("/accounts/export/").json()["record"]
    answer(guest, mistake, wrong_code(mistake))
    answer(guest, solved := puzzle(guest), right_code(solved))
    guest.post(puzzle(guest).get_absolute_url(), {"give_up": "yes"})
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
    assert "3 are waiting" in text(member.get("/accounts/record/"))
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
    fields = {"mistake": exercise, "typed": wrong_code(exercise)}
    together(*[lambda: answer_mistake(player=game.breaker, **fields)] * 3)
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
    assert "1 is waiting" in text(guest.get("/accounts/record/"))
    assert text(answer(guest, exercises["1111"], "1234"), "#grade h2") == "Well played"


def test_openings_of_two_boards_are_two_mended_mistakes(guest):
    answer(guest, opening(guest, "1111"), "1123")
    answer(guest, opening(guest, "111", preset="junior"), "123")
    assert text(guest.get("/accounts/record/"), "#mended") == "2"


def test_an_exercise_and_a_review_name_the_rules_that_grade_them(guest):
    exercise = opening(guest, "1111", hard="yes")
    assert "hard mode" in text(guest.get(exercise.get_absolute_url()), "#exercise-rules")
    assert "hard mode" in text(answer(guest, exercise, "1123"), "#exercise-rules")
    game = guest.play("1235", "1234", repeats="no")
    assert "no repeats" in text(review_of(guest, game), "#review-rules")


def test_a_good_guess_that_cannot_win_is_told_why_it_is_good(guest):
    game = guest.play("1123", "1111", "4153", secret="4153")
    mistake = at(guest.post(f"{game.get_absolute_url()}retry/", {"number": 2}).url)
    rules, turns = mistake.rules, mistake.turns
    probe = next(each for each in rank_guesses(rules, turns) if each.cost and not each.fits)
    page = answer(guest, mistake, to_keys(probe.guess))
    assert text(page, "#grade").startswith("Well played Good It cannot win, but it is still a good")
    assert not soup(page).select(".misfit")
