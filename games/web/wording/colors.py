"""The colors' names, to show and to read."""

from collections.abc import Iterable

from django.utils.translation import pgettext, pgettext_lazy

from games.engine import Code, Rules, Vocabulary, to_names

from .caching import cache_by_language
from .formats import TRANSLATED
from .palettes import DIGITS, OURS, active_palette, translated_name

_TYPED = {
    # Translators: Each "typed" message lists, with commas, the words that people type for a color.
    "red": pgettext_lazy("typed", "red"),
    "yellow": pgettext_lazy("typed", "yellow"),
    "green": pgettext_lazy("typed", "green"),
    "blue": pgettext_lazy("typed", "blue"),
    "orange": pgettext_lazy("typed", "orange"),
    "purple": pgettext_lazy("typed", "purple"),
    "cyan": pgettext_lazy("typed", "cyan"),
    "tan": pgettext_lazy("typed", "tan"),
    "magenta": pgettext_lazy("typed", "magenta"),
    "silver": pgettext_lazy("typed", "silver"),
    "black": pgettext_lazy("typed", "black"),
    "white": pgettext_lazy("typed", "white"),
    "blank": pgettext_lazy("typed", "blank"),
}


def color_names(code: Code) -> str:
    return to_names(code, TRANSLATED)


def read_code(rules: Rules, text: str) -> Code:
    """Like `Rules.parse`, with the words of the request's language too."""
    return rules.parse(text, vocabulary())


@cache_by_language
def vocabulary() -> Vocabulary:
    # Digits are read as keys, on any board.
    names = OURS if active_palette() == DIGITS else active_palette()
    words = [[translated_name(name), *_split(_TYPED[name])] for name in names]
    # Translators: The words, with commas, that may stand among the colors and mean no peg.
    return Vocabulary(words, _split(pgettext("typed", "and")), names)


def _split(words: object) -> Iterable[str]:
    return filter(str.strip, str(words).split(","))
