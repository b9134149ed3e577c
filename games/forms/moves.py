"""The forms of a game that is under way, and of the daily puzzle."""

from django import forms
from django.utils.translation import gettext_lazy

from .fields import says


class RoundForm(forms.Form):
    number = forms.IntegerField(
        min_value=1,
        error_messages=says(gettext_lazy("A guess needs the number of its row, from 1.")),
    )


class AnswerForm(forms.Form):
    code = forms.CharField(required=False)


class GuessForm(RoundForm, AnswerForm):
    pass


class MatchCodeForm(forms.Form):
    leg = forms.IntegerField(
        error_messages=says(gettext_lazy("A code needs the number of its game."))
    )
    code = forms.CharField(required=False)


class DailyForm(forms.Form):
    date = forms.DateField(
        required=False,
        input_formats=["%Y-%m-%d"],
        error_messages=says(gettext_lazy("The date must be written as YYYY-MM-DD.")),
    )
