"""The path of lessons, in three chapters."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.lessons.guessing import BUILDING, CHOOSING
from games.lessons.lesson import Lesson
from games.lessons.reading import FIRST_READING, MORE_READING
from games.solver import Fault
from games.solver.ideas import IDEA_OF, Idea
from games.solver.reasons.findings import Technique


class Chapter(NamedTuple):
    title: StrOrPromise
    promise: StrOrPromise
    """What it gives a player. A test checks its figures."""
    lessons: Sequence[Lesson]
    game: StrOrPromise
    """The label of the game that ends it."""
    preset: str
    more: Sequence[Lesson] = ()
    """Lessons that can wait until a puzzle or a hint needs them."""


CHAPTERS = [
    Chapter(
        _("Read the marks"),
        _("A few minutes, and you are ready for your first game."),
        FIRST_READING,
        _("Play a small game"),
        "junior",
        more=MORE_READING,
    ),
    Chapter(
        _("Build a guess"),
        _("With this method you win every Classic game, in 4.6 guesses on average."),
        BUILDING,
        _("Play a real game"),
        "classic",
    ),
    Chapter(
        _("Choose a better one"),
        _("Count the answers for every guess, and you need 4.4. Perfect play takes 4.34."),
        CHOOSING,
        _("Play a real game"),
        "classic",
    ),
]
MAIN_PATH = [lesson for chapter in CHAPTERS for lesson in chapter.lessons]
PATH = [lesson for chapter in CHAPTERS for lesson in (*chapter.lessons, *chapter.more)]
LESSONS = {lesson.name: lesson for lesson in PATH}

_FAULTS = {
    Fault.OPENING: "opening",
    Fault.MISSED_CODE: "all-rows",
    Fault.RULED_OUT: "fits",
    Fault.WEAK_SPLIT: "good-guess",
}


def lesson_on(topic: Idea | Technique | Fault) -> Lesson:
    if isinstance(topic, Fault):
        return LESSONS[_FAULTS[topic]]
    return LESSONS[IDEA_OF[topic] if isinstance(topic, Technique) else topic]


def idea_of(lesson: Lesson) -> Idea | None:
    """The idea of the puzzles that practice it, if any do."""
    if lesson in BUILDING:
        return Idea.FITS
    return next((idea for idea in Idea if idea == lesson.name), None)


def lesson_after(lesson: Lesson) -> Lesson | None:
    """The lessons that can wait lead only to each other."""
    path = MAIN_PATH if lesson in MAIN_PATH else MORE_READING
    return next(iter(path[path.index(lesson) + 1 :]), None)


def chapter_ended_by(lesson: Lesson) -> Chapter | None:
    return next((chapter for chapter in CHAPTERS if chapter.lessons[-1] is lesson), None)
