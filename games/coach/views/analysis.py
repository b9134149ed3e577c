"""The analysis board. All that it shows is in its address, and nothing is stored.

Under the assistant's address it serves a real board: each row is entered with its marks, and the
advice stays on.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games import limits, solving
from games.coach.line import ANALYSIS, ASSISTANT, Line
from games.coach.pasting import read_paste
from games.coach.presenters.advice import explain_contradiction
from games.coach.presenters.analysis import (
    codes_that_fit,
    describe_paste,
    present_known,
    present_trial,
)
from games.coach.presenters.reasons import walk_to
from games.common.answers import number_in, public_link, render_form
from games.common.choosing import fields_of, rules_context
from games.common.forms import RulesForm
from games.common.hosting import round_being_hosted
from games.common.positions import (
    TURN_FIELDS,
    address_of,
    broken_link,
    fields_of_position,
    fields_of_turn,
    is_cut_short,
    is_solved,
    position_fields,
    read_turn,
    read_turns,
    write_position,
    write_turn,
)
from games.common.rows import rows_of
from games.engine import Code, InvalidCode, MastermindError, Rules, Turn, disagreements
from games.solver import Contradiction
from games.solver.reasons.facts import Known
from games.visitors import Request
from games.wording import explain, read_code


@csrf_exempt  # Only a paste is posted, because it is too long for an address. It stores nothing.
@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, route: str = ANALYSIS) -> HttpResponse:
    query, errors = fields_of(request), {}
    try:
        query = position_fields(query)
    except MastermindError as error:
        errors["error"] = explain(error)
    line, faults = _read_line(query, rules_context(RulesForm(query))["rules"], route)
    errors |= faults
    editing = _row_to_correct(query, line)
    context: dict[str, Any] = {"pasted_text": query.get("rows", "")}
    guess = None
    try:
        if not errors and "rows" in query:
            line, about_paste = _paste(query, line)
            context |= about_paste
            query = fields_of_position(write_position(line.rules, line.turns))
        if not errors and (address := _changed(query, line, editing)):
            return redirect(address)
        if typed := query.get("guess", "").strip():
            guess = line.rules.check_guess(read_code(line.rules, typed), line.position)
    except MastermindError as error:
        errors["paste_error" if "rows" in query else "error"] = explain(error)
    if is_cut_short(query) and not request.htmx:
        context["notice"] = explain(broken_link())
    if line.turns or guess:  # Openings are stored, and cost nothing.
        limits.SOLVER.spend(request)
    context |= rules_context(RulesForm(query)) | errors | _links(request, line, guess)
    context |= _findings(request, line, guess) | _check(line) | _entry(query, line, editing)
    if line.is_for_a_real_board or editing or "contradiction" in context:
        context["correct_at"] = line.with_turns(line.turns)
    return render_form(request, "games/coach/analysis.html", context)


def _paste(query: QueryDict, line: Line) -> tuple[Line, dict[str, Any]]:
    """A real board keeps its rows, or as many as `keep` says. Raises MastermindError."""
    kept = line.turns if line.is_for_a_real_board else ()
    if (keep := query.get("keep", "")) in map(str, range(len(kept))):
        kept = kept[: int(keep)]
    paste = read_paste(line.rules, query.get("rows", ""), after=kept)
    pasted = Line(paste.rules, paste.turns, len(paste.turns), route=line.route)
    return pasted, {"notice": describe_paste(paste), "is_pasted": True, "kept": len(kept)}


def _read_line(query: QueryDict, rules: Rules, route: str) -> tuple[Line, dict[str, str]]:
    """As much of the address as makes sense, and what is wrong with the rest."""
    errors = {}
    turns, main, secret = list[Turn](), list[Turn](), None
    try:
        # One by one, so that the rows before a wrong one stay.
        for turn in read_turns(rules, map(fields_of_turn, query.getlist("turn"))):
            turns.append(turn)
    except MastermindError as error:
        # No player chose the marks in a link, so a row that is not whole was damaged on its way.
        is_whole = re.fullmatch(r"\w+-\d+-\d+", query.getlist("turn")[len(turns)])
        errors["error"] = explain(broken_link() if "position" in query and not is_whole else error)
    with suppress(MastermindError):
        main = list(read_turns(rules, map(fields_of_turn, query.get("main", "").split("_"))))
    try:
        secret = read_code(rules, query.get("secret", "")) if "secret" in query else None
    except InvalidCode as error:
        errors["secret_error" if route == ASSISTANT else "error"] = explain(error)
    at = {str(count): count for count in range(len(turns))}.get(query.get("at", ""), len(turns))
    return Line(rules, tuple(turns), at, secret, tuple(main), route), errors


def _row_to_correct(query: QueryDict, line: Line) -> int | None:
    return {str(number): number for number in range(1, line.at + 1)}.get(query.get("edit", ""))


def _changed(query: QueryDict, line: Line, editing: int | None) -> str:
    """The address that a form leads to, if one was sent. Raises MastermindError."""
    if "preset" in query:  # Without JavaScript, the rules' buttons send the whole form.
        return ""
    if "code" not in query:
        return ""
    if not (line.is_for_a_real_board or editing):
        guess = line.rules.check_guess(read_code(line.rules, query.get("code", "")), line.position)
        return f"{line.address(guess)}#advice"
    at = editing - 1 if editing else line.at
    turns = [*line.turns[:at], read_turn(line.rules, query.dict(), after=line.turns[:at])]
    # Only this row, or a wrong mark could never be corrected once a later guess had relied on it.
    line.rules.check_guess(turns[at].guess, turns[:at])
    for later in line.turns[at + 1 :] if editing else ():
        turns.append(read_turn(line.rules, fields_of_turn(write_turn(later)), after=turns))
    return line.with_turns(tuple(turns))


def _links(request: Request, line: Line, guess: Code | None) -> dict[str, Any]:
    bare = Line(line.rules, line.position, line.at)
    other = replace(bare, route=ANALYSIS if line.is_for_a_real_board else ASSISTANT)
    return {
        "line": line,
        "rows": rows_of(line.position),
        "written": [write_turn(turn) for turn in line.turns],
        "here": line.address(guess),
        "own_address": line.address(guess),
        "undo": line.with_turns(line.position[:-1]),
        "restart": line.with_turns(()),
        "other_use": other.address(),
        # Without the guess being tried, which may be the answer.
        "link": public_link(request, bare.address()),
        "hosted": round_being_hosted(request.player) if line.position else None,
        "in_view": [write_turn(turn) for turn in line.position],
        "as_puzzle": address_of("games:shared_puzzle", line.rules, line.position),
    }


def _findings(request: Request, line: Line, guess: Code | None) -> dict[str, Any]:
    rules, turns, asked = line.rules, line.position, request.GET.get("show")
    try:
        found = solving.analyze(rules, turns, guess)
    except Contradiction:
        suspects = solving.suspect_turns(rules, turns)
        return {"contradiction": explain_contradiction(suspects), "wrong_rows": suspects}
    if is_solved(turns):
        return {"solved": True}
    context: dict[str, Any] = {
        "fit": codes_that_fit(found.known.remaining),
        "is_puzzle": found.known.remaining == 1,
        "is_out_of_rows": len(turns) >= rules.rounds,
        "is_sharing": asked == "share",
    }
    if asked == "best" or line.is_for_a_real_board:
        context["advice"] = found.advice
    # With one code left, what is known is that code.
    if turns and (found.known.remaining > 1 or "advice" in context):
        known = present_known(found.known, rules)
        context |= {"known": known, "places": known.places}
    if number := number_in(request, "step"):
        steps = solving.analyze_steps(rules, turns)
        explained = steps[-1].places if steps else Known.at_the_start(rules).places
        context |= {"wants_reasons": True, "is_all_said": explained == found.known.places}
        if walk := walk_to(number, steps, turns):
            reason = walk.reason
            context |= {"walk": walk, "reason": reason, "lit": reason.lit, "places": reason.places}
    if found.verdict:
        context["trial"] = present_trial(line, found.verdict, found.replies)
    return context


def _check(line: Line) -> dict[str, Any]:
    if not (line.secret and line.is_for_a_real_board):
        return {}
    wrong = disagreements(line.secret, line.turns)
    return {"checked": True, "wrong": wrong, "wrong_rows": wrong}


def _entry(query: QueryDict, line: Line, editing: int | None) -> dict[str, Any]:
    """What stands in the row that is being built, and in its marks."""
    context: dict[str, Any] = {"counts": range(line.rules.pegs + 1), "code": query.get("guess", "")}
    if editing:
        others = line.turns[: editing - 1] + line.turns[editing:]
        context |= fields_of_turn(write_turn(line.turns[editing - 1]))
        context |= {"editing": editing, "remove": line.with_turns(others)}
    return context | {name: query[name] for name in TURN_FIELDS if name in query}
