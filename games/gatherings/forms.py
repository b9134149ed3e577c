"""The host's forms, and join codes as people type them."""

import unicodedata

from django import forms
from django.utils.translation import gettext_lazy

from games.engine import Code
from games.web.fields import field_for, one_message
from games.web.forms import RulesForm
from games.web.names import NameForm, tidy_name
from games.web.wording import read_code


def _member_field() -> forms.Field:
    reason = gettext_lazy("Choose a player from the list.")
    return forms.IntegerField(min_value=1, max_value=2**63 - 1, error_messages=one_message(reason))


class LobbyForm(NameForm, RulesForm):
    title = forms.CharField(required=False)

    def clean_title(self) -> str:
        return tidy_name(self.cleaned_data["title"])


class NextCodeForm(RulesForm):
    """A code, or `random=yes` for one that the site draws."""

    code = forms.CharField(required=False)
    random = field_for("random")

    secret: Code | None

    def _read(self) -> None:
        super()._read()
        is_drawn = self.cleaned_data["random"]
        self.secret = None if is_drawn else read_code(self.rules, self.cleaned_data["code"])


class WallForm(forms.Form):
    step = forms.IntegerField(
        required=False,
        min_value=0,
        max_value=999,
        error_messages=one_message(gettext_lazy("There is no such step.")),
    )
    answer = forms.CharField(required=False)


class SeatForm(forms.Form):
    seat = _member_field()


class RequestForm(forms.Form):
    request_id = _member_field()
    is_granted = forms.BooleanField(required=False)


class MemberForm(NameForm):
    member_id = _member_field()
    removed = field_for("removed")


class JoinForm(forms.Form):
    code = forms.CharField(required=False)

    def clean_code(self) -> str:
        typed = unicodedata.normalize("NFKC", self.cleaned_data["code"]).upper()
        return "".join(str(unicodedata.digit(c, c)) for c in typed if c.isalnum())
