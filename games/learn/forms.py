from django import forms
from django.utils.translation import gettext_lazy

from games.common.fields import says
from games.common.forms import PuzzleForm
from games.solver import is_listed
from games.wording import InvalidInput, filled

MOST_ON_A_SHEET = 12


class SheetForm(PuzzleForm):
    count = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MOST_ON_A_SHEET,
        error_messages=says(
            filled(gettext_lazy("A worksheet has 1 to %(most)s puzzles."), most=MOST_ON_A_SHEET)
        ),
    )

    def _read(self) -> None:
        super()._read()
        if not is_listed(self.rules):
            reason = gettext_lazy(
                "Puzzles on this board would not fit the page. Choose fewer pegs or colors."
            )
            raise InvalidInput(reason, code="too_large_to_print")
