"""A position, as an address holds it.

A form has a field for each setting, and `turn=1122-1-0` for each row. A link has all of that in
one field, as in `position=4x6x10-hard.1122-1-0`, because chat apps damage a link at its `&`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from games.engine import LIMITS, Feedback, MastermindError, Rules, Turn, to_keys
from games.models.columns import rule_fields
from games.wording import InvalidInput, explain

from .fields import cleaned, says
from .forms import CodeForm

MOST_TURNS = LIMITS["rounds"][1]
TURN_FIELDS = "code", "black", "white"

_BOARD = re.compile(
    r"(?P<pegs>\d+)x(?P<colors>\d+)x(?P<rounds>\d+)(?P<norepeats>-norepeats)?(?P<hard>-hard)?"
)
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
        raise naming_error(sentence, number, error) from error


def naming_error(sentence: Any, number: int, error: MastermindError) -> InvalidInput:
    return InvalidInput(sentence, code=error.code, number=number, why=lazy(explain, str)(error))


def is_solved(turns: Iterable[Turn]) -> bool:
    return any(black == len(guess) for guess, (black, _) in turns)


def write_position(rules: Rules, turns: Iterable[Turn]) -> str:
    switches = "-norepeats" * (not rules.repeats) + "-hard" * rules.hard
    board = f"{rules.pegs}x{rules.colors}x{rules.rounds}{switches}"
    return ".".join([board, *map(write_turn, turns)])


def fields_of_position(written: str) -> QueryDict:
    """The fields that a form would hold for it. Raises InvalidInput."""
    board, *turns = written.lower().rstrip(".").split(".")
    if not (found := _BOARD.fullmatch(board)):
        raise broken_link()
    fields = QueryDict(mutable=True)
    fields.update({name: found[name] for name in LIMITS})
    fields.update(rule_fields({"repeats": not found["norepeats"], "hard": found["hard"]}))
    fields.setlist("turn", turns)
    return fields


def position_fields(query: QueryDict) -> QueryDict:
    """The query, with its `position` spelled out as a form's fields. Raises InvalidInput."""
    if "position" not in query:
        return query
    fields = query.copy()
    for name, values in fields_of_position(query.get("position", "")).lists():
        fields.setlist(name, values)
    return fields


def is_cut_short(query: QueryDict) -> bool:
    """Links from before 1.3 began with this field, and it is all that is left before their `&`."""
    return list(query) == ["pegs"]


def broken_link() -> InvalidInput:
    reason = gettext_lazy("This link seems to be broken or cut short. Ask for it again.")
    return InvalidInput(reason, code="broken_link")


def address_of(route: str, rules: Rules, turns: Iterable[Turn], **more: Any) -> str:
    """Whatever is None in `more` is left out."""
    query = {"position": write_position(rules, turns)}
    query |= {name: value for name, value in more.items() if value is not None}
    return reverse(route, query=query)
