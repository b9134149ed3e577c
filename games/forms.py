"""Forms turn fields into values. Whether a value is legal is the engine's to say."""

from dataclasses import asdict
from typing import Any

from django import forms

from .engine import LIMITS, InvalidRules, Rules

_DEFAULTS = Rules()


def _setting(name: str) -> forms.IntegerField:
    low, high = LIMITS[name]
    return forms.IntegerField(
        required=False,
        initial=getattr(_DEFAULTS, name),
        widget=forms.Select(choices=[(value, value) for value in range(low, high + 1)]),
        error_messages={"invalid": f"{name.capitalize()} must be a number from {low} to {high}."},
    )


class _YesNoField(forms.TypedChoiceField):
    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()


class RulesForm(forms.Form):
    """A field that is left out has its default."""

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
        settings = {
            name: default if self.cleaned_data[name] is None else self.cleaned_data[name]
            for name, default in asdict(_DEFAULTS).items()
        }
        try:
            self.rules = Rules(**settings)
        except InvalidRules as error:
            raise forms.ValidationError(str(error)) from error


class GuessForm(forms.Form):
    number = forms.IntegerField(
        min_value=1,
        error_messages=dict.fromkeys(
            ["required", "invalid", "min_value"], "A guess needs the number of its row, from 1."
        ),
    )
    code = forms.CharField(required=False)


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])
