"""Rows, marks and clues in words."""

from django.utils.translation import gettext, gettext_lazy, ngettext

from games.engine import Code, Feedback, Misfit, Turn
from games.solver import Clue

from .caching import cache_by_language
from .colors import color_name, color_names
from .formats import figure, listed, separated

_PLACES = (
    # Translators: These eight stand in "The %(place)s peg is %(color)s."
    gettext_lazy("first"),
    gettext_lazy("second"),
    gettext_lazy("third"),
    gettext_lazy("fourth"),
    gettext_lazy("fifth"),
    gettext_lazy("sixth"),
    gettext_lazy("seventh"),
    gettext_lazy("eighth"),
)


@cache_by_language
def describe_turn(number: int, turn: Turn) -> str:
    return gettext("Guess %(number)s: %(colors)s. %(marks)s.") % {
        "number": number,
        "colors": color_names(turn.guess),
        "marks": describe_marks(turn.feedback),
    }


def describe_marks(marks: Feedback) -> str:
    return separated(_counted(marks))


def describe_secret(secret: Code) -> str:
    return gettext("The code was %(colors)s.") % {"colors": color_names(secret)}


def describe_misfit(misfit: Misfit) -> str:
    number, would_earn, earned = misfit
    return gettext(
        "If that were the code, row %(number)s would have earned %(would_earn)s. "
        "It earned %(earned)s."
    ) % {"number": number, "would_earn": _earned(would_earn), "earned": _earned(earned)}


def describe_clue(clue: Clue) -> str:
    if not clue.deduction:
        fit = ngettext("%(count)s code fits.", "%(count)s codes fit.", clue.remaining)
        return fit % {"count": figure(clue.remaining)}
    color, is_there, place = clue.deduction
    if place is None and is_there:
        sentence = gettext("There is at least one %(color)s.")
    elif place is None:
        sentence = gettext("There is no %(color)s.")
    elif is_there:
        sentence = gettext("The %(place)s peg is %(color)s.")
    else:
        sentence = gettext("The %(place)s peg is not %(color)s.")
    return sentence % {"color": color_name(color), "place": _PLACES[place or 0]}


def _counted(marks: Feedback) -> list[str]:
    black, white = marks
    return [
        # Translators: This counts marks.
        ngettext("%(count)s black", "%(count)s black", black) % {"count": black},
        ngettext("%(count)s white", "%(count)s white", white) % {"count": white},
    ]


def _earned(marks: Feedback) -> str:
    given = [words for words, count in zip(_counted(marks), marks, strict=True) if count]
    # Translators: This stands for the marks in "It earned %(earned)s."
    return listed(given) if given else gettext("no marks")
