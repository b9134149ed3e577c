"""The forms that start a game, and play a row of it."""

from django import forms

from games.engine import Code
from games.play.moves import solo_kind
from games.web.fields import field_for
from games.web.forms import RowForm, RulesForm, TypedCodeForm
from games.web.wording import read_code


class GuessForm(RowForm, TypedCodeForm):
    pass


class GuidableForm(RulesForm):
    """Rules, and whether each peg shows its own mark."""

    guided = field_for("guided")

    @property
    def is_guided(self) -> bool:
        self.is_valid()
        return bool(self.cleaned_data.get("guided"))


class SoloRulesForm(GuidableForm):
    """Also whether the site's code maker is devious."""

    devious = field_for("devious")

    @property
    def is_devious(self) -> bool:
        self.is_valid()
        return bool(self.cleaned_data.get("devious"))

    def _read(self) -> None:
        super()._read()
        solo_kind(self.rules, devious=self.is_devious, guided=self.is_guided)


class StartForm(SoloRulesForm):
    """A solo game, with its first guess if there is one."""

    code = forms.CharField(required=False)

    guess: Code | None

    def _read(self) -> None:
        super()._read()
        self.guess = read_code(self.rules, typed) if (typed := self.cleaned_data["code"]) else None
