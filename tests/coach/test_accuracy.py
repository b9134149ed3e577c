"""Accuracy: where it shows, when it is stored, and how the record follows it."""

import pytest

from games.coach.models import StoredReview
from games.models import Game
from games.puzzles.models import Exercise
from tests.coach.helpers import RECORD, caught_up, hint, others_solving, review_of
from tests.helpers import soup, text

# From docs/solver.md: these cost 0, 0.21, 0.33, 0.5 and 0.
EXAMPLE = "1123", "4456", "4213", "5143", "4153"


def example(visitor):
    return visitor.play(*EXAMPLE, secret="4153")


def test_the_last_guess_leaves_the_solver_to_the_card(guest):
    game = guest.play(*EXAMPLE[:-1], secret="4153")
    with others_solving():
        ending = guest.guess(game, "4153")
    assert text(ending, "#accuracy") == "accuracy …"
    assert StoredReview.objects.count() == 0
    assert text(guest.poll(ending), "#accuracy") == "accuracy 81%"
    assert text(guest.open(game), "#accuracy") == "accuracy 81%"


def test_figures_are_stored_once(guest):
    game = example(guest)
    review_of(guest, game)
    stored = StoredReview.objects.get()
    # Rows 2 to 4 were all ruled out, but for rows 2 and 3 so was the best guess.
    assert stored.costs == pytest.approx(
        {"opening": 0, "missed_code": 0, "ruled_out": 0.5, "weak_split": 0.542857}
    )
    StoredReview.objects.update(opening=1)
    review_of(guest, game)
    assert StoredReview.objects.get().opening == 1


def test_figures_of_an_earlier_solver_are_worked_out_again(guest):
    review_of(guest, example(guest))
    StoredReview.objects.update(version=0, opening=1)
    Exercise.objects.all().delete()
    assert "% accuracy" not in text(guest.get(RECORD))
    assert "81% accuracy" in text(caught_up(guest), "#history")
    assert not Exercise.objects.exists()


def test_each_cost_is_put_down_to_one_fault(guest):
    review_of(guest, guest.play("1111", "2222", "5342", secret="5342"))
    review_of(guest, guest.play("1123", "4456", "4213", "5143", "6666", "4153", secret="4153"))
    first, second = (each.costs for each in StoredReview.objects.order_by("pk"))
    assert first["opening"] == pytest.approx((6318 - 5625) / 1296)
    assert first["weak_split"] > 0
    assert second["missed_code"] == 1


def test_the_record_never_waits_and_then_catches_up(guest):
    example(guest)
    example(guest)
    with others_solving():
        assert "2 games are still to be reviewed" in text(guest.get(RECORD))
    page = caught_up(guest)
    assert text(page, "#accuracy h2") == "Classic: 81% accuracy"
    assert text(page, "#history").count("81% accuracy") == 2
    assert text(page, "#costs dl") == (
        "Guesses that leave too many codes 0.54 Guesses that the marks had ruled out 0.50"
    )


def test_without_scripts_a_link_catches_up(guest):
    example(guest)
    link = soup(guest.get(RECORD)).select_one("#catch-up noscript a")["href"]
    assert "81% accuracy" in text(guest.get(RECORD + link), "#history")


def test_the_record_keeps_none_for_a_hint_a_give_up_or_practice(guest):
    assisted, given_up = guest.start(), guest.play("1123")
    hint(guest, assisted)
    guest.solve(assisted, 2)
    guest.give_up(given_up)
    practice = guest.hand_over()
    guest.solve(practice)
    for game in (assisted, given_up, practice):
        assert "your record keeps no accuracy" in text(review_of(guest, game))
    assert "% accuracy" not in text(caught_up(guest))
    assert not soup(guest.open(given_up)).select("#accuracy")


def test_a_code_makers_record_keeps_none(guest, stranger):
    game = stranger.accept(guest.challenge())
    stranger.solve(game)
    assert "they tried" in text(review_of(guest, game), "#lesson")
    assert "% accuracy" not in text(caught_up(guest))
    assert "% accuracy" in text(stranger.get(RECORD), "#history")


def test_progress_averages_costs_and_compares_the_last_ten(guest):
    for _ in range(5):
        guest.play("1123", "1123", "1123", "1132", secret="1132")
    for _ in range(10):
        guest.play("1123", secret="1123")
    page, par = caught_up(guest), 5625 / 1296
    cost = StoredReview.objects.order_by("pk")[0].cost
    before, overall = (round(100 * par / (par + each)) for each in (cost, cost / 3))
    assert text(page, "#accuracy h2") == f"Classic: {overall}% accuracy"
    assert f"last ten games: 100%, up from {before}% in the 5 before" in text(page, "#accuracy")
    rows = [row.get_text(" ", strip=True) for row in soup(page).select("#accuracy tbody tr")]
    assert rows[0] == f"1 {before}% {before}%"
    assert rows[9] == f"10 100% {round(100 * par / (par + cost / 2))}%"
    assert rows[14] == "15 100% 100%"
    assert len(soup(page).select(".trend circle")) == 15


def test_progress_is_for_one_set_of_rules_the_most_played_first(guest):
    example(guest)
    for _ in range(2):
        guest.play("12345", secret="12345", pegs=5, colors=8, rounds=12)
    page = caught_up(guest)
    assert "estimated accuracy" in text(page, "#accuracy h2")
    assert text(page, ".tabs") == "Super Classic"
    assert text(page, "#average") == "1.00"
    page = caught_up(guest, RECORD + soup(page).select(".tabs a")[1]["href"])
    assert text(page, "#accuracy h2") == "Classic: 81% accuracy"
    assert text(page, "#average") == "5.00"


def test_cards_with_nothing_to_say_are_left_out(guest):
    assert [h.text.strip() for h in soup(guest.get(RECORD)).select("main h2")] == ["History"]


def test_what_costs_most_follows_the_last_ten_games(guest):
    for opening in ["1111"] * 3 + ["1234"] * 10:
        game = guest.play(opening, *["1234"] * (opening == "1111"))
        guest.get(f"{game.get_absolute_url()}review/")
    costs = text(guest.get("/accounts/record/"), "#costs")
    [cost] = {game.review.opening for game in Game.objects.filter(length=1)}
    assert f"The opening {cost:.2f} In extra guesses a game, over your last 10 games." in costs


def test_the_record_says_how_many_guesses_your_play_takes_with_average_luck(guest):
    guest.play("1111", "1234")
    page = caught_up(guest)
    takes = 5625 / 1296 + StoredReview.objects.get().cost
    assert takes >= 6318 / 1296
    assert text(page, "#with-average-luck") == (
        f"With average luck, your play takes {takes:.1f} guesses. The best is 4.34."
    )
