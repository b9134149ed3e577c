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

from games.coach.pasting import read_paste
from games.coach.presenters.advice import explain_contradiction
from games.coach.presenters.analysis import (
    codes_that_fit,
    describe_paste,
    present_known,
    present_ranking,
    present_trial,
)
from games.coach.presenters.reasons import lines_for, walk_to
from games.coach.variation import ANALYSIS, ASSISTANT, Variation
from games.engine import Code, InvalidCode, MastermindError, Rules, Turn, disagreements, to_keys
from games.engine.turns import write_turn, write_turns
from games.players.visitors import Request
from games.solver import Contradiction
from games.solver.reasons.facts import Known
from games.web import rate_limits, solving
from games.web.choosing import fields_of, rules_context
from games.web.forms import RulesForm
from games.web.network import public_link
from games.web.positions import (
    TURN_FIELDS,
    broken_link,
    checked_turn,
    fields_of_position,
    is_cut_short,
    is_solved,
    position_fields,
    read_turns,
    write_position,
)
from games.web.responses import number_in, render_form
from games.web.rows import rows_of
from games.web.wording import explain, read_code


@csrf_exempt  # Only a paste is posted, because it is too long for an address. It stores nothing.
@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, route: str = ANALYSIS) -> HttpResponse:
    query, errors = fields_of(request), {}
    try:
        query = position_fields(query, "question" if "question" in query else "position")
    except MastermindError as error:
        errors["error"] = explain(error)
    variation, faults = _read_variation(query, rules_context(RulesForm(query))["rules"], route)
    errors |= faults
    editing = _row_to_correct(query, variation)
    context: dict[str, Any] = {"pasted_text": query.get("rows", "")}
    guess = None
    try:
        if not errors and "rows" in query:
            rate_limits.SOLVER.spend(request)  # A long paste takes as much work as a position.
            variation, about_paste = _paste(query, variation)
            context |= about_paste
            query = fields_of_position(write_position(variation.rules, variation.turns))
        if not errors and (address := _changed(query, variation, editing)):
            return redirect(address)
        if typed := query.get("guess", "").strip():
            guess = variation.rules.check_guess(
                read_code(variation.rules, typed), variation.position
            )
    except MastermindError as error:
        errors["paste_error" if "rows" in query else "error"] = explain(error)
    if is_cut_short(query) and not request.htmx:
        context["notice"] = explain(broken_link())
    if variation.turns or guess:  # Openings are stored, and cost nothing.
        rate_limits.SOLVER.spend(request)
    context |= rules_context(RulesForm(query)) | errors | _links(request, variation, guess)
    context |= (
        _findings(request, variation, guess) | _check(variation) | _entry(query, variation, editing)
    )
    if variation.is_for_a_real_board or editing or "contradiction" in context:
        context["correct_at"] = variation.with_turns(variation.turns)
    return render_form(request, "games/coach/analysis.html", context)


def _paste(query: QueryDict, variation: Variation) -> tuple[Variation, dict[str, Any]]:
    """A real board keeps its rows, or as many as `keep` says. Raises MastermindError."""
    kept = variation.turns if variation.is_for_a_real_board else ()
    if (keep := query.get("keep", "")) in map(str, range(len(kept))):
        kept = kept[: int(keep)]
    paste = read_paste(variation.rules, query.get("rows", ""), after=kept)
    pasted = Variation(paste.rules, paste.turns, len(paste.turns), route=variation.route)
    return pasted, {"notice": describe_paste(paste), "is_pasted": True, "kept": len(kept)}


def _read_variation(query: QueryDict, rules: Rules, route: str) -> tuple[Variation, dict[str, str]]:
    """As much of the address as makes sense, and what is wrong with the rest."""
    errors = {}
    turns, main, secret = list[Turn](), list[Turn](), None
    try:
        # The rows are read one by one, so that those before a wrong one stay.
        for turn in read_turns(rules, *query.getlist("turn")):
            turns.append(turn)
    except MastermindError as error:
        # No player chose the marks in a link, so a row that is not whole was damaged on its way.
        is_link = "position" in query or "question" in query
        is_whole = re.fullmatch(r"\w+-\d+-\d+", query.getlist("turn")[len(turns)])
        errors["error"] = explain(broken_link() if is_link and not is_whole else error)
    with suppress(MastermindError):
        main = list(read_turns(rules, query.get("main", "")))
    try:
        secret = read_code(rules, query.get("secret", "")) if "secret" in query else None
    except InvalidCode as error:
        errors["secret_error" if route == ASSISTANT else "error"] = explain(error)
    at = {str(count): count for count in range(len(turns))}.get(query.get("at", ""), len(turns))
    return Variation(rules, tuple(turns), at, secret, tuple(main), route), errors


