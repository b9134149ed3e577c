"""The colors' names, to show and to read."""

from collections.abc import Iterable

from django.utils.translation import pgettext, pgettext_lazy

from games.engine import Code, Rules, Vocabulary, to_names
from games.engine.codes import name_of

from .caching import cache_by_language
from .formats import TRANSLATED

# In the order of COLORS.
_TYPED = (
    # Translators: Each "typed" message lists, with commas, the words that people type for a color.
    pgettext_lazy("typed", "red"),
    pgettext_lazy("typed", "yellow"),
    pgettext_lazy("typed", "green"),
    pgettext_lazy("typed", "blue"),
    pgettext_lazy("typed", "orange"),
    pgettext_lazy("typed", "purple"),
    pgettext_lazy("typed", "cyan"),
    pgettext_lazy("typed", "tan"),
    pgettext_lazy("typed", "magenta"),
    pgettext_lazy("typed", "silver"),
)


def color_name(peg: int) -> str:
    return name_of(peg, TRANSLATED)


def color_names(code: Code) -> str:
    return to_names(code, TRANSLATED)


def read_code(rules: Rules, text: str) -> Code:
    """Like `Rules.parse`, with the words of the request's language too."""
    return rules.parse(text, vocabulary())


@cache_by_language
def vocabulary() -> Vocabulary:
    words = [[color_name(peg), *_split(typed)] for peg, typed in enumerate(_TYPED)]
    # Translators: The words, with commas, that may stand among the colors and mean no peg.
    return Vocabulary(words, _split(pgettext("typed", "and")))


def _split(words: object) -> Iterable[str]:
    return filter(str.strip, str(words).split(","))
