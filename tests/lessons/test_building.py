"""The lessons in which a row is built, their figures, and the drills, against plain scans."""

import random
import re
from collections import defaultdict

import pytest

from games.engine import Rules, from_keys, score, to_keys
from games.lessons.drills import DRILLS
from games.lessons.guessing import BUILDING, CHOOSING
from games.lessons.models import LessonProgress
from games.lessons.path import CHAPTERS, LESSONS
from games.players.models import Player
from games.solver import Fault, best_guess
from tests.coach.helpers import caught_up, review_of
from tests.helpers import link, soup, text
from tests.lessons.helpers import choose, next_link, task_at
from tests.solver.plain import every_code, fitting, parts, replies, total_after, total_guesses

CLASSIC = Rules()


def tasks_of(name, seeds=6):
    lesson = LESSONS[name]
    numbers = range(1, len(lesson.patterns) + 1)
    return [lesson.worked_example(), *(lesson.task(n, s) for n in numbers for s in range(seeds))]


def right_rows(task):
    return [code for code in every_code(task.setup.rules) if task.judge(code).is_right]


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["fits", "all-rows"])
def test_just_the_codes_that_fit_are_right(name):
    for task in tasks_of(name, seeds=2):
        assert right_rows(task) == fitting(task.setup.rules, task.setup.turns)


def test_the_tasks_grow_from_one_row_to_three():
    rows = [
        len(task.setup.turns) for name in ("fits", "all-rows") for task in tasks_of(name, 1)[1:]
    ]
    assert rows == [1, 1, 1, 1, 2, 2, 3]


def test_the_code_with_the_most_answers_is_right_and_takes_no_more_guesses_than_another():
    for task in tasks_of("good-guess"):
        codes = tuple(fitting(task.setup.rules, task.setup.turns))
        most = max(replies(codes, code) for code in codes)
        right = [code for code in codes if task.judge(code).is_right]
        assert right == [code for code in codes if replies(codes, code) == most] != [*codes]
        totals = {code: total_after(task.setup.rules, codes, code) for code in codes}
        assert all(
            totals[code] <= totals[other] for code in right for other in codes if other not in right
        )


def test_a_probe_takes_fewer_guesses_than_every_code_that_fits():
    for task in tasks_of("probe", seeds=3):
        rules, codes = task.setup.rules, tuple(fitting(task.setup.rules, task.setup.turns))
        right = right_rows(task)
        assert right == [
            guess for guess in every_code(rules) if replies(codes, guess) == len(codes)
        ]
        best_that_fits = min(total_after(rules, codes, code) for code in codes)
        assert total_after(rules, codes, right[0]) < best_that_fits


def test_the_opening_shows_why_1123_beats_1111(guest):
    cards = soup(guest.get(LESSONS["opening"].url)).select(".tried")
    for card, keys in zip(cards, ["1111", "1123"], strict=True):
        left = [1, *map(len, parts(every_code(CLASSIC), from_keys(keys)).values())]
        assert card.h2.text.split()[0] == keys
        assert f"{len(left)} different answers" in card.h2.text
        assert [int(each.text) for each in card.select(".answers li")] == sorted(left, reverse=True)
    task = "/learn/lessons/opening/?task=2&seed=1"
    assert guest.post(task, {"code": "1122"}).status_code == 422
    assert "1123 Best 4.34 14" in text(guest.post(task, {"code": "4456"}, follow=True)).replace(
        "1 1 2 3", "1123"
    )


def test_the_best_opening_is_a_right_answer():
    for task in tasks_of("opening", seeds=1):
        assert task.judge(best_guess(task.setup.rules, ())).is_right


def by_the_second_chapter(codes, rng):
    """Open with three colors. Then settle the colors, as many as possible, and the places."""
    if len(codes) == len(every_code(CLASSIC)):
        return rng.choice([code for code in codes if len(set(code)) == 3])
    by_colors = defaultdict(list)
    for code in codes:
        by_colors[tuple(sorted(code))].append(code)
    most = max(len(set(colors)) for colors in by_colors)
    return rng.choice(by_colors[rng.choice([c for c in by_colors if len(set(c)) == most])])


def by_the_third_chapter(codes, rng):
    """Open with 1123, and then play a code that fits and can get the most answers."""
    if len(codes) == len(every_code(CLASSIC)):
        return from_keys("1123")
    return max(rng.sample(codes, len(codes)), key=lambda code: replies(codes, code))


@pytest.mark.parametrize(
    ("chapter", "method", "limit"),
    [(1, by_the_second_chapter, 4.7), (2, by_the_third_chapter, 4.45)],
)
def test_a_player_who_follows_a_chapter_gets_what_it_promises(chapter, method, limit):
    rng, left = random.Random(0), {(): every_code(CLASSIC)}

    def next_guess(turns):
        assert len(turns) < CLASSIC.rounds
        if turns:
            left[turns] = [
                c for c in left[turns[:-1]] if score(c, turns[-1].guess) == turns[-1].feedback
            ]
        return method(left[turns], rng)

    mean = total_guesses(next_guess, left[()]) / len(left[()])
    promised, *perfect = re.findall(r"\d\.\d+", str(CHAPTERS[chapter].promise))
    assert mean <= limit
    assert f"{mean:.1f}" == promised
    assert perfect in ([], [f"{5625 / 1296:.2f}"])


