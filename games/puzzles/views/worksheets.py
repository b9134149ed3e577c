"""A worksheet and its key. Their addresses hold the puzzles, so they always give the same sheet.

The sheet's address is for pupils too. So only the browser that made it is shown the way to the key.
"""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_safe

from games.engine import Code, MastermindError, Rules, Turn
from games.players.visitors import Request
from games.puzzles.checks import read_puzzle
from games.puzzles.forms import MOST_ON_A_SHEET, SheetForm
from games.puzzles.ideas import IDEA_TITLES, titled
from games.solver.ideas import Idea
from games.solver.puzzle_search import LEVELS
from games.solver.reasons import phrases
from games.web import rate_limits, solving
from games.web.choosing import rules_context
from games.web.counting import version_of
from games.web.fields import cleaned
from games.web.forms import RulesForm
from games.web.positions import (
    address_of,
    broken_link,
    fields_of_position,
    is_cut_short,
    write_position,
)
from games.web.responses import render_form
from games.web.rows import Row, rows_of
from games.web.wording import InvalidInput, explain
from games.web.wording.formats import TRANSLATED

_A_PAGE = 6
_COOKIE, _SHEETS_REMEMBERED, _REMEMBERED_FOR = "sheets_made", 50, 365 * 24 * 60 * 60


class Sheet(NamedTuple):
    rules: Rules
    level: int
    idea: Idea | None
    """It takes the place of the level."""
    puzzles: list[tuple[Turn, ...]]

    @property
    def written(self) -> str:
        positions = [write_position(self.rules, turns) for turns in self.puzzles]
        return "_".join([str(self.idea or self.level), *positions])

    def address(self, route: str = "games:sheet") -> str:
        return reverse(route, query={"puzzles": self.written})


class Printed(NamedTuple):
    number: int
    rows: list[Row]
    address: str
    code: Code = ()
    reasons: list[tuple[str, str]] | None = None
    """For each step, its reason and its conclusion."""


@require_safe
def show(request: Request, *, is_key: bool = False) -> HttpResponse:
    context: dict[str, Any] = {"levels": LEVELS, "level": LEVELS[0], "count": _A_PAGE}
    context["counts"] = range(1, MOST_ON_A_SHEET + 1)
    context["ideas"] = titled(idea for idea in Idea if idea is not Idea.FITS)
    fields: QueryDict = request.GET
    if request.htmx.trigger != "rules":  # The chooser asks only for the name of its rules.
        try:
            fields, written = _puzzles_in(request.GET)
            if not written:
                return _make_sheet(request, SheetForm(fields))
            # Before 1.3, a key had the address of its sheet, with this field.
            is_key |= "key" in fields
            context |= _present(request, _read_sheet(request, SheetForm(fields), written), is_key)
        except MastermindError as error:
            context["error"] = explain(error)
    context |= rules_context(RulesForm(fields))
    return render_form(request, "games/puzzles/worksheet.html", context)


def _puzzles_in(query: QueryDict) -> tuple[QueryDict, list[list[str]]]:
    """The sheet's settings, and the rows of each puzzle. Raises InvalidInput."""
    if is_cut_short(query):
        raise broken_link()
    if "puzzles" not in query:  # This is a request for a new sheet, or a link from before 1.3.
        return query, [each.split("_") for each in query.getlist("puzzle")]
    choice, *written = query.get("puzzles", "").split("_")
    if not (positions := [fields_of_position(each) for each in written]):
        raise broken_link()
    positions[0]["level" if choice.isdecimal() else "idea"] = choice
    return positions[0], [position.getlist("turn") for position in positions]


def _make_sheet(request: Request, form: SheetForm) -> HttpResponse:
    fields = cleaned(form)
    level, idea = fields["level"] or LEVELS[0], fields["idea"]
    rate_limits.SOLVER.spend(request)
    count = fields["count"] or _A_PAGE
    puzzles = solving.new_puzzles(form.rules, count, level=level, idea=idea)
    if len(puzzles) < count:
        messages.info(request, gettext("We found fewer different puzzles than you asked for."))
    sheet = Sheet(form.rules, level, idea, puzzles)
    made = [version_of(sheet.written), *_sheets_made(request)][:_SHEETS_REMEMBERED]
    response = redirect(sheet.address())
    path = reverse("games:sheet")
    response.set_cookie(_COOKIE, ".".join(made), _REMEMBERED_FOR, path=path, httponly=True)
    return response


def _sheets_made(request: Request) -> list[str]:
    return [each for each in request.COOKIES.get(_COOKIE, "").split(".") if each.isalnum()]


def _read_sheet(request: Request, form: SheetForm, written: list[list[str]]) -> Sheet:
    fields = cleaned(form)
    if len(written) > MOST_ON_A_SHEET:
        reason = gettext_lazy("A worksheet has 1 to %(most)s puzzles.")
        raise InvalidInput(reason, code="too_many_puzzles", most=MOST_ON_A_SHEET)
    rate_limits.SOLVER.spend(request)
    puzzles = [read_puzzle(form.rules, *rows) for rows in written]
    return Sheet(form.rules, fields["level"] or LEVELS[0], fields["idea"], puzzles)


def _present(request: Request, sheet: Sheet, is_key: bool) -> dict[str, Any]:
    is_own = version_of(sheet.written) in _sheets_made(request)
    puzzles = [
        _printed(sheet.rules, turns, number, is_key)
        for number, turns in enumerate(sheet.puzzles, start=1)
    ]
    return {
        "level": sheet.level,
        "idea": sheet.idea,
        "idea_title": sheet.idea and IDEA_TITLES[sheet.idea],
        "count": len(puzzles),
        "puzzles": puzzles,
        "pages": [puzzles[start : start + _A_PAGE] for start in range(0, len(puzzles), _A_PAGE)],
        "is_key": is_key,
        "sheet_address": sheet.address(),
        "key_address": sheet.address("games:sheet_key") if is_own else "",
    }


def _printed(rules: Rules, turns: tuple[Turn, ...], number: int, is_key: bool) -> Printed:
    puzzle = Printed(number, rows_of(turns), address_of("games:shared_puzzle", rules, turns))
    if not is_key:
        return puzzle
    reasons = [
        (step.reason(TRANSLATED), phrases.state(TRANSLATED, step.conclusion))
        for step in solving.puzzle_steps(rules, turns)
    ]
    return puzzle._replace(code=solving.code_to_build(rules, turns), reasons=reasons)
