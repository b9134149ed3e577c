"""Figures and lists, as each language writes them."""

import operator
from collections.abc import Callable, Iterable

from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext
from django_stubs_ext import StrOrPromise

_fill_lazily: Callable[..., StrOrPromise] = lazy(operator.mod, str)


def figure(value: float, decimals: int = 0) -> str:
    """As in "1,296" and "4.34". Never for a coordinate, a form's value or an address."""
    return number_format(f"{value:.{decimals}f}", force_grouping=True)


def rough_figure(value: float, decimals: int = 0, *, is_sampled: bool) -> str:
    written = figure(value, decimals)
    return gettext("about %(figure)s") % {"figure": written} if is_sampled else written


def percent(value: int) -> str:
    return gettext("%(percent)s%%") % {"percent": value}


def separated(items: Iterable[object]) -> str:
    return pgettext("between the items of a list", ", ").join(map(str, items))


def listed(items: Iterable[object]) -> str:
    return _ended(items, gettext("%(others)s and %(last)s"))


def listed_with_or(items: Iterable[object]) -> str:
    return _ended(items, gettext("%(others)s or %(last)s"))


def filled(message: StrOrPromise, **values: object) -> StrOrPromise:
    """Put values into a lazy message, which is still translated only when it is shown."""
    return _fill_lazily(message, values)


def _ended(items: Iterable[object], ending: str) -> str:
    *others, last = items
    return ending % {"others": separated(others), "last": last} if others else str(last)
