"""The words of a hint, and of the analysis board's advice."""

from collections.abc import Sequence

from django.utils.translation import gettext, ngettext

from games.solver import Advice
from games.web.wording import figure, joined, listed_with_or, rough_figure


def explain_advice(advice: Advice) -> str:
    """Why the guess is a good one, when more than one code fits."""
    if advice.rows_left == 1:
        sentence = gettext("On the last row, play a code that fits. Your chance is 1 in %(codes)s.")
        return sentence % {"codes": figure(advice.remaining)}
    if advice.is_probe:
        kind = gettext("It cannot be the code, but its marks will help you find the code.")
    else:
        kind = gettext("It could be the code.")
    return joined(_claim(advice), kind, _worst_case(advice))


def explain_contradiction(suspects: Sequence[int]) -> str:
    if not suspects:
        return gettext("No code fits these marks. At least two rows must be wrong.")
    sentence = gettext("No code fits these marks. Correcting row %(numbers)s would mend that.")
    return sentence % {"numbers": listed_with_or(suspects)}


def _claim(advice: Advice) -> str:
    if advice.rows_left != 2 and advice.is_exact:
        return gettext("This is a best guess.")
    if advice.rows_left != 2:
        return gettext("This is the best guess by our estimate.")
    if advice.is_exact:
        return gettext("This is a best guess for winning in the two rows left.")
    return gettext("This is the best guess by our estimate for winning in the two rows left.")


def _worst_case(advice: Advice) -> str:
    if advice.most_left == 1:
        return gettext("After it, you will know the code.")
    return ngettext(
        "At worst, %(count)s code will be left.",
        "At worst, %(count)s codes will be left.",
        advice.most_left,
    ) % {"count": rough_figure(advice.most_left, is_sampled=advice.is_sampled)}
