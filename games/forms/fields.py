"""Fields and error handling that several forms share."""

from typing import Any

from django import forms

from games.engine import LIMITS, MastermindError

_SWITCH_CHOICES = {"repeats": [("yes", "Allowed"), ("no", "Not allowed")]}


def says(reason: str) -> dict[str, str]:
    """One message, for whatever is wrong with a field."""
    return dict.fromkeys(
        ["required", "invalid", "invalid_choice", "min_value", "max_value"], reason
    )


class _SwitchField(forms.TypedChoiceField):
    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()


def field_for(setting: str) -> forms.Field:
    if setting not in LIMITS:
        return _SwitchField(
            required=False,
            choices=_SWITCH_CHOICES.get(setting, [("yes", "Yes"), ("no", "No")]),
            coerce=lambda answer: answer == "yes",
            empty_value=None,
            error_messages=says(f"{setting.capitalize()} must be yes or no."),
        )
    low, high = LIMITS[setting]
    return forms.IntegerField(
        required=False,
        widget=forms.Select(choices=[(value, value) for value in range(low, high + 1)]),
        error_messages=says(f"{setting.capitalize()} must be a number from {low} to {high}."),
    )


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])


def cleaned(form: forms.Form) -> dict[str, Any]:
    """Return the form's values, or raise its first error, as the engine would."""
    if not form.is_valid():
        field, (error, *_) = next(iter(form.errors.as_data().items()))
        params = {"field": field, **(error.params or {})}
        raise MastermindError(first_error(form), code=error.code or "invalid", **params)
    return form.cleaned_data
