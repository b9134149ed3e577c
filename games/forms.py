"""Forms turn fields into values. Whether a value is legal is the engine's to say."""

import unicodedata
from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.text import slugify

from .engine import LIMITS, PRESETS, Code, Feedback, MastermindError, Rules, Turn
from .models import LONGEST_NAME, MOST_LEGS, NAME_COLUMN, Level
from .solver import check_devious

PRESETS_BY_SLUG = {slugify(name): rules for name, rules in PRESETS.items()}
_DEFAULTS = asdict(Rules())
_SWITCH_CHOICES = {"repeats": [("yes", "Allowed"), ("no", "Not allowed")]}
# Persian, Indic scripts and emoji need these.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# Hangul fillers and blank Braille are drawn as nothing.
_BLANK_LETTERS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0], " ")


def _says(reason: str) -> dict[str, str]:
    """One message, for whatever is wrong with a field."""
    return dict.fromkeys(
        ["required", "invalid", "invalid_choice", "min_value", "max_value"], reason
    )


class _SwitchField(forms.TypedChoiceField):
    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()


def _field_for(setting: str) -> forms.Field:
    if setting not in LIMITS:
        return _SwitchField(
            required=False,
            choices=_SWITCH_CHOICES.get(setting, [("yes", "Yes"), ("no", "No")]),
            coerce=lambda answer: answer == "yes",
            empty_value=None,
            error_messages=_says(f"{setting.capitalize()} must be yes or no."),
        )
    low, high = LIMITS[setting]
    return forms.IntegerField(
        required=False,
        widget=forms.Select(choices=[(value, value) for value in range(low, high + 1)]),
        error_messages=_says(f"{setting.capitalize()} must be a number from {low} to {high}."),
    )


class RulesForm(forms.Form):
    """A field for each setting of Rules. A `preset` stands for all of them but hard mode."""

    rules: Rules

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {setting: _field_for(setting) for setting in _DEFAULTS}

    def clean(self) -> None:
        try:
            if not self.errors:
                self._read()
        except MastermindError as error:
            # Django fills the parameters into the message, so a typed % must be escaped.
            message = str(error).replace("%", "%%") if error.params else str(error)
            raise forms.ValidationError(message, error.code, error.params) from error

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
        self.typed_code = self.rules.parse(self.cleaned_data["code"])


class ChallengeForm(RulesForm):
    """A code, or `random=yes` for one that the site draws."""

    code = forms.CharField(required=False)
    random = _field_for("random")

    secret: Code | None

    def _read(self) -> None:
        super()._read()
        is_drawn = self.cleaned_data["random"]
        self.secret = None if is_drawn else self.rules.parse(self.cleaned_data["code"])


class SoloRulesForm(RulesForm):
    """Rules, and whether the site's code maker is devious."""

    devious = _field_for("devious")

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
        self.guess = self.rules.parse(typed) if (typed := self.cleaned_data["code"]) else None


class ComputerGameForm(CodeForm):
    level = forms.ChoiceField(
        required=False,
        choices=Level.choices,
        error_messages=_says("The level must be casual or perfect."),
    )


class MarkedGuessForm(CodeForm):
    """A guess with the marks that someone else gave it."""

    black = forms.IntegerField(min_value=0, error_messages=_says("Choose how many black marks."))
    white = forms.IntegerField(min_value=0, error_messages=_says("Choose how many white marks."))

    turn: Turn

    def _read(self) -> None:
        super()._read()
        marks = Feedback(self.cleaned_data["black"], self.cleaned_data["white"])
        if sum(marks) > self.rules.pegs:
            reason = f"A guess earns {self.rules.pegs} marks at most."
            raise MastermindError(reason, code="too_many_marks", pegs=self.rules.pegs)
        self.turn = Turn(self.typed_code, marks)


class MatchForm(RulesForm):
    legs = forms.TypedChoiceField(
        required=False,
        choices=[(legs, legs) for legs in range(2, MOST_LEGS + 1, 2)],
        coerce=int,
        error_messages=_says(f"A match has an even number of games, from 2 to {MOST_LEGS}."),
    )


class MatchCodeForm(forms.Form):
    leg = forms.IntegerField(error_messages=_says("A code needs the number of its game."))
    code = forms.CharField(required=False)


class DailyForm(forms.Form):
    date = forms.DateField(
        required=False,
        input_formats=["%Y-%m-%d"],
        error_messages=_says("The date must be written as YYYY-MM-DD."),
    )


class NameForm(forms.Form):
    name = forms.CharField(required=False)

    def clean_name(self) -> str:
        spaced = self.cleaned_data["name"].translate(_BLANK_LETTERS)
        typed = " ".join(unicodedata.normalize("NFC", spaced).split())
        # Other invisible characters could reverse the text that follows the name.
        name = "".join(c for c in typed if c.isprintable() or c in _JOINERS).strip(f"{_JOINERS} ")
        length = sum(unicodedata.category(c) not in {"Mn", "Me", "Cf"} for c in name)
        if length > LONGEST_NAME or len(name) > NAME_COLUMN:
            reason = f"A name has {LONGEST_NAME} characters at most."
            raise forms.ValidationError(reason, "name_too_long")
        return name if length else ""


class MemberForm(NameForm):
    member_id = forms.IntegerField(
        min_value=1, max_value=2**63 - 1, error_messages=_says("Choose a player from the list.")
    )
    removed = forms.BooleanField(required=False)


class JoinForm(forms.Form):
    code = forms.CharField(required=False)

    def clean_code(self) -> str:
        typed = unicodedata.normalize("NFKC", self.cleaned_data["code"]).upper()
        return "".join(str(unicodedata.digit(c, c)) for c in typed if c.isalnum())


class RoundForm(forms.Form):
    number = forms.IntegerField(
        min_value=1, error_messages=_says("A guess needs the number of its row, from 1.")
    )


class AnswerForm(forms.Form):
    code = forms.CharField(required=False)


class GuessForm(RoundForm, AnswerForm):
    pass


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])


def cleaned(form: forms.Form) -> dict[str, Any]:
    """Return the form's values, or raise its first error, as the engine would."""
    if not form.is_valid():
        field, (error, *_) = next(iter(form.errors.as_data().items()))
        params = {"field": field, **(error.params or {})}
        raise MastermindError(first_error(form), code=error.code or "invalid", **params)
    return form.cleaned_data
