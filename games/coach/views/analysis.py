"""The analysis board, for a real board too. All that it shows is in its address."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import urlencode
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.coach.analysis_fields import (
    address_after_row,
    read_guess,
    read_variation,
    row_to_correct,
    rows_kept,
)
from games.coach.own_pegs import FOR_DIGITS, read_palette, swatches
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
from games.coach.variation import Variation
from games.engine import Code, MastermindError, disagreements, to_keys
from games.engine.turns import write_turn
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
    fields_of_position,
    is_cut_short,
    is_solved,
    position_fields,
    write_position,
)
from games.web.responses import number_in, render_form
from games.web.rows import rows_of
from games.web.wording import explain
from games.web.wording.palettes import DIGITS, OURS, using_palette

_SET_COOKIE = "own_pegs"
_SET_IS_KEPT = timedelta(days=400)  # Browsers keep no cookie for longer.


@csrf_exempt  # Only a paste is posted, because it is too long for an address. It stores nothing.
@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request) -> HttpResponse:
    # Only a bare address opens the remembered set. Any other may come from a game, or a friend.
    query = fields_of(request) or QueryDict(request.COOKIES.get(_SET_COOKIE))
    palette, errors = OURS, {}
    try:
        query = position_fields(query, "question" if "question" in query else "position")
        palette, query = read_palette(query)
    except MastermindError as error:
        errors["error"] = explain(error)
    with using_palette(palette):
        return _act(request, query, errors)


def _act(request: Request, query: QueryDict, errors: dict[str, str]) -> HttpResponse:
    """Do what a form asks for, and then show the board."""
    variation, faults = read_variation(query, rules_context(RulesForm(query))["rules"])
    errors |= faults
    context: dict[str, Any] = {
        "pasted_text": query.get("rows", ""),
        "keep": rows_kept(query, variation),
    }
    guess = None
    try:
        if not errors and "use" in query:
            return _use_set(query, variation)
        if not errors and "rows" in query:
            rate_limits.SOLVER.spend(request)  # A long paste takes as much work as a position.
            variation, about_paste = _paste(query, variation)
            context |= about_paste
            query = fields_of_position(write_position(variation.rules, variation.turns))
        if not errors and (address := address_after_row(query, variation)):
            return redirect(address)
        if typed := query.get("guess", ""):
            guess = read_guess(typed, variation)
    except MastermindError as error:
        errors["paste_error" if "rows" in query else "error"] = explain(error)
    with using_palette(variation.palette):  # A paste may have brought another.
        return _show(request, query, variation, guess, context | errors)


def _show(
    request: Request,
    query: QueryDict,
    variation: Variation,
    guess: Code | None,
    context: dict[str, Any],
) -> HttpResponse:
    if is_cut_short(query) and not request.htmx:
        context["notice"] = explain(broken_link())
    if variation.turns or guess:  # Openings are stored, and cost nothing.
        rate_limits.SOLVER.spend(request)
    context |= rules_context(RulesForm(query)) | _links(request, variation, guess)
    context |= _findings(request, variation, guess) | _check(query, variation)
    context |= _entry(query, variation)
    context["swatches"] = swatches(variation.palette, variation.rules, refused=query.getlist("set"))
    return render_form(request, "games/coach/analysis.html", context)


def _use_set(query: QueryDict, variation: Variation) -> HttpResponse:
    """Raises MastermindError."""
    if query["use"] == FOR_DIGITS:
        changed = replace(variation, palette=DIGITS)
    else:
        changed = variation.in_set(query.getlist("set"))
    response = redirect(changed.address())
    colors = str(changed.rules.colors)
    kept = urlencode({"colors": colors, "palette": changed.written_palette or ""})
    response.set_cookie(_SET_COOKIE, kept, _SET_IS_KEPT, httponly=True, samesite="Lax")
    return response


def _paste(query: QueryDict, variation: Variation) -> tuple[Variation, dict[str, Any]]:
    """Raises MastermindError."""
    kept = variation.turns[: rows_kept(query, variation)]
    paste = read_paste(variation.rules, query.get("rows", ""), after=kept)
    pasted = Variation(paste.rules, paste.turns, len(paste.turns), palette=paste.palette)
    with using_palette(paste.palette):
        notice = describe_paste(paste)
    # A paste that is mended and sent again must go where it went before.
    return pasted, {"notice": notice, "is_pasted": True, "keep": len(kept)}


def _links(request: Request, variation: Variation, guess: Code | None) -> dict[str, Any]:
    return {
        "variation": variation,
        "rows": rows_of(variation.position),
        "written": [write_turn(turn) for turn in variation.turns],
        "here": variation.address(guess),
        "own_address": variation.address(guess),
        "correct_at": variation.with_turns(variation.turns),
        "restart": variation.with_turns(()),
        # The link leaves out the guess being tried, which may be the code.
        "link": public_link(request, variation.question),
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
        "is_out_of_rows": len(turns) >= rules.rounds,
        "is_sharing": asked == "share",
    }
    if not variation.is_question:
        context["advice"] = found.advice
        context["ranking"] = present_ranking(found) if found.known.remaining > 1 else None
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


def _check(query: QueryDict, variation: Variation) -> dict[str, Any]:
    """In a branch from a finished game, the player has chosen other marks on purpose."""
    if not variation.secret or variation.main:
        return {}
    if wrong := disagreements(variation.secret, variation.turns):
        return {"wrong": wrong, "wrong_rows": wrong}
    return {"is_marked_rightly": True, "was_checked": "check" in query}


def _entry(query: QueryDict, variation: Variation) -> dict[str, Any]:
    """What stands in the row that is being built, and in its marks."""
    context: dict[str, Any] = {
        "counts": range(variation.rules.pegs + 1),
        "code": query.get("guess", ""),
    }
    if editing := row_to_correct(query, variation):
        others = variation.turns[: editing - 1] + variation.turns[editing:]
        guess, (black, white) = variation.turns[editing - 1]
        context |= {"code": to_keys(guess), "black": str(black), "white": str(white)}
        context |= {"editing": editing, "remove": variation.with_turns(others)}
    return context | {name: query[name] for name in TURN_FIELDS if name in query}
