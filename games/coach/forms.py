from django import forms
from django.utils.translation import gettext_lazy

from games.common.fields import says
from games.common.forms import CodeForm
from games.engine import Feedback, Turn
from games.wording import InvalidInput


class MarkedGuessForm(CodeForm):
    """A guess with the marks that someone else gave it."""

    black = forms.IntegerField(
        min_value=0, error_messages=says(gettext_lazy("Choose how many black marks."))
    )
    white = forms.IntegerField(
        min_value=0, error_messages=says(gettext_lazy("Choose how many white marks."))
    )

    turn: Turn

    def _read(self) -> None:
        super()._read()
        marks = Feedback(self.cleaned_data["black"], self.cleaned_data["white"])
        if sum(marks) > self.rules.pegs:
            reason = gettext_lazy("A guess earns %(pegs)s marks at most.")
            raise InvalidInput(reason, code="too_many_marks", pegs=self.rules.pegs)
        self.turn = Turn(self.typed_code, marks)
