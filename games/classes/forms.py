"""The host's forms."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.classes.models import LONGEST_PUPILS_NAME
from games.engine import Code, InvalidRules
from games.lessons.path import LESSONS
from games.puzzles.ideas import IDEA_TITLES
from games.solver.puzzle_search import LEVELS
from games.solver.puzzles import levels_of
from games.web.fields import one_message
from games.web.forms import RulesForm
from games.web.names import tidy_name
from games.web.wording import InvalidInput, filled, read_code

MOST_PUZZLES = 30
_FURTHEST_DAY = timedelta(days=366)


def _id_field(reason: Any) -> forms.Field:
    return forms.IntegerField(min_value=1, max_value=2**63 - 1, error_messages=one_message(reason))


class NamingForm(forms.Form):
    name = forms.CharField(required=False)

    def clean_name(self) -> str:
        if name := tidy_name(self.cleaned_data["name"], LONGEST_PUPILS_NAME):
            return name
        raise forms.ValidationError(gettext_lazy("Type a name."), "required")


class RollForm(forms.Form):
    pupils = forms.CharField(required=False, strip=False)


class ClassForm(NamingForm, RollForm):
    pass


class PupilForm(forms.Form):
    pupil = _id_field(gettext_lazy("Choose a pupil from the list."))


class LessonForm(forms.Form):
    lesson = forms.TypedChoiceField(
        choices=[(name, name) for name in LESSONS],
        coerce=LESSONS.__getitem__,
        error_messages=one_message(gettext_lazy("Choose an idea from the list.")),
    )


class WorkForm(RulesForm):
    lessons = forms.MultipleChoiceField(
        required=False,
        choices=[(name, name) for name in LESSONS],
        error_messages=one_message(gettext_lazy("Choose lessons from the list.")),
    )
    puzzles = forms.IntegerField(
        required=False,
        min_value=0,
        max_value=MOST_PUZZLES,
        error_messages=one_message(
            filled(gettext_lazy("Set %(most)s puzzles at most."), most=MOST_PUZZLES)
        ),
    )
    topic = forms.ChoiceField(
        required=False,
        choices=[(str(each), str(each)) for each in (*LEVELS, *IDEA_TITLES)],
        error_messages=one_message(gettext_lazy("Choose an idea from the list.")),
    )
    """A level or an idea."""
    has_code = forms.BooleanField(required=False)
    code = forms.CharField(required=False)
    due = forms.DateField(
        required=False,
        input_formats=["%Y-%m-%d"],
        error_messages=one_message(gettext_lazy("Write the day as in 2027-01-31.")),
    )

    secret: Code | None
    """None for a code that the site draws."""

    def clean_due(self) -> date | None:
        due, today = self.cleaned_data["due"], timezone.localdate()
        if due and not today <= due <= today + _FURTHEST_DAY:
            reason = gettext_lazy("Choose a day from today to a year from now.")
            raise forms.ValidationError(reason, "bad_day")
        return due or None

    def _read(self) -> None:
        super()._read()
        fields = self.cleaned_data
        self.secret = read_code(self.rules, fields["code"]) if fields["code"] else None
        fields["has_code"] |= bool(self.secret)
        if fields["topic"] and not fields["puzzles"]:
            raise InvalidInput(gettext_lazy("Say how many puzzles."), code="no_count")
        if not (fields["lessons"] or fields["puzzles"] or fields["has_code"]):
            reason = gettext_lazy("Choose some lessons, some puzzles or a code.")
            raise InvalidInput(reason, code="no_work")
        if self.level and self.level not in levels_of(self.rules):
            raise InvalidRules.of("no_such_puzzle", levels=levels_of(self.rules))

    @property
    def level(self) -> int:
        topic = self.cleaned_data["topic"]
        return int(topic) if topic.isdecimal() else 0

    @property
    def columns(self) -> dict[str, Any]:
        """Those of the Work, but for its rules and its code."""
        fields = self.cleaned_data
        return {
            "lessons": " ".join(name for name in LESSONS if name in fields["lessons"]),
            "puzzles": fields["puzzles"] or 0,
            "level": self.level,
            "idea": "" if self.level else fields["topic"],
            "due": fields["due"],
        }
