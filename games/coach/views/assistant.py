"""Advice for a game played elsewhere. The whole game is in the address, and nothing is stored."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from games import limits, solving
from games.coach.forms import MarkedGuessForm
from games.coach.presenters.advice import explain_contradiction
from games.common.answers import render_form
from games.common.choosing import rules_context
from games.common.fields import cleaned
from games.common.forms import RulesForm
from games.common.rows import rows_of
from games.engine import LIMITS, InvalidCode, MastermindError, Rules, Turn, disagreements, to_keys
from games.models import rule_fields
from games.solver import Contradiction
from games.visitors import Request
from games.wording import InvalidInput, explain, read_code

_MOST_TURNS = LIMITS["rounds"][1]
_ROW_FIELDS = "code", "black", "white"


@require_safe
def show(request: Request) -> HttpResponse:
    query = request.GET
    context = rules_context(RulesForm(query))
    rules, turns = context["rules"], list[Turn]()
    written = query.getlist("turn")
    # The row that the form is for, from 0: the one being corrected, or else a new one.
    at = {str(index + 1): index for index in range(len(written))}.get(query.get("edit", ""))
    try:
        for each in written:
            _add_turn(turns, _fields_of(each, rules))
        if "code" in query and "preset" not in query:
            return redirect(_address(rules, _with_row(rules, turns, at, query.dict())))
    except MastermindError as error:
        context["error"] = explain(error)
    if turns:  # Openings are stored, and cost nothing.
        limits.SOLVER.spend(request)
    context |= _advice(rules, turns) | _check(rules, turns, query.get("secret"))
    if at is not None and at < len(turns):
        context |= _fields_of(_written(turns)[at], rules)
        context |= {"editing": at + 1, "remove": _address(rules, turns[:at] + turns[at + 1 :])}
    context |= {name: query[name] for name in _ROW_FIELDS if name in query}
    context |= {
        "rows": rows_of(turns),
        "written": _written(turns),
        "counts": range(rules.pegs + 1),
        "here": _address(rules, turns),
        "undo": _address(rules, turns[:-1]),
        "restart": _address(rules, []),
    }
    return render_form(request, "games/coach/assistant.html", context)


def _fields_of(written: str, rules: Rules) -> dict[str, Any]:
    return rule_fields(rules) | dict(zip(_ROW_FIELDS, written.split("-", 2), strict=False))


def _with_row(rules: Rules, turns: list[Turn], at: int | None, row: dict[str, Any]) -> list[Turn]:
    rows = [_fields_of(each, rules) for each in _written(turns)]
    at = len(rows) if at is None else min(at, len(rows))
    changed = list[Turn]()
    for fields in [*rows[:at], row, *rows[at + 1 :]]:
        _add_turn(changed, fields)
    # Only this row, or a wrong mark could never be corrected once a later guess had relied on it.
    rules.check_guess(changed[at].guess, changed[:at])
    return changed


def _add_turn(turns: list[Turn], fields: dict[str, Any]) -> None:
    if len(turns) == _MOST_TURNS:
        reason = gettext_lazy("The assistant takes %(limit)s guesses at most.")
        raise InvalidInput(reason, code="too_many_turns", limit=_MOST_TURNS)
    if _is_solved(turns):
        reason = gettext_lazy(
            "No row can follow one that solved the code. Remove a row, or start over."
        )
        raise InvalidInput(reason, code="already_solved")
    cleaned(form := MarkedGuessForm(fields))
    turns.append(form.turn)


def _is_solved(turns: list[Turn]) -> bool:
    return any(marks.black == len(guess) for guess, marks in turns)


def _advice(rules: Rules, turns: list[Turn]) -> dict[str, Any]:
    try:
        advice = (solving.assist if turns else solving.advise)(rules, tuple(turns))
    except Contradiction:
        suspects = solving.suspect_turns(rules, tuple(turns))
        return {"contradiction": explain_contradiction(suspects), "wrong_rows": suspects}
    return {"advice": advice, "solved": _is_solved(turns)}


def _check(rules: Rules, turns: list[Turn], typed: str | None) -> dict[str, Any]:
    if typed is None:
        return {}
    try:
        wrong = disagreements(read_code(rules, typed), turns)
        return {"checked": True, "wrong": wrong, "wrong_rows": wrong}
    except InvalidCode as error:
        return {"secret_error": explain(error)}


def _written(turns: list[Turn]) -> list[str]:
    return [f"{to_keys(guess)}-{black}-{white}" for guess, (black, white) in turns]


def _address(rules: Rules, turns: list[Turn]) -> str:
    return reverse("games:assistant", query=rule_fields(rules) | {"turn": _written(turns)})
