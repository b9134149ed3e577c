from django import forms
from django.utils.translation import gettext_lazy

from games.web.fields import one_message


class DailyForm(forms.Form):
    date = forms.DateField(
        required=False,
        input_formats=["%Y-%m-%d"],
        error_messages=one_message(gettext_lazy("The date must be written as YYYY-MM-DD.")),
    )
