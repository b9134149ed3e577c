from django import forms
from django.utils.translation import gettext_lazy

from games.matches.models import MOST_LEGS
from games.web.fields import one_message
from games.web.forms import RulesForm
from games.web.wording import filled


class MatchForm(RulesForm):
    legs = forms.TypedChoiceField(
        required=False,
        choices=[(legs, legs) for legs in range(2, MOST_LEGS + 1, 2)],
        coerce=int,
        error_messages=one_message(
            filled(
                gettext_lazy("A match has an even number of games, from 2 to %(most)s."),
                most=MOST_LEGS,
            )
        ),
    )


class MatchCodeForm(forms.Form):
    leg = forms.IntegerField(
        error_messages=one_message(gettext_lazy("A code needs the number of its game."))
    )
    code = forms.CharField(required=False)
