"""The forms that several features share. Whether a value is legal is the engine's to say."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext_lazy

from games.engine import LIMITS, PRESETS, Code, MastermindError, Rules
from games.web.fields import field_for, one_message
from games.web.wording import explain, read_code

PRESETS_BY_SLUG = {slugify(name): rules for name, rules in PRESETS.items()}
_DEFAULTS = asdict(Rules())


def rule_fields(rules: Rules | dict[str, Any]) -> dict[str, Any]:
    """Write rules, or settings that may not make rules, as a form or an address holds them."""
    settings = rules if isinstance(rules, dict) else asdict(rules)
    return {name: v if name in LIMITS else "yes" if v else "no" for name, v in settings.items()}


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


class RowForm(forms.Form):
    number = forms.IntegerField(
        min_value=1,
        error_messages=one_message(gettext_lazy("A guess needs the number of its row, from 1.")),
    )


class TypedCodeForm(forms.Form):
    code = forms.CharField(required=False)
