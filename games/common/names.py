"""A name, as people type it."""

import unicodedata

from django import forms
from django.utils.translation import gettext_lazy

from games.models.player import LONGEST_NAME, NAME_COLUMN

# Persian, Indic scripts and emoji need these.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


# Hangul fillers and blank Braille are drawn as nothing.
_BLANK_LETTERS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0], " ")


class NameForm(forms.Form):
    name = forms.CharField(required=False)

    def clean_name(self) -> str:
        return tidy_name(self.cleaned_data["name"])


def tidy_name(given: str) -> str:
    """Raises ValidationError."""
    typed = " ".join(unicodedata.normalize("NFC", given.translate(_BLANK_LETTERS)).split())
    # Other invisible characters could reverse the text that follows the name.
    name = "".join(c for c in typed if c.isprintable() or c in _JOINERS).strip(f"{_JOINERS} ")
    length = sum(unicodedata.category(c) not in {"Mn", "Me", "Cf"} for c in name)
    if length > LONGEST_NAME or len(name) > NAME_COLUMN:
        reason = gettext_lazy("A name has %(limit)s characters at most.")
        raise forms.ValidationError(reason, "name_too_long", {"limit": LONGEST_NAME})
    return name if length else ""
