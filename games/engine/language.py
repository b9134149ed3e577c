"""What the game's sentences need of a language. Each sentence is written once, in English."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from gettext import NullTranslations


@dataclass(frozen=True)
class Language:
    """The first three are named as in gettext, so that its tools find the messages."""

    gettext: Callable[[str], str]
    ngettext: Callable[[str, str, int], str]
    pgettext: Callable[[str, str], str]
    figure: Callable[[int], str]

    def separated(self, items: Iterable[object]) -> str:
        return self.pgettext("between the items of a list", ", ").join(map(str, items))

    def listed(self, items: Iterable[object]) -> str:
        return self._ended(items, self.gettext("%(others)s and %(last)s"))

    def listed_with_or(self, items: Iterable[object]) -> str:
        return self._ended(items, self.gettext("%(others)s or %(last)s"))

    def _ended(self, items: Iterable[object], ending: str) -> str:
        *others, last = items
        return ending % {"others": self.separated(others), "last": last} if others else str(last)


def capitalized(sentence: str) -> str:
    """For a sentence that may start with a color's name."""
    return sentence[:1].upper() + sentence[1:]


_english = NullTranslations()
IN_ENGLISH = Language(_english.gettext, _english.ngettext, _english.pgettext, "{:,}".format)
