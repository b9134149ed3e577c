"""The forms that ask for a puzzle or a worksheet."""

from django import forms
from django.utils.translation import gettext_lazy

from games.puzzles.ideas import IDEA_TITLES
from games.solver import is_listed
from games.solver.ideas import Idea
from games.solver.puzzle_search import LEVELS
from games.web.fields import one_message
from games.web.forms import RulesForm
from games.web.wording import InvalidInput, filled

MOST_ON_A_SHEET = 12


class TopicForm(forms.Form):
    idea = forms.TypedChoiceField(
        required=False,
        choices=list(IDEA_TITLES.items()),
        coerce=Idea,
        empty_value=None,
        error_messages=one_message(gettext_lazy("Choose an idea from the list.")),
    )


class ShownPuzzleForm(forms.Form):
    """The puzzle on the Puzzles tab is stored only when the player first does something to it."""

    source = forms.CharField(required=False)
    position = forms.CharField(required=False)


class HelpForm(forms.Form):
    help = forms.IntegerField(
        min_value=1, error_messages=one_message(gettext_lazy("There is no such step."))
    )
    notes = forms.CharField(required=False, max_length=100)
    check = forms.BooleanField(required=False)


class PuzzleForm(TopicForm, RulesForm):
    level = forms.TypedChoiceField(
        required=False,
        choices=[(level, level) for level in LEVELS],
        coerce=int,
        empty_value=None,
        error_messages=one_message(gettext_lazy("The level must be 1, 2 or 3.")),
    )


class SheetForm(PuzzleForm):
    count = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MOST_ON_A_SHEET,
        error_messages=one_message(
            filled(gettext_lazy("A worksheet has 1 to %(most)s puzzles."), most=MOST_ON_A_SHEET)
        ),
    )

    def _read(self) -> None:
        super()._read()
        if self.cleaned_data["idea"] is Idea.FITS:  # A worksheet's key has one code a puzzle.
            raise InvalidInput(gettext_lazy("Choose an idea from the list."), code="invalid_choice")
        if not is_listed(self.rules):
            reason = gettext_lazy(
                "Puzzles on this board would not fit the page. Choose fewer pegs or colors."
            )
            raise InvalidInput(reason, code="too_large_to_print")
