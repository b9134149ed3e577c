"""A position as text: rules, and some rows with their marks.

The rows are written as `1122-1-0.1233-0-1`, in a column and in an address alike. A link puts the
rules before them, as in `position=4x6x10-hard.1122-1-0`, because chat apps damage a link at its
`&`. A form has a field for each setting, and a `turn` for each row.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.engine import LIMITS, Feedback, MastermindError, Rules, Turn
from games.engine.turns import write_turn
from games.web.forms import rule_fields
from games.web.wording import InvalidInput, explain, read_code

MOST_TURNS = LIMITS["rounds"][1]
TURN_FIELDS = "code", "black", "white"

_BOARD = re.compile(
    r"(?P<pegs>\d+)x(?P<colors>\d+)x(?P<rounds>\d+)(?P<norepeats>-norepeats)?(?P<hard>-hard)?"
)


def read_turns(rules: Rules, *written: str) -> Iterator[Turn]:
    """Undo `write_turns`. Yield the rows up to a wrong one, and then raise an error naming it."""
    rows = (row.split("-", 2) for part in written for row in part.split(".") if row)
    return checked_turns(rules, (dict(zip(TURN_FIELDS, row, strict=False)) for row in rows))


def checked_turns(rules: Rules, rows: Iterable[Mapping[str, Any]]) -> Iterator[Turn]:
    turns: list[Turn] = []
    for number, fields in enumerate(rows, start=1):
        with naming(gettext_lazy("Row %(number)s: %(why)s"), number):
            turns.append(checked_turn(rules, fields, after=turns))
        yield turns[-1]


def checked_turn(rules: Rules, fields: Mapping[str, Any], *, after: Sequence[Turn]) -> Turn:
    """Make a turn of a `code` and the `black` and `white` that someone gave it."""
    if len(after) >= MOST_TURNS:
        reason = gettext_lazy("A position has %(limit)s rows at most.")
        raise InvalidInput(reason, code="too_many_turns", limit=MOST_TURNS)
    if is_solved(after):
        reason = gettext_lazy(
            "No row can follow one that solved the code. Remove a row, or start over."
        )
        raise InvalidInput(reason, code="already_solved")
    black = _count(fields.get("black", ""), gettext_lazy("Choose how many black marks."))
    guess = read_code(rules, fields.get("code", ""))
    # When all marks are black, nobody needs to say that none is white.
    given = fields.get("white", "")
    given = 0 if given == "" and black >= rules.pegs else given
    white = _count(given, gettext_lazy("Choose how many white marks."))
    if black + white > rules.pegs:
        reason = gettext_lazy("A guess earns %(pegs)s marks at most.")
        raise InvalidInput(reason, code="too_many_marks", pegs=rules.pegs)
    return Turn(guess, Feedback(black, white))


def _count(given: object, reason: StrOrPromise) -> int:
    if not re.fullmatch(r"\s*\d{1,9}\s*", str(given)):
        raise InvalidInput(reason, code="no_count")
    return int(str(given))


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


def position_fields(query: QueryDict, field: str = "position") -> QueryDict:
    """The query, with the position in this field spelled out as a form's. Raises InvalidInput."""
    if field not in query:
        return query
    fields = query.copy()
    for name, values in fields_of_position(query.get(field, "")).lists():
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
