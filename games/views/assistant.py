"""Advice for a game played elsewhere. The whole game is in the address, and nothing is stored."""

from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games import limits, solving
from games.engine import LIMITS, InvalidCode, MastermindError, Rules, Turn, disagreements, to_keys
from games.forms import MarkedGuessForm, cleaned
from games.models import rule_fields
from games.presenters import rows_of
from games.solver import Contradiction
from games.visitors import Request

from .choosing import rules_context

_MOST_TURNS = LIMITS["rounds"][1]


@require_safe
def show(request: Request) -> HttpResponse:
    query = request.GET
    context = rules_context(query)
    rules, turns = context["rules"], list[Turn]()
    try:
        for written in query.getlist("turn"):
            fields = dict(zip(("code", "black", "white"), written.split("-", 2), strict=False))
            _add_turn(turns, rule_fields(rules) | fields)
        if "code" in query and "preset" not in query:
            _add_turn(turns, query.dict())
            return redirect(_address(rules, turns))
    except MastermindError as error:
        context |= {"error": str(error), "typed": query.get("code", "")}
    if turns:  # Openings are stored, and cost nothing.
        limits.SOLVER.spend(request)
    context |= _advice(rules, turns) | _check(rules, turns, query.get("secret"))
    context |= {
        "rows": rows_of(turns),
        "written": _written(turns),
        "counts": range(rules.pegs + 1),
        "undo": _address(rules, turns[:-1]),
        "restart": _address(rules, []),
    }
    is_refused = context["rules_error"] or {"error", "secret_error"} & context.keys()
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_refused else HTTPStatus.OK
    return render(request, "games/assistant.html", context, status=status)


def _add_turn(turns: list[Turn], fields: dict[str, Any]) -> None:
    if len(turns) == _MOST_TURNS:
        reason = f"The assistant takes {_MOST_TURNS} guesses at most."
        raise MastermindError(reason, code="too_many_turns", limit=_MOST_TURNS)
    if _is_solved(turns):
        reason = "That code is already solved. Undo the last row, or start over."
        raise MastermindError(reason, code="already_solved")
    cleaned(form := MarkedGuessForm(fields))
    turns.append(form.turn)


def _is_solved(turns: list[Turn]) -> bool:
    return any(marks.black == len(guess) for guess, marks in turns)


def _advice(rules: Rules, turns: list[Turn]) -> dict[str, Any]:
    try:
        advice = solving.advise(rules, tuple(turns))
    except Contradiction as error:
        return {"contradiction": str(error)}
    return {"advice": advice, "solved": _is_solved(turns)}


def _check(rules: Rules, turns: list[Turn], typed: str | None) -> dict[str, Any]:
    if typed is None:
        return {}
    try:
        return {"checked": True, "wrong": disagreements(rules.parse(typed), turns)}
    except InvalidCode as error:
        return {"secret_error": str(error)}


def _written(turns: list[Turn]) -> list[str]:
    return [f"{to_keys(guess)}-{black}-{white}" for guess, (black, white) in turns]


def _address(rules: Rules, turns: list[Turn]) -> str:
    return reverse("games:assistant", query=rule_fields(rules) | {"turn": _written(turns)})
