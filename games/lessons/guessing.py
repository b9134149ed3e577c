"""The lessons on building a guess, and on choosing a better one."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from games.lessons.building import (
    ask_for_a_fit,
    ask_for_a_probe,
    ask_for_an_opening,
    ask_for_most_answers,
    ask_with_marks,
)
from games.lessons.lesson import Lesson
from games.lessons.patterns import Pattern
from games.lessons.whole_game import ask_for_a_game
from games.puzzles.ideas import IDEA_TITLES
from games.solver.ideas import Idea

_with_both = partial(ask_with_marks, black=True, white=True)

BUILDING = [
    Lesson(
        "fits",
        IDEA_TITLES[Idea.FITS],
        _(
            "A code fits if it would give a row just the marks that it earned. "
            "Only such a code can win, so that is what to guess next. "
            "To build one, settle its colors first, and then their places."
        ),
        gist=_("Settle the colors first, and then their places."),
        picture="123-1-1",
        example=Pattern("134 123", 4, _with_both),
        patterns=[
            Pattern("144 123", 4, partial(ask_with_marks, black=True, white=False)),
            Pattern("414 123", 5, partial(ask_with_marks, black=False, white=True)),
            Pattern("135 123", 5, _with_both),
            Pattern("1356 1234", 6, _with_both),
        ],
    ),
    Lesson(
        "all-rows",
        _("Fit several rows"),
        _(
            "Your guess must fit every row so far. "
            "Start from the row with the most marks, and keep that many of its pegs. "
            "Count what each other row now shares with you, and swap one color at a time until "
            "every count is right. Then move the pegs until the black marks are right too."
        ),
        gist=_("Only a code that fits every row can win."),
        picture="3456-1-2",
        example=Pattern("135 123 345", 5, ask_for_a_fit),
        patterns=[
            Pattern("134 123 442", 4, ask_for_a_fit),
            Pattern("1356 1123 4455", 6, ask_for_a_fit),
            Pattern("2356 1123 4455 3461", 6, ask_for_a_fit),
        ],
    ),
    Lesson(
        "whole-game",
        _("A whole game"),
        _(
            "Now play a game from the opening to the win. You make every move, "
            "and each guess after the first must fit. If it does not, you see what to change."
        ),
        gist=_("Keep guessing codes that fit, and you will get there."),
        picture="2534-4-0",
        example=Pattern("1234", 6, ask_for_a_game),
        patterns=[Pattern("1234", 6, ask_for_a_game)],
    ),
]

CHOOSING = [
    Lesson(
        "opening",
        _("The opening"),
        _(
            "A guess is a question, and its marks are the answer. "
            "The more different answers it can get, the fewer codes each answer leaves."
        ),
        gist=_("A good opening can get many different answers."),
        picture="1123-0-2",
        example=Pattern("1234", 6, ask_for_an_opening),
        patterns=[Pattern("123", 6, ask_for_an_opening), Pattern("1234", 6, ask_for_an_opening)],
    ),
    Lesson(
        "good-guess",
        _("Count the answers"),
        _(
            "Of two codes that fit, the one that can get more different answers is usually the "
            "better guess. To count them, mark your guess against each code that is left. "
            "That is easiest when only a few are."
        ),
        gist=_("More different answers usually make a better guess."),
        picture="4344-2-1",
        example=Pattern("434 213 112", 4, ask_for_most_answers),
        patterns=[
            Pattern("113 422 322", 4, ask_for_most_answers),
            Pattern("2314 4142 4423", 4, ask_for_most_answers),
            Pattern("2252 2351 2363 6234", 6, ask_for_most_answers),
            Pattern("3335 3532 4513 3663", 6, ask_for_most_answers),
        ],
    ),
    Lesson(
        "probe",
        _("A guess that cannot win"),
        _(
            "Sometimes the codes that fit are so alike that none of them tells the others apart. "
            "Then a guess that does not fit can be the best one: its answer names the code."
        ),
        gist=_("A guess that cannot win can still name the code."),
        picture="3452-0-1",
        example=Pattern("1314 1324 3412", 4, ask_for_a_probe),
        patterns=[
            Pattern("1314 1324 3412", 4, ask_for_a_probe),
            Pattern("1252 1452 5214", 5, ask_for_a_probe),
            Pattern("5612 4612 5423", 6, ask_for_a_probe),
        ],
    ),
]
