"""The forms that carry rules."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext_lazy

from games.engine import LIMITS, PRESETS, Code, Feedback, MastermindError, Rules, Turn
from games.models import MOST_LEGS, Level
from games.solver import check_devious
from games.wording import InvalidInput, explain, filled, read_code

from .fields import field_for, says

PRESETS_BY_SLUG = {slugify(name): rules for name, rules in PRESETS.items()}
_DEFAULTS = asdict(Rules())


class RulesForm(forms.Form):
    """A field for each setting of Rules. A `preset` stands for all of them but hard mode."""

    rules: Rules

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {setting: field_for(setting) for setting in _DEFAULTS}

    def clean(self) -> None:
        try:
            if not self.errors:
                self._read()
        except MastermindError as error:
            raise forms.ValidationError(explain(error), error.code) from error

    def _read(self) -> None:
        """Turn the cleaned fields into the engine's values."""
        self.rules = Rules(**self._settings())

    def choices(self) -> dict[str, Any]:
        """The settings to show again. Only one that no list offers gives way to its default."""
        self.is_valid()
        settings = self._settings()
        for name, (low, high) in LIMITS.items():
            if not low <= settings[name] <= high:
                settings[name] = _DEFAULTS[name]
        return settings

    def _settings(self) -> dict[str, Any]:
        given = {name: self.cleaned_data.get(name) for name in _DEFAULTS}
        if preset := PRESETS_BY_SLUG.get(self.data.get("preset", "")):
            given |= asdict(preset) | {"hard": given["hard"]}
        return _DEFAULTS | {name: v for name, v in given.items() if v is not None}


class CodeForm(RulesForm):
    """A code, with the rules that it must obey."""

    code = forms.CharField(required=False)

    typed_code: Code

    def _read(self) -> None:
        super()._read()
        self.typed_code = read_code(self.rules, self.cleaned_data["code"])


class ChallengeForm(RulesForm):
    """A code, or `random=yes` for one that the site draws."""

    code = forms.CharField(required=False)
    random = field_for("random")

    secret: Code | None

    def _read(self) -> None:
        super()._read()
        is_drawn = self.cleaned_data["random"]
        self.secret = None if is_drawn else read_code(self.rules, self.cleaned_data["code"])


class SoloRulesForm(RulesForm):
    """Rules, and whether the site's code maker is devious."""

    devious = field_for("devious")

    @property
    def is_devious(self) -> bool:
        self.is_valid()
        return bool(self.cleaned_data.get("devious"))

    def _read(self) -> None:
        super()._read()
        if self.is_devious:
            check_devious(self.rules)


class StartForm(SoloRulesForm):
    """A solo game, with its first guess if there is one."""

    code = forms.CharField(required=False)

    guess: Code | None

    def _read(self) -> None:
        super()._read()
        self.guess = read_code(self.rules, typed) if (typed := self.cleaned_data["code"]) else None


class ComputerGameForm(CodeForm):
    level = forms.ChoiceField(
        required=False,
        choices=Level.choices,
        error_messages=says(gettext_lazy("The level must be casual or perfect.")),
    )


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


class MatchForm(RulesForm):
    legs = forms.TypedChoiceField(
        required=False,
        choices=[(legs, legs) for legs in range(2, MOST_LEGS + 1, 2)],
        coerce=int,
        error_messages=says(
            filled(
                gettext_lazy("A match has an even number of games, from 2 to %(most)s."),
                most=MOST_LEGS,
            )
        ),
    )
