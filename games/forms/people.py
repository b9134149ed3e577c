"""Names and join codes, as people type them."""

import unicodedata

from django import forms
from django.utils.translation import gettext_lazy

from games.models import LONGEST_NAME, NAME_COLUMN

from .fields import says

# Persian, Indic scripts and emoji need these.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# Hangul fillers and blank Braille are drawn as nothing.
_BLANK_LETTERS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0], " ")


class NameForm(forms.Form):
    name = forms.CharField(required=False)

    def clean_name(self) -> str:
        spaced = self.cleaned_data["name"].translate(_BLANK_LETTERS)
        typed = " ".join(unicodedata.normalize("NFC", spaced).split())
        # Other invisible characters could reverse the text that follows the name.
        name = "".join(c for c in typed if c.isprintable() or c in _JOINERS).strip(f"{_JOINERS} ")
        length = sum(unicodedata.category(c) not in {"Mn", "Me", "Cf"} for c in name)
        if length > LONGEST_NAME or len(name) > NAME_COLUMN:
            reason = gettext_lazy("A name has %(limit)s characters at most.")
            raise forms.ValidationError(reason, "name_too_long", {"limit": LONGEST_NAME})
        return name if length else ""


class MemberForm(NameForm):
    member_id = forms.IntegerField(
        min_value=1,
        max_value=2**63 - 1,
        error_messages=says(gettext_lazy("Choose a player from the list.")),
    )
    removed = forms.BooleanField(required=False)

    def clean(self) -> None:
        """None stands for a thing that this form leaves as it is."""
        if "name" not in self.data:
            self.cleaned_data["name"] = None
        # Leaving the field out cannot mean this: since 1.1 that brings the player back.
        if self.data.get("removed") == "unchanged":
            self.cleaned_data["removed"] = None


class JoinForm(forms.Form):
    code = forms.CharField(required=False)

    def clean_code(self) -> str:
        typed = unicodedata.normalize("NFKC", self.cleaned_data["code"]).upper()
        return "".join(str(unicodedata.digit(c, c)) for c in typed if c.isalnum())
