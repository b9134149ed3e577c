"""Ways to get an exercise, and to answer it."""

from urllib.parse import parse_qsl, urlsplit

from games.engine import to_keys
from games.lessons.path import LESSONS
from games.lessons.tasks import ChoiceTask
from games.lessons.whole_game import GameTask
from games.puzzles.models import Exercise
from tests.helpers import soup
from tests.solver.plain import every_code, fitting

# After four rows only 4153 fits, and two guesses miss it.
MISSED_TWICE = "1123", "4456", "4213", "5143", "6666", "5555", "4153"


def at(url):
    return Exercise.objects.get(public_id=url.split("/")[2])


def retry(visitor, number=5):
    game = visitor.play(*MISSED_TWICE, secret="4153")
    return at(visitor.post(f"{game.get_absolute_url()}retry/", {"number": number}).url)


def puzzle(visitor, **fields):
    return at(visitor.post("/puzzles/", fields).url)


def answer(visitor, exercise, code):
    return visitor.post(exercise.get_absolute_url(), {"code": code}, follow=True)


def right_code(exercise):
    """The last that fits, so that it is seldom the one which the site would show."""
    return to_keys(fitting(exercise.rules, exercise.turns)[-1])


def wrong_code(exercise):
    right = set(fitting(exercise.rules, exercise.turns))
    return to_keys(next(code for code in every_code(exercise.rules) if code not in right))


def task_at(address):
    parts = urlsplit(address)
    lesson, query = LESSONS[parts.path.split("/")[3]], dict(parse_qsl(parts.query))
    return lesson.task(int(query["task"]), int(query["seed"]))


def choose(visitor, address, *, rightly=True):
    """Answer the task at this address. Returns the page that follows."""
    if isinstance(task := task_at(address), ChoiceTask):
        answer = [choice.is_right for choice in task.choices].index(rightly)
        return visitor.post(address, {"answer": answer}, follow=True)
    if rightly and isinstance(task, GameTask):
        address = visitor.post(address, {"code": "1123"}).url
        code = task.setup.secret
    else:
        code = next(c for c in every_code(task.setup.rules) if task.judge(c).is_right == rightly)
    return visitor.post(address, {"code": to_keys(code)}, follow=True)


def next_link(page):
    return soup(page).select_one("#go-on")["href"]


def take_lesson(visitor, name, tasks=None):
    page = visitor.get(f"{LESSONS[name].url}?step=1")
    for _ in LESSONS[name].patterns[:tasks]:
        page = choose(visitor, next_link(page))
    return page
