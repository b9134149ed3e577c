"""Sentences for a board of plain digits: "two 7s" for "two red pegs", and "digit" for "color"."""

import re
from gettext import NullTranslations

from django.utils import translation

from .palettes import DIGITS, active_palette


def gettext(message: str) -> str:
    if _is_reworded(message):
        return translation.pgettext("with digits", reworded(message))
    return translation.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    if _is_reworded(singular):
        return translation.npgettext("with digits", reworded(singular), reworded(plural), count)
    return translation.ngettext(singular, plural, count)


def reworded(message: str) -> str:
    """A placeholder keeps its name."""
    return re.sub(r"(?<!\()color", "digit", message.replace("%(color)s peg", "%(color)s"))


def _is_reworded(message: str) -> bool:
    return active_palette() == DIGITS and reworded(message) in REWORDED


# The message extractor finds the reworded sentences here, and a test checks that none is missing.
# One that reads the same in English is listed too, since other languages have to change it.
_english = NullTranslations()
REWORDED = {
    _english.pgettext("with digits", "There is no %(colors)s."),
    _english.pgettext("with digits", "The code has %(colors)s."),
    _english.pgettext("with digits", "“%(word)s” is not a digit. This game has %(colors)s."),
    _english.pgettext(
        "with digits", "%(color)s is not in this game: its digits run from %(first)s to %(last)s."
    ),
    _english.pgettext(
        "with digits", "%(color)s repeats, and this game allows each digit only once."
    ),
    _english.npgettext("with digits", "%(count)s digit", "%(count)s digits", 1),
    _english.npgettext(
        "with digits",
        "That leaves one peg for a digit that is in neither row, and only one such digit is left.",
        "That leaves %(count)s pegs for digits that are in neither row, and just that many are "
        "left.",
        1,
    ),
    _english.pgettext("with digits", "None of the digits of row %(row)s would be in the code."),
    _english.pgettext(
        "with digits", "Too few digits outside row %(row)s would be left to fill the code."
    ),
    _english.pgettext("with digits", "But then no digit is left for place %(number)s."),
    _english.pgettext("with digits", "But then too few places are left for %(color)s."),
    _english.pgettext("with digits", "No other digit is left for place %(number)s."),
    _english.pgettext("with digits", "No place is left for %(color)s."),
    _english.pgettext("with digits", "Only in %(places)s can there be %(color)s."),
    _english.pgettext(
        "with digits", "The code needs %(pegs)s, and no other place is left for that digit."
    ),
    _english.pgettext("with digits", "In this game, no digit is in the code twice."),
    _english.pgettext(
        "with digits", "The code has %(pegs)s, which leaves no room for more %(color)s."
    ),
    _english.pgettext("with digits", "Only %(color)s is left to fill the code."),
    _english.npgettext(
        "with digits",
        "The other digits can fill only one place, so the rest must be %(color)s.",
        "The other digits can fill only %(count)s places, so the rest must be %(color)s.",
        1,
    ),
    _english.pgettext(
        "with digits", "It is all %(color)s, so it got one mark for each %(color)s in the code."
    ),
    _english.pgettext(
        "with digits",
        "Its other digits are not in the code, so it got one mark for each %(color)s in the code.",
    ),
    _english.pgettext(
        "with digits",
        "Its other digits account for %(others)s, and it got one more for each %(color)s in the"
        " code.",
    ),
    _english.pgettext(
        "with digits", "Row %(row)s earned no white marks, and has %(color)s wrongly in %(places)s."
    ),
    _english.pgettext(
        "with digits",
        "With %(color)s anywhere else in the code, the row would have earned a white mark.",
    ),
    _english.pgettext(
        "with digits",
        "With %(color)s in place %(numbers)s of the code, the row would have earned a white mark.",
    ),
    _english.pgettext(
        "with digits", "The code has %(color)s, so that digit earned row %(row)s a mark."
    ),
    _english.pgettext(
        "with digits",
        "Its other digits account for %(others)s, so with %(pegs)s in the code it would have "
        "earned more.",
    ),
    _english.pgettext("with digits", "Only %(color)s is left to earn any."),
    _english.pgettext(
        "with digits",
        "No peg of the code can earn a mark in both, so these marks leave no peg for a digit "
        "outside these rows.",
    ),
    _english.pgettext(
        "with digits",
        "Only %(pegs)s can, so the other marks need all the other pegs, and none of them can be "
        "%(colors)s.",
    ),
    _english.pgettext(
        "with digits",
        "To give that row %(marks)s, every other peg of the code must have one of the row’s "
        "digits.",
    ),
    _english.pgettext("with digits", "Without %(color)s, it could earn only %(marks)s."),
    _english.pgettext("with digits", "So every peg of the code has a digit from that row."),
    _english.npgettext(
        "with digits",
        "Row %(row)s earned %(marks)s, so the code has one digit that is not in that row.",
        "Row %(row)s earned %(marks)s, so the code has %(count)s digits that are not in that row.",
        1,
    ),
    _english.npgettext("with digits", "one %(color)s", "%(count)s %(color)ss", 1),
    _english.pgettext("with digits", "the code has at least one each of %(colors)s"),
    _english.pgettext("with digits", "there is no %(colors)s"),
    _english.pgettext("with digits", "%(color)s in %(places)s"),
    _english.pgettext("with digits", "no %(colors)s in place %(numbers)s"),
    _english.pgettext("with digits", "Suppose that place %(number)s is %(color)s."),
    _english.pgettext("with digits", "Suppose that there is no %(color)s."),
    _english.pgettext(
        "with digits",
        "Rows %(rows)s have the same digits, except that row %(high)s has %(added)s more, and row "
        "%(low)s has %(dropped)s more.",
    ),
    _english.pgettext(
        "with digits",
        "Row %(high)s earned %(marks)s more, which only its extra %(colors)s can explain, and "
        "only if the extra %(dropped)s of row %(low)s earned none.",
    ),
    _english.pgettext("with digits", "Only its extra %(color)s can have made that difference."),
    _english.pgettext(
        "with digits", "Row %(row)s earned %(marks)s, so the code has some %(colors)s."
    ),
    _english.pgettext(
        "with digits", "That uses up the only mark of row %(row)s, so its other digits earned none."
    ),
}
