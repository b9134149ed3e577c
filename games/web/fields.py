"""Fields and error handling that several forms share."""

from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.engine import LIMITS, MastermindError
from games.web.wording import InvalidInput, filled, setting_name

_label_of = lazy(setting_name, str)
_SWITCH_CHOICES = {
    "repeats": [("yes", gettext_lazy("Allowed")), ("no", gettext_lazy("Not allowed"))]
}


def one_message(reason: StrOrPromise) -> dict[str, StrOrPromise]:
    """One message, for whatever is wrong with a field."""
    return dict.fromkeys(
        ["required", "invalid", "invalid_choice", "min_value", "max_value"], reason
    )


class _SwitchField(forms.TypedChoiceField):
    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()


def field_for(setting: str) -> forms.Field:
    label = _label_of(setting)
    if setting not in LIMITS:
        reason = gettext_lazy("%(setting)s must be yes or no.")
        return _SwitchField(
            label=label,
            required=False,
            choices=_SWITCH_CHOICES.get(setting, [("yes", "Yes"), ("no", "No")]),
            coerce=lambda answer: answer == "yes",
            empty_value=None,
            error_messages=one_message(filled(reason, setting=label)),
        )
    low, high = LIMITS[setting]
    reason = gettext_lazy("%(setting)s must be a number from %(low)s to %(high)s.")
    return forms.IntegerField(
        label=label,
        required=False,
        widget=forms.Select(choices=[(value, value) for value in range(low, high + 1)]),
        error_messages=one_message(filled(reason, setting=label, low=low, high=high)),
    )


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])


def cleaned(form: forms.Form) -> dict[str, Any]:
    """Return the form's values, or raise its first error, as the engine would."""
    if not form.is_valid():
        field, (error, *_) = next(iter(form.errors.as_data().items()))
        if isinstance(error.__cause__, MastermindError):
            raise error.__cause__
        raise InvalidInput(
            error.message, code=error.code or "invalid", field=field, **error.params or {}
        )
    return form.cleaned_data