def _row_to_correct(query: QueryDict, variation: Variation) -> int | None:
    return {str(number): number for number in range(1, variation.at + 1)}.get(query.get("edit", ""))


def _changed(query: QueryDict, variation: Variation, editing: int | None) -> str:
    """The address that a form leads to, if one was sent. Raises MastermindError."""
    if "preset" in query:  # Without JavaScript, the rules' buttons send the whole form.
        return ""
    if "code" not in query:
        return ""
    if not (variation.is_for_a_real_board or editing):
        guess = variation.rules.check_guess(
            read_code(variation.rules, query.get("code", "")), variation.position
        )
        return f"{variation.address(guess)}#advice"
    at = editing - 1 if editing else variation.at
    turns = [
        *variation.turns[:at],
        checked_turn(variation.rules, query.dict(), after=variation.turns[:at]),
    ]
    # Later rows are not checked, or a wrong mark could not be corrected once one relied on it.
    variation.rules.check_guess(turns[at].guess, turns[:at])
    later = variation.turns[at + 1 :] if editing else ()
    # All rows are read again, since none may follow one that has now solved the code.
    return variation.with_turns(tuple(read_turns(variation.rules, write_turns([*turns, *later]))))


def _links(request: Request, variation: Variation, guess: Code | None) -> dict[str, Any]:
    bare = Variation(variation.rules, variation.position, variation.at)
    other = replace(bare, route=ANALYSIS if variation.is_for_a_real_board else ASSISTANT)
    return {
        "variation": variation,
        "rows": rows_of(variation.position),
        "written": [write_turn(turn) for turn in variation.turns],
        "here": variation.address(guess),
        "own_address": variation.address(guess),
        "undo": variation.with_turns(variation.position[:-1]),
        "restart": variation.with_turns(()),
        "other_use": other.address(),
        # The link leaves out the guess being tried, which may be the code.
        "link": public_link(request, bare.question),
    }


def _findings(request: Request, variation: Variation, guess: Code | None) -> dict[str, Any]:
    rules, turns, asked = variation.rules, variation.position, request.GET.get("show")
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
        "has_few_codes": bool(found.known.few_codes),
        "is_out_of_rows": len(turns) >= rules.rounds,
        "is_sharing": asked == "share",
    }
    if asked == "best" or variation.is_for_a_real_board:
        context["advice"] = found.advice
    # A link that was shared asks its question first. With one code left, a guess would be the code.
    is_wanted = asked == "best" or "question" not in request.GET
    if is_wanted and found.known.remaining > 1 and not variation.is_for_a_real_board:
        context["ranking"] = present_ranking(found)
    # With one code left, what is known is that code.
    if turns and (found.known.remaining > 1 or "advice" in context):
        known = present_known(found.known, rules)
        context |= {"known": known, "places": known.places}
    if number := number_in(request, "step"):
        steps = solving.analyze_steps(rules, turns)
        explained = steps[-1].places if steps else Known.at_the_start(rules).places
        context |= {"wants_reasons": True, "is_all_said": explained == found.known.places}
        context |= walk_to(number, lines_for(steps, turns))
    if found.verdict:
        context["trial"] = present_trial(variation, found.verdict, found.replies)
    return context


def _check(variation: Variation) -> dict[str, Any]:
    if not (variation.secret and variation.is_for_a_real_board):
        return {}
    wrong = disagreements(variation.secret, variation.turns)
    return {"checked": True, "wrong": wrong, "wrong_rows": wrong}


def _entry(query: QueryDict, variation: Variation, editing: int | None) -> dict[str, Any]:
    """What stands in the row that is being built, and in its marks."""
    context: dict[str, Any] = {
        "counts": range(variation.rules.pegs + 1),
        "code": query.get("guess", ""),
    }
    if editing:
        others = variation.turns[: editing - 1] + variation.turns[editing:]
        guess, (black, white) = variation.turns[editing - 1]
        context |= {"code": to_keys(guess), "black": str(black), "white": str(white)}
        context |= {"editing": editing, "remove": variation.with_turns(others)}
    return context | {name: query[name] for name in TURN_FIELDS if name in query}
