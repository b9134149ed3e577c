from django import forms
from django.utils.translation import gettext_lazy

from games.common.fields import field_for, says
from games.common.forms import RulesForm
from games.engine import Code
from games.wording import read_code


class ChallengeForm(RulesForm):
    """A code, or `random=yes` for one that the site draws."""

    code = forms.CharField(required=False)
    random = field_for("random")

    secret: Code | None

    def _read(self) -> None:
        super()._read()
        is_drawn = self.cleaned_data["random"]
        self.secret = None if is_drawn else read_code(self.rules, self.cleaned_data["code"])


class DailyForm(forms.Form):
    date = forms.DateField(
        required=False,
        input_formats=["%Y-%m-%d"],
        error_messages=says(gettext_lazy("The date must be written as YYYY-MM-DD.")),
    )
