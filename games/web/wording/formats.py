"""Figures and lists, as each language writes them."""

import operator
from collections.abc import Callable, Iterable

from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext
from django_stubs_ext import StrOrPromise

from games.engine.language import Language

from . import digits
from .palettes import color_name

_fill_lazily: Callable[..., StrOrPromise] = lazy(operator.mod, str)


def figure(value: float, decimals: int = 0) -> str:
    """As in "1,296" and "4.34". Never for a coordinate, a form's value or an address."""
    return number_format(f"{value:.{decimals}f}", force_grouping=True)


TRANSLATED = Language(digits.gettext, digits.ngettext, pgettext, figure, color_name)
"""Whichever language and palette are active when a sentence is made."""


def rough_figure(value: float, decimals: int = 0, *, is_sampled: bool) -> str:
    written = figure(value, decimals)
    return gettext("about %(figure)s") % {"figure": written} if is_sampled else written


def percent(value: int) -> str:
    return gettext("%(percent)s%%") % {"percent": value}


def separated(items: Iterable[object]) -> str:
    return TRANSLATED.separated(items)


def joined(*sentences: object) -> str:
    return TRANSLATED.joined(*sentences)


def listed(items: Iterable[object]) -> str:
    return TRANSLATED.listed(items)


def listed_with_or(items: Iterable[object]) -> str:
    return TRANSLATED.listed_with_or(items)


def filled(message: StrOrPromise, **values: object) -> StrOrPromise:
    """Put values into a lazy message, which is still translated only when it is shown."""
    return _fill_lazily(message, values)
