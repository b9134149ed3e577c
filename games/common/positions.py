"""A position, as an address holds it: the rules, and `turn=1122-1-0` for each row."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from games.engine import LIMITS, Feedback, MastermindError, Rules, Turn, to_keys
from games.models import rule_fields
from games.wording import InvalidInput, explain

from .fields import cleaned, says
from .forms import CodeForm

MOST_TURNS = LIMITS["rounds"][1]
TURN_FIELDS = "code", "black", "white"

_NO_WHITES = gettext_lazy("Choose how many white marks.")


class MarkedGuessForm(CodeForm):
    """A guess with the marks that someone else gave it."""

    black = forms.IntegerField(
        min_value=0, error_messages=says(gettext_lazy("Choose how many black marks."))
    )
    white = forms.IntegerField(required=False, min_value=0, error_messages=says(_NO_WHITES))

    turn: Turn

    def _read(self) -> None:
        super()._read()
        black, white = self.cleaned_data["black"], self.cleaned_data["white"]
        if white is None and black < self.rules.pegs:
            raise InvalidInput(_NO_WHITES, code="required", field="white")
        marks = Feedback(black, white or 0)
        if sum(marks) > self.rules.pegs:
            reason = gettext_lazy("A guess earns %(pegs)s marks at most.")
            raise InvalidInput(reason, code="too_many_marks", pegs=self.rules.pegs)
        self.turn = Turn(self.typed_code, marks)


def write_turn(turn: Turn) -> str:
    return f"{to_keys(turn.guess)}-{turn.feedback[0]}-{turn.feedback[1]}"


def fields_of_turn(written: str) -> dict[str, str]:
    return dict(zip(TURN_FIELDS, written.split("-", 2), strict=False))


def read_turn(rules: Rules, fields: dict[str, Any], *, after: Sequence[Turn]) -> Turn:
    """Raises MastermindError."""
    if len(after) >= MOST_TURNS:
        reason = gettext_lazy("A position has %(limit)s rows at most.")
        raise InvalidInput(reason, code="too_many_turns", limit=MOST_TURNS)
    if is_solved(after):
        reason = gettext_lazy(
            "No row can follow one that solved the code. Remove a row, or start over."
        )
        raise InvalidInput(reason, code="already_solved")
    given = {name: fields[name] for name in TURN_FIELDS if name in fields}
    cleaned(form := MarkedGuessForm(rule_fields(rules) | given))
    return form.turn


def read_turns(rules: Rules, rows: Iterable[dict[str, Any]]) -> Iterator[Turn]:
    """Yield the turns up to the first that is wrong. Then raise an error that names its row."""
    turns: list[Turn] = []
    for number, fields in enumerate(rows, start=1):
        with naming(gettext_lazy("Row %(number)s: %(why)s"), number):
            turns.append(read_turn(rules, fields, after=turns))
        yield turns[-1]


@contextmanager
def naming(sentence: Any, number: int) -> Iterator[None]:
    """Say which row or line an error is about."""
    try:
        yield
    except MastermindError as error:
        why = lazy(explain, str)(error)
        raise InvalidInput(sentence, code=error.code, number=number, why=why) from error


def is_solved(turns: Iterable[Turn]) -> bool:
    return any(black == len(guess) for guess, (black, _) in turns)


def address_of(route: str, rules: Rules, turns: Iterable[Turn], **more: Any) -> str:
    """Whatever is None in `more` is left out."""
    query = rule_fields(rules) | {"turn": [write_turn(turn) for turn in turns]}
    query |= {name: value for name, value in more.items() if value is not None}
    return reverse(route, query=query)
