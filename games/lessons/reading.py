"""The lessons on reading the marks."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from games.lessons import deductions
from games.lessons.deductions import (
    how_many,
    where_it_is,
    which_is_here,
    which_is_in,
    which_is_not_here,
    which_is_out,
)
from games.lessons.lesson import Lesson
from games.lessons.patterns import Ask, Pattern
from games.lessons.tasks import ask_for_marks
from games.puzzles.ideas import IDEA_TITLES
from games.solver.ideas import IDEA_OF, Idea
from games.solver.reasons.findings import Technique


def _by(technique: Technique, question: deductions.Question) -> Ask:
    earlier = list(IDEA_OF)[: list(IDEA_OF).index(technique)]
    return partial(
        deductions.ask_for_a_step, question=question, technique=technique, earlier=earlier
    )


FIRST_READING = [
    Lesson(
        "marks",
        _("What the marks mean"),
        _(
            "You try to guess a code of colored pegs. Each color has its own number. "
            "A peg of your guess earns a black mark if it is in the right place, and a white mark "
            "if it belongs in another place. Each peg of the code gives only one mark, so a spare "
            "peg of the same color earns none. When every peg earns a black mark, you win."
        ),
        gist=_("Black is the right place, and white is another place."),
        picture="1315-1-1",
        example=Pattern("1234 1315", 6, ask_for_marks),
        patterns=[
            Pattern("32 13", 4, ask_for_marks),
            Pattern("124 143", 4, ask_for_marks),
            Pattern("312 523", 5, ask_for_marks),
            Pattern("1334 3363", 6, ask_for_marks),
        ],
    ),
    Lesson(
        "no-marks",
        IDEA_TITLES[Idea.NO_MARKS],
        _(
            "In a game the code is hidden, and each guess fills a row. "
            "If a row earns no marks at all, none of its colors is in the code."
        ),
        gist=_("A row with no marks rules out all its colors."),
        picture="12-0-0",
        example=Pattern("34 12", 4, _by(Technique.NO_MARKS, which_is_out)),
        patterns=[
            Pattern("41 32", 4, _by(Technique.NO_MARKS, which_is_out)),
            Pattern("332 441", 4, _by(Technique.NO_MARKS, which_is_out)),
            Pattern("122 453", 5, _by(Technique.NO_MARKS, which_is_out)),
            Pattern("6553 1124", 6, _by(Technique.NO_MARKS, which_is_out)),
        ],
    ),
    Lesson(
        "no-blacks",
        IDEA_TITLES[Idea.NO_BLACKS],
        _(
            "If a row earns no black marks, none of its pegs is in the right place. "
            "Places are counted from the left."
        ),
        gist=_("With no black marks, every peg of the row is out of place."),
        picture="12-0-1",
        example=Pattern("23 12", 3, _by(Technique.NO_BLACKS, which_is_not_here)),
        patterns=[
            Pattern("21 32", 3, _by(Technique.NO_BLACKS, which_is_not_here)),
            Pattern("423 212", 4, _by(Technique.NO_BLACKS, which_is_not_here)),
            Pattern("535 341", 5, _by(Technique.NO_BLACKS, which_is_not_here)),
            Pattern("6435 5213", 6, _by(Technique.NO_BLACKS, which_is_not_here)),
        ],
    ),
]

MORE_READING = [
    Lesson(
        "count",
        IDEA_TITLES[Idea.COUNT],
        _(
            "A color can be in the code more than once. Guess all red, and you get one mark for "
            "each red peg in the code. You can also count a color if you know what the row’s "
            "other pegs earned."
        ),
        gist=_("The marks can count the pegs of one color."),
        picture="111-2-0",
        example=Pattern("131 111", 3, _by(Technique.COUNT, how_many)),
        patterns=[
            Pattern("131 333", 3, _by(Technique.COUNT, how_many)),
            Pattern("3224 2222", 4, _by(Technique.COUNT, how_many)),
            Pattern("423 111 441", 4, _by(Technique.COUNT, how_many)),
            Pattern("5623 1111 1551", 6, _by(Technique.COUNT, how_many)),
        ],
    ),
    Lesson(
        "last-left",
        IDEA_TITLES[Idea.LAST_LEFT],
        _(
            "Rule out all that you can. If only one place is left for a color, it goes there. "
            "If only one peg is left to earn a mark, it earned it."
        ),
        gist=_("When all else is ruled out, what is left must be true."),
        picture="13-0-1",
        example=Pattern("21 11 13", 3, _by(Technique.LAST_LEFT, where_it_is)),
        patterns=[
            Pattern("32 33 13", 3, _by(Technique.LAST_LEFT, where_it_is)),
            Pattern("134 222 212", 4, _by(Technique.ONLY_THESE, which_is_in)),
            Pattern("113 444 414", 4, _by(Technique.ONLY_THESE, which_is_here)),
            Pattern("2453 3333 3331", 6, _by(Technique.LAST_LEFT, where_it_is)),
        ],
    ),
    Lesson(
        "used-up",
        IDEA_TITLES[Idea.USED_UP],
        _(
            "Once you know which pegs earned a row’s marks, the marks are used up. "
            "The row’s other pegs earned none."
        ),
        gist=_("Once the marks are used up, the other pegs earned none."),
        picture="123-1-0",
        example=Pattern("144 111 123", 4, _by(Technique.USED_UP, which_is_out)),
        patterns=[
            Pattern("133 111 124", 4, _by(Technique.USED_UP, which_is_out)),
            Pattern("145 111 123", 5, _by(Technique.USED_UP, which_is_out)),
            Pattern("132 111 411 114", 4, _by(Technique.USED_UP, which_is_not_here)),
            Pattern("1556 1111 1234", 6, _by(Technique.USED_UP, which_is_out)),
        ],
    ),
    Lesson(
        "no-whites",
        IDEA_TITLES[Idea.NO_WHITES],
        _(
            "If a row earns no white marks, each of its pegs is in the right place or earned "
            "nothing. So if one of its colors is in the code, a peg of that color is in the right "
            "place."
        ),
        gist=_("With no white marks, a peg is in its place or earns nothing."),
        picture="123-2-0",
        example=Pattern("124 111 123", 4, _by(Technique.NO_WHITES, which_is_here)),
        patterns=[
            Pattern("134 111 132", 4, _by(Technique.NO_WHITES, which_is_here)),
            Pattern("143 111 123", 4, _by(Technique.NO_WHITES, which_is_here)),
            Pattern("134 111 135", 5, _by(Technique.NO_WHITES, which_is_here)),
            Pattern("1456 1111 1423", 6, _by(Technique.NO_WHITES, which_is_here)),
        ],
    ),
    Lesson(
        "compare",
        IDEA_TITLES[Idea.COMPARE],
        _(
            "When two rows are nearly the same, "
            "any change in their marks comes from the pegs that changed."
        ),
        gist=_("A change in the marks comes from the pegs that changed."),
        picture="124-2-0",
        example=Pattern("144 123 124", 4, _by(Technique.COMPARE, which_is_here)),
        patterns=[
            Pattern("232 233 243", 4, _by(Technique.COMPARE, which_is_here)),
            Pattern("145 122 152", 5, _by(Technique.COMPARE, which_is_not_here)),
            Pattern("341 125 123", 5, _by(Technique.COMPARE, which_is_out)),
            Pattern("6552 6363 6353", 6, _by(Technique.COMPARE, which_is_here)),
        ],
    ),
    Lesson(
        "suppose",
        IDEA_TITLES[Idea.SUPPOSE],
        _(
            "When you are stuck, suppose that something is true, and see what follows. "
            "If it leads to something that cannot be, it was false."
        ),
        gist=_("What leads to something impossible is false."),
        picture="43-1-0",
        example=Pattern("41 21 43", 4, _by(Technique.SUPPOSE, which_is_not_here)),
        patterns=[
            Pattern("42 41 23", 4, _by(Technique.SUPPOSE, which_is_not_here)),
            Pattern("412 414 342", 4, _by(Technique.SUPPOSE, which_is_not_here)),
            Pattern("141 211 341", 4, _by(Technique.SUPPOSE, which_is_not_here)),
            Pattern("1616 1245 1663", 6, _by(Technique.SUPPOSE, which_is_not_here)),
        ],
    ),
]
