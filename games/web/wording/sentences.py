"""Rows and marks in words."""

from collections.abc import Sequence

from django.utils.translation import gettext, pgettext

from games.engine import Code, Feedback, Misfit, Turn, sentences
from games.engine.scoring import Mark

from .caching import cache_by_language
from .formats import TRANSLATED


@cache_by_language
def describe_turn(number: int, turn: Turn) -> str:
    return sentences.describe_turn(number, turn, TRANSLATED)


def describe_marks(marks: Feedback) -> str:
    return sentences.describe_marks(marks, TRANSLATED)


def describe_secret(secret: Code) -> str:
    return sentences.describe_secret(secret, TRANSLATED)


def describe_misfit(misfit: Misfit) -> str:
    return sentences.describe_misfit(misfit, TRANSLATED)


def describe_peg_marks(marks: Sequence[Mark | None] | None) -> str:
    """The marks under a row's pegs, if it has any, for a screen reader."""
    names = {
        "black": pgettext("one mark", "black"),
        "white": pgettext("one mark", "white"),
        None: pgettext("one mark", "none"),
    }
    listed = TRANSLATED.separated(names[mark] for mark in marks or ())
    return gettext("Peg by peg: %(marks)s.") % {"marks": listed} if marks else ""
