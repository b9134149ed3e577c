"""What the game's sentences need of a language. Each sentence is written once, in English."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from gettext import NullTranslations


@dataclass(frozen=True)
class Language:
    """The first three are named as in gettext, so that its tools find the messages."""

    gettext: Callable[[str], str]
    ngettext: Callable[[str, str, int], str]
    pgettext: Callable[[str, str], str]
    figure: Callable[[int], str]
    color_name: Callable[[int], str] | None = None
    """For an interface whose pegs may have other colors than ours."""

    def separated(self, items: Iterable[object]) -> str:
        return self.pgettext("between the items of a list", ", ").join(map(str, items))

    def listed(self, items: Iterable[object]) -> str:
        of_digits = self.pgettext("digits", "%(others)s and %(last)s")
        return self._ended(items, self.gettext("%(others)s and %(last)s"), of_digits)

    def listed_with_or(self, items: Iterable[object]) -> str:
        of_digits = self.pgettext("digits", "%(others)s or %(last)s")
        return self._ended(items, self.gettext("%(others)s or %(last)s"), of_digits)

    def joined(self, *sentences: object) -> str:
        """Chinese has no space between sentences. Empty ones are left out."""
        pair = self.pgettext("two sentences", "%(first)s %(second)s")
        said = [words for words in map(str, sentences) if words] or [""]
        return reduce(lambda first, second: pair % {"first": first, "second": second}, said)

    def _ended(self, items: Iterable[object], of_words: str, of_digits: str) -> str:
        """Chinese has spaces around digits, and none around words."""
        *others, last = items
        ending = of_digits if isinstance(last, int) else of_words
        return ending % {"others": self.separated(others), "last": last} if others else str(last)


def capitalized(sentence: str) -> str:
    """For a sentence that may start with a color's name."""
    return sentence[:1].upper() + sentence[1:]


_english = NullTranslations()
IN_ENGLISH = Language(_english.gettext, _english.ngettext, _english.pgettext, "{:,}".format)
