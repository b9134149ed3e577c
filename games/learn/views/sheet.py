"""A worksheet. Its address holds its puzzles, so it always gives the same sheet."""

from typing import Any, NamedTuple

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from games import limits, solving
from games.coach.presenters.reasons import Reason, present_reason
from games.common.answers import render_form
from games.common.choosing import rules_context
from games.common.fields import cleaned
from games.common.forms import RulesForm
from games.common.positions import address_of, write_turn
from games.common.rows import Row, rows_of
from games.engine import Code, MastermindError, Rules, Turn
from games.learn.forms import MOST_ON_A_SHEET, SheetForm
from games.solver.puzzles import LEVELS
from games.visitors import Request
from games.wording import InvalidInput, explain

from .shared import read_puzzle

_A_PAGE = 6


class Printed(NamedTuple):
    rows: list[Row]
    address: str
    code: Code = ()
    reasons: list[Reason] | None = None


@require_safe
def show(request: Request) -> HttpResponse:
    form, written = SheetForm(request.GET), request.GET.getlist("puzzle")
    context: dict[str, Any] = rules_context(RulesForm(request.GET))
    context |= {"levels": LEVELS, "level": LEVELS[0], "counts": range(1, MOST_ON_A_SHEET + 1)}
    context |= {"count": len(written) or _A_PAGE, "is_key": "key" in request.GET}
    if request.htmx.trigger != "rules":  # The chooser asks only for the name of its rules.
        try:
            fields = cleaned(form)
            context["level"] = level = fields["level"] or LEVELS[0]
            if not written:
                return redirect(_new_sheet(request, form.rules, level, fields["count"] or _A_PAGE))
            context["puzzles"] = _read_sheet(request, form.rules, written, context["is_key"])
        except MastermindError as error:
            context["error"] = explain(error)
    return render_form(request, "games/learn/sheet.html", context)


def _new_sheet(request: Request, rules: Rules, level: int, count: int) -> str:
    puzzles = []
    for _ in range(count):
        limits.SOLVER.spend(request)
        puzzles.append("_".join(map(write_turn, solving.new_puzzle(rules, level))))
    return address_of("games:sheet", rules, (), level=level, puzzle=puzzles)


def _read_sheet(request: Request, rules: Rules, written: list[str], is_key: bool) -> list[Printed]:
    if len(written) > MOST_ON_A_SHEET:
        reason = gettext_lazy("A worksheet has 1 to %(most)s puzzles.")
        raise InvalidInput(reason, code="too_many_puzzles", most=MOST_ON_A_SHEET)
    limits.SOLVER.spend(request)
    return [_printed(rules, read_puzzle(rules, each.split("_")), is_key) for each in written]


def _printed(rules: Rules, turns: tuple[Turn, ...], is_key: bool) -> Printed:
    puzzle = Printed(rows_of(turns), address_of("games:shared_puzzle", rules, turns))
    if not is_key:
        return puzzle
    reasons = [present_reason(step, turns) for step in solving.analyze_steps(rules, turns)]
    return puzzle._replace(code=solving.analyze(rules, turns).advice.guess, reasons=reasons)
