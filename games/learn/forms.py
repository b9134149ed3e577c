from django import forms
from django.utils.translation import gettext_lazy

from games.common.fields import says
from games.common.forms import RulesForm
from games.solver.puzzles import LEVELS


class PuzzleForm(RulesForm):
    level = forms.TypedChoiceField(
        required=False,
        choices=[(level, level) for level in LEVELS],
        coerce=int,
        empty_value=None,
        error_messages=says(gettext_lazy("The level must be 1, 2 or 3.")),
    )