def test_no_other_words_of_a_lesson_quote_a_figure():
    assert not any(re.search(r"\d", str(lesson.idea)) for lesson in LESSONS.values())


def test_a_try_shows_which_rows_agree_and_what_to_change(guest):
    address = "/learn/lessons/all-rows/?task=3&seed=1"
    turns = task_at(address).setup.turns
    page = guest.post(address, {"code": "1234"})
    wrong = [to_keys(guess) for guess, marks in turns if score(from_keys("1234"), guess) != marks]
    assert page.status_code == 422
    assert [row["data-code"] for row in soup(page).select(".row.wrong")] == wrong
    assert text(page, "#feedback h2") == "Row 1 agrees. Rows 2 and 3 do not agree."
    assert "Change a color: take fewer pegs from row 2." in text(page, "#feedback")
    assert soup(page).select_one("#code")["value"] == "1234"
    assert not Player.objects.exists()


def test_show_me_how_ends_with_a_right_answer(guest):
    address = "/learn/lessons/all-rows/?task=2&seed=3"
    assert (
        text(guest.get(link(guest.get(address), "Show me how")), "h2") == "First settle the colors."
    )
    last = guest.get(f"{address}&step=9")
    code = soup(last).select_one("#answer .code").text
    assert "That fits every row." in text(guest.post(next_link(last), {"code": code}, follow=True))


@pytest.mark.parametrize("lesson", BUILDING + CHOOSING, ids=lambda lesson: lesson.name)
@pytest.mark.parametrize("code", ["", "12", "9999", "?" * 300])
def test_what_is_no_code_is_refused_with_its_cause(guest, lesson, code):
    page = guest.post(f"{lesson.url}?task=1&seed=1", {"code": code})
    assert page.status_code == 422
    assert text(page, "#notice")


def test_a_whole_game_takes_only_guesses_that_fit(guest):
    address = "/learn/lessons/whole-game/?task=1&seed=5"
    secret, turns = task_at(address).setup.secret, []
    assert "Use just three colors." in text(guest.post(address, {"code": "1122"}))
    guess = from_keys("1123")
    while guess != secret:
        address = guest.post(address, {"code": to_keys(guess)}).url
        turns.append((guess, score(secret, guess)))
        assert guest.post(address, {"code": to_keys(guess)}).status_code == 422
        assert len(soup(guest.get(address)).select("[data-code]")) == len(turns)
        assert not LessonProgress.objects.exists()
        guess = fitting(CLASSIC, turns)[0]
    page = guest.post(address, {"code": to_keys(secret)}, follow=True)
    assert f"You broke the code in {len(turns) + 1} guesses." in text(page)
    assert LessonProgress.objects.get().tasks_done == 1


@pytest.mark.parametrize(("played", "rows"), [("1123.1123.1123", 1), ("1111", 0), ("x.1123", 0)])
def test_a_mangled_game_keeps_the_rows_that_make_sense(guest, played, rows):
    page = guest.get(f"/learn/lessons/whole-game/?task=1&seed=5&played={played}")
    assert len(soup(page).select("[data-code]")) == rows


def test_looking_at_a_right_answer_finishes_nothing(guest):
    page = choose(guest, "/learn/lessons/fits/?task=1&seed=1")
    LessonProgress.objects.all().delete()
    assert "Right" in text(guest.get(page.redirect_chain[-1][0]))
    assert not LessonProgress.objects.exists()


@pytest.mark.parametrize("fault", Fault)
def test_a_drill_has_a_position_that_suits_its_fault(fault):
    for seed in range(8):
        rules, _, turns = DRILLS[fault].position(seed)
        assert len(fitting(rules, turns)) in DRILLS[fault].codes
        assert all(marks.black < rules.pegs for _, marks in turns)


def test_the_review_and_the_record_lead_to_a_drill_on_the_players_own_fault(guest):
    game = guest.play("1123", "1133", "4153", secret="4153")
    drill = link(review_of(guest, game), "Practice this")
    assert drill == link(caught_up(guest), "Practice this")
    page = guest.get(address := guest.get(drill).url)
    assert soup(page).select("#palette")
    # Any other guess can be a good one in some position, but a repeated row tells nothing.
    repeated = soup(page).select_one("[data-code]")["data-code"]
    graded = guest.get(f"{address}&code={repeated}", follow=True)
    assert text(graded, "#grade h2") == "Costly"
    assert next_link(graded).startswith(f"{drill}?seed=")
    assert guest.get(f"{address}&code=11").status_code == 422
    assert guest.get("/learn/drills/luck/").status_code == 404


@pytest.mark.parametrize("fault", [Fault.RULED_OUT, Fault.MISSED_CODE])
@pytest.mark.parametrize("seed", [2, 16, 28])
def test_a_drill_that_asks_for_a_fit_grades_no_near_miss(guest, fault, seed):
    rules, secret, turns = DRILLS[fault].position(seed)
    codes = fitting(rules, turns)
    for color in range(rules.colors):
        guess = (color, *secret[1:])
        page = guest.get(f"/learn/drills/{fault}/?seed={seed}&guess={to_keys(guess)}")
        assert bool(soup(page).select("#grade h2 .badge")) == (guess in codes)
        assert bool(soup(page).select("#grade .misfit")) == (guess not in codes)
