"""A walk through every page of the site, in the states that have words of their own."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from games.lessons.path import PATH
from games.players.models import Player
from games.solver import Fault
from tests.classes.teacher import Teacher
from tests.gatherings.host import Host
from tests.helpers import HTMX, Visitor, game_at, soup
from tests.lessons.helpers import (
    MISSED_TWICE,
    answer,
    choose,
    puzzle,
    retry,
    right_code,
    wrong_code,
)

NAMES = "Ada", "Bob"


def speaker(language):
    return Visitor(Client(headers={"Accept-Language": language}))


def tour(language):
    """Yield each answer with the visitor who got it. A page is still in that state meanwhile."""
    ada, bob = speaker(language), speaker(language)
    parts = _newcomer, _solo, _training, _daily, _challenge, _match, _gathering, _class, _account
    for part in parts:
        for visitor, step in part(ada, bob):
            yield visitor, visitor.get(step, follow=True) if isinstance(step, str) else step


def _newcomer(ada, bob):
    for page in ("", "how-to-play/", "learn/", "friends/", "daily/", "join/", "nowhere/"):
        yield ada, f"/{page}"
    for page in ("record", "signup", "login", "password_reset", "reset/a/b"):
        yield ada, f"/accounts/{page}/"
    yield ada, "/join/?code=222222"
    yield ada, ada.log_in("Ada", "1")
    yield ada, ada.sign_up("?", password1="1", password2="1", email="1")
    yield ada, ada.post("/games/", {"pegs": 99})
    yield ada, ada.post("/games/", {"pegs": 8, "colors": 10, "devious": "yes"})
    ada.sign_up("Ada")


def _solo(ada, bob):
    game = bob.play("1123", "4456", secret="4153")
    yield bob, game.get_absolute_url()
    for code in ("12", "12345", "1239", "?!", "1" * 300, "1123"):
        yield bob, bob.guess(game, code)
    steps = [{"step": "next"}] * 6 + [{"step": "clue", "code": code} for code in ("4153", "1111")]
    steps += [{"step": "clue", "notes": notes} for notes in ("4.4.4.4", "3...")]
    for asked in [*steps, {"step": "build.2"}, {"step": "build.3"}, {}]:
        yield bob, bob.post(f"{game.get_absolute_url()}hint/", asked, headers=HTMX)
    yield bob, bob.give_up(game, htmx=True)
    yield bob, bob.guess(game, "1111")
    hard = bob.play("1234", secret="1256", hard="yes", repeats="no")
    yield bob, bob.guess(hard, "3456")
    yield bob, bob.guess(hard, "1111")
    yield bob, game_at(bob.post("/games/", {"devious": "yes"}).url).get_absolute_url()
    for game in (
        ada.play(*MISSED_TWICE, secret="4153"),
        ada.play("1122", "3344", rounds=2),
        ada.play("1256", "1234", preset="bulls-and-cows"),
    ):
        yield ada, game.get_absolute_url()
        yield ada, f"{game.get_absolute_url()}review/"
    yield bob, bob.play("1122", guided="yes").get_absolute_url()
    bob.solve(game := bob.hand_over(guided="yes"))
    yield bob, game.get_absolute_url()
    for page in ("assistant/", "analysis/"):
        yield bob, f"/{page}"
    yield bob, bob.post(f"{game.get_absolute_url()}share/")
    yield bob, ada.post(f"{ada.play('1122', '1234').get_absolute_url()}share/").url
    rows = "turn=1123-2-0&turn=4456-2-0"
    for asked in ("guess=1111&secret=4153", "show=best", "show=share", "step=1", "rows=1"):
        yield bob, f"/analysis/?{rows}&{asked}"
    yield bob, f"/assistant/?{rows}&secret=1111&rounds=2"
    yield bob, f"/learn/puzzle/?{rows}&turn=4213-2-1&turn=5143-2-2"
    yield bob, game.match.get_absolute_url()
    yield ada, (game := ada.set_for_computer()).get_absolute_url()
    ada.post(f"{game.get_absolute_url()}computer-guesses/", {"skip": "yes"})
    ada.post(f"{game.match.get_absolute_url()}resign/")
    yield ada, game.match.get_absolute_url()


def _training(ada, bob):
    for exercise in (retry(ada), puzzle(ada)):
        yield ada, exercise.get_absolute_url()
        yield ada, answer(ada, exercise, wrong_code(exercise))
    for fields in ({"help": 1}, {"help": 2}, {"help": 3}, {"give_up": "yes"}):
        yield ada, ada.post(exercise.get_absolute_url(), fields).url
    yield ada, f"{exercise.get_absolute_url()}?step=2"
    yield ada, "/puzzles/"
    for _ in range(2):
        answer(ada, on_idea := puzzle(ada, idea="count"), wrong_code(on_idea))
        yield ada, answer(ada, on_idea, right_code(on_idea))
    for lesson in PATH:
        yield ada, lesson.url
        yield ada, f"{lesson.url}?step=9"
        # The last task then leads to the lesson's end.
        progress = Player.objects.get(user__username="Ada").lessons
        progress.create(lesson=lesson.name, tasks_done=len(lesson.patterns) - 1)
        for number in {1, len(lesson.patterns)}:
            task = f"{lesson.url}?task={number}&seed=1"
            yield ada, task
            yield ada, choose(ada, task, rightly=False)
            yield ada, choose(ada, task)
    yield ada, "/learn/"
    for fault in Fault:
        yield ada, f"/learn/drills/{fault}/?seed=1"
        yield ada, f"/learn/drills/{fault}/?seed=1&guess=1112"


def _daily(ada, bob):
    for day in ("", timezone.now().date() - timedelta(days=3)):
        game = ada.daily(str(day))
        ada.solve(game, 2)
        yield ada, game.get_absolute_url()
    yield ada, "/daily/"
    yield bob, ada.post(f"{game.get_absolute_url()}share/").url


def _challenge(ada, bob):
    yield ada, "/challenges/"
    link = ada.challenge()
    yield bob, link
    bob.solve(game := game_at(bob.post(f"{link}accept/", {"name": "Bob"}).url), 2)
    yield bob, game.get_absolute_url()
    yield bob, f"{link}results/"
    yield ada, link


def _match(ada, bob):
    yield ada, "/matches/"
    match = ada.offer_match()
    yield ada, match
    yield bob, match
    bob.post(f"{match}accept/")
    yield ada, match
    yield bob, match
    game = game_at(ada.set_code(match, 1).url)
    yield ada, game.get_absolute_url()
    yield bob, game.get_absolute_url()
    yield bob, "/friends/"
    bob.solve(game, 2)
    yield bob, game.get_absolute_url()
    bob.post(f"{match}resign/")
    bob.post(f"{match}rematch/")
    yield ada, match


def _gathering(ada, bob):
    yield ada, "/host/"
    host = Host(ada, title="7")
    yield ada, f"{host.link}screen/"
    yield ada, "/"
    yield bob, host.link
    slow = host.seat()
    yield bob, host.device(host.seat("Bob", bob))
    host.do("next", random="yes")
    game, other = host.game_of(bob), host.game_of(slow)
    for _ in range(2):
        slow.guess(other, "1122" if other.secret != "1122" else "3344")
    bob.solve(game, 2)
    yield bob, game.get_absolute_url()
    new = Visitor(Client(**bob.client.defaults))
    yield new, new.post(f"{host.link}accept/", {"name": "Bob"})
    yield host.ask_for_seat("Bob", new), host.link
    yield ada, f"{host.link}screen/"
    host.do("reveal")
    for page in ("screen/", "players/", "mistake/", f"boards/{game.public_id}/"):
        yield ada, host.link + page
    host.do("puzzle", turn=["1123-2-0", "4456-2-0"])
    yield ada, f"{host.link}screen/"
    yield bob, f"{host.link}seat/"
    yield bob, host.answer(bob, "1111")
    host.do("reveal")
    yield bob, f"{host.link}seat/"
    for shown in ({}, {"answer": "1111"}, {"step": 1}):
        yield ada, host.do("screen/show", **shown).url
    host.do("end")
    yield ada, f"{host.link}screen/"
    yield ada, (sheet := ada.get("/learn/sheet/?count=2").url)
    yield ada, sheet.replace("/sheet/", "/key/")


def _class(ada, bob):
    pupil = Visitor(Client(**bob.client.defaults))
    yield pupil, "/classes/"
    yield ada, ada.post("/classes/", {"name": "7", "pupils": "1,2,3\nx,y,z"})
    teacher = Teacher(ada, "Bob", name="7")
    yield ada, teacher.link
    yield pupil, teacher.class_link().removeprefix("http://testserver")
    yield pupil, pupil.post("/join/", {"code": "222222222"})
    yield ada, teacher.do("work")
    teacher.do("work", lessons=["marks"], puzzles=2, topic="count", has_code="on")
    teacher.do("settings", name="7", has_daily_table="on")
    teacher.sign_in("Bob", pupil).solve(pupil.daily())
    for seed in range(3):
        choose(pupil, f"{PATH[0].url}?task=1&seed={seed}", rightly=False)
    for page in ("/", teacher.link, f"{teacher.link}daily/", "/classes/what-is-stored/"):
        yield pupil, page
    for page in ("", "pupils/", "cards/", "delete/"):
        yield ada, teacher.link + page
    yield ada, soup(teacher.page()).select_one("#grid td a")["href"]
    yield ada, "/classes/"
    yield ada, f"{teacher.play_together().link}screen/"
    yield pupil, "/learn/"


def _account(ada, bob):
    for page in ("record/", "", "password_change/", "email/", "delete/"):
        yield ada, f"/accounts/{page}"
    yield ada, ada.post("/accounts/token/")
    yield ada, ada.post("/accounts/password_change/", {"old_password": "1"})
    yield bob, bob.sign_up("Ada", password1="password", password2="password")
