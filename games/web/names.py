"""A name as people type it, and the number that tells namesakes apart."""

import unicodedata
from collections.abc import Container
from itertools import count

from django import forms
from django.utils.translation import gettext_lazy

LONGEST_NAME = 24
# Accents and joiners do not count toward a name's length, but they need room.
NAME_COLUMN = 4 * LONGEST_NAME

# Persian, Indic scripts and emoji need these.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


# Hangul fillers and blank Braille are drawn as nothing.
_BLANK_LETTERS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0], " ")


class NameForm(forms.Form):
    name = forms.CharField(required=False)

    def clean_name(self) -> str:
        return tidy_name(self.cleaned_data["name"])


def tidy_name(given: str, longest: int = LONGEST_NAME) -> str:
    """Raises ValidationError."""
    typed = " ".join(unicodedata.normalize("NFC", given.translate(_BLANK_LETTERS)).split())
    # Other invisible characters could reverse the text that follows the name.
    name = "".join(c for c in typed if c.isprintable() or c in _JOINERS).strip(f"{_JOINERS} ")
    length = sum(unicodedata.category(c) not in {"Mn", "Me", "Cf"} for c in name)
    if length > longest or len(name) > NAME_COLUMN:
        reason = gettext_lazy("A name has %(limit)s characters at most.")
        raise forms.ValidationError(reason, "name_too_long", {"limit": longest})
    return name if length else ""


def numbered(name: str, number: int) -> str:
    return f"{name} ({number})" if number > 1 else name


def free_number(name: str, taken: Container[str]) -> int:
    """The lowest number that makes the name distinct. The taken names are in folded case."""
    return next(number for number in count(1) if numbered(name, number).casefold() not in taken)
