"""The host's changes to a member, and join codes as people type them."""

import unicodedata

from django import forms
from django.utils.translation import gettext_lazy

from games.common.fields import says
from games.common.names import NameForm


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
