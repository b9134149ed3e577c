"""Forms turn fields into values. Whether a value is legal is the engine's to say."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.text import slugify

from .engine import LIMITS, PRESETS, Code, Feedback, InvalidCode, InvalidRules, Rules, Turn
from .models import MOST_LEGS, Level

PRESETS_BY_SLUG = {slugify(name): rules for name, rules in PRESETS.items()}
_DEFAULTS = Rules()


def _setting(name: str) -> forms.IntegerField:
    low, high = LIMITS[name]
    return forms.IntegerField(
        required=False,
        initial=getattr(_DEFAULTS, name),
        widget=forms.Select(choices=[(value, value) for value in range(low, high + 1)]),
        error_messages={"invalid": f"{name.capitalize()} must be a number from {low} to {high}."},
    )


def _marks_messages(color: str) -> dict[str, str]:
    return dict.fromkeys(["required", "invalid", "min_value"], f"Choose how many {color} marks.")


class _YesNoField(forms.TypedChoiceField):
    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()


class RulesForm(forms.Form):
    """A field that is left out has its default. A `preset` stands for all four."""

    pegs = _setting("pegs")
    colors = _setting("colors")
    rounds = _setting("rounds")
    repeats = _YesNoField(
        required=False,
        choices=[("yes", "Allowed"), ("no", "Not allowed")],
        coerce=lambda answer: answer == "yes",
        empty_value=None,
        error_messages={"invalid_choice": "Repeats must be yes or no."},
    )

    rules: Rules

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.rules = Rules(**self._settings())
        except InvalidRules as error:
            raise forms.ValidationError(str(error)) from error

    def choices(self) -> dict[str, Any]:
        """The settings to show again. Only one that no list offers gives way to its default."""
        self.is_valid()
        settings = self._settings()
        for name, (low, high) in LIMITS.items():
            if not low <= settings[name] <= high:
                settings[name] = getattr(_DEFAULTS, name)
        return settings

    def _settings(self) -> dict[str, Any]:
        if preset := PRESETS_BY_SLUG.get(self.data.get("preset", "")):
            return asdict(preset)
        given = {name: self.cleaned_data.get(name) for name in asdict(_DEFAULTS)}
        return asdict(_DEFAULTS) | {name: v for name, v in given.items() if v is not None}


class CodeForm(RulesForm):
    """A code, with the rules that it must obey."""

    code = forms.CharField(required=False)

    typed_code: Code

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        try:
            self.typed_code = self.rules.parse(self.cleaned_data["code"])
        except InvalidCode as error:
            raise forms.ValidationError(str(error)) from error


class ComputerGameForm(CodeForm):
    level = forms.ChoiceField(
        required=False,
        choices=Level.choices,
        error_messages={"invalid_choice": "The level must be casual or perfect."},
    )


class MarkedGuessForm(CodeForm):
    """A guess with the marks that someone else gave it."""

    black = forms.IntegerField(min_value=0, error_messages=_marks_messages("black"))
    white = forms.IntegerField(min_value=0, error_messages=_marks_messages("white"))

    turn: Turn

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        marks = Feedback(self.cleaned_data["black"], self.cleaned_data["white"])
        if sum(marks) > self.rules.pegs:
            raise forms.ValidationError(f"A guess earns {self.rules.pegs} marks at most.")
        self.turn = Turn(self.typed_code, marks)


class MatchForm(RulesForm):
    legs = forms.TypedChoiceField(
        label="Games",
        required=False,
        choices=[(legs, legs) for legs in range(2, MOST_LEGS + 1, 2)],
        coerce=int,
        error_messages={
            "invalid_choice": f"A match has an even number of games, from 2 to {MOST_LEGS}."
        },
    )

    def clean_legs(self) -> int:
        return int(self.cleaned_data["legs"] or 2)


class MatchCodeForm(forms.Form):
    leg = forms.IntegerField(
        error_messages=dict.fromkeys(
            ["required", "invalid"], "A code needs the number of its game."
        )
    )
    code = forms.CharField(required=False)


class DailyForm(forms.Form):
    date = forms.DateField(
        required=False,
        input_formats=["%Y-%m-%d"],
        error_messages={"invalid": "The date must be written as YYYY-MM-DD."},
    )


class RoundForm(forms.Form):
    number = forms.IntegerField(
        min_value=1,
        error_messages=dict.fromkeys(
            ["required", "invalid", "min_value"], "A guess needs the number of its row, from 1."
        ),
    )


class GuessForm(RoundForm):
    code = forms.CharField(required=False)


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])


def rule_fields(rules: Rules | dict[str, Any]) -> dict[str, Any]:
    """Write rules, or a form's choices, as RulesForm reads them."""
    settings = rules if isinstance(rules, dict) else asdict(rules)
    return settings | {"repeats": "yes" if settings["repeats"] else "no"}
