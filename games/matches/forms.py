from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.matches.models import MOST_LEGS, Opponent
from games.play.forms import GuidableForm
from games.play.models import Level
from games.solver.strengths import strengths_for
from games.web.fields import one_message
from games.web.wording import InvalidInput, filled


class MatchForm(GuidableForm):
    opponent = forms.ChoiceField(
        required=False,
        choices=Opponent.choices,
        error_messages=one_message(gettext_lazy("Choose an opponent from the list.")),
    )
    level = forms.ChoiceField(
        required=False,
        choices=Level.choices,
        error_messages=one_message(gettext_lazy("Choose the computer’s strength from the list.")),
    )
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

    @property
    def columns(self) -> dict[str, Any]:
        """Those of the Match, but for its rules. A choice for another opponent is dropped."""
        fields = self.cleaned_data
        against = fields["opponent"] or Opponent.LINK
        return {
            "against": against,
            "legs": fields["legs"] or 2,
            "level": (fields["level"] or Level.PERFECT) if against == Opponent.COMPUTER else "",
            "guided": against == Opponent.SCREEN and bool(fields["guided"]),
        }

    def _read(self) -> None:
        super()._read()
        if self.columns["level"] not in {"", *strengths_for(self.rules)}:
            reason = gettext_lazy("Knuth takes too long on this board. Choose Casual or Perfect.")
            raise InvalidInput(reason, code="board_too_large")


class MatchCodeForm(forms.Form):
    leg = forms.IntegerField(
        error_messages=one_message(gettext_lazy("A code needs the number of its game."))
    )
    code = forms.CharField(required=False)
