"""The page of one exercise. Its forms send a `code`, the number of some `help`, or `give_up`."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods

from games.coach.presenters.critique import critique
from games.coach.presenters.verdict import present_verdict
from games.engine import MastermindError
from games.players.visitors import Request
from games.puzzles.forms import HelpForm
from games.puzzles.models import Exercise, rating_of
from games.puzzles.presenters import present_exercise, present_help, present_wrong_note
from games.puzzles.progress import has_set_best_run, puzzle_progress
from games.puzzles.services.mistakes import answer_mistake
from games.puzzles.services.puzzles import answer_own_puzzle, give_up_puzzle, take_help
from games.solver.reasons.notes import read_notes
from games.web import rate_limits, solving
from games.web.fields import cleaned
from games.web.forms import TypedCodeForm
from games.web.refusals import status_of
from games.web.responses import number_in
from games.web.rows import picture_refusal
from games.web.wording import explain


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, exercise_id: UUID) -> HttpResponse:
    exercise = request.player.exercises.get(public_id=exercise_id)
    return (act_on if request.method == "POST" else show_exercise)(request, exercise)


def act_on(request: Request, exercise: Exercise) -> HttpResponse:
    rate_limits.SOLVER.spend(request)
    player, address = exercise.player, exercise.get_absolute_url()
    if not exercise.is_open:
        return redirect(address)
    if exercise.is_puzzle and "help" in request.POST:
        return redirect(f"{address}?{urlencode(_help(request, exercise))}#hint")
    if exercise.is_puzzle and "give_up" in request.POST:
        give_up_puzzle(puzzle=exercise, player=player)
        return redirect(address)
    try:
        typed = cleaned(TypedCodeForm(request.POST))["code"]
        if exercise.is_puzzle:
            answer_own_puzzle(puzzle=exercise, player=player, typed=typed)
        else:
            answer_mistake(mistake=exercise, player=player, typed=typed)
    except MastermindError as error:
        return show_exercise(request, Exercise.objects.get(pk=exercise.pk), error)
    return redirect(address)


def _help(request: Request, puzzle: Exercise) -> dict[str, str | int]:
    """Return the query that shows it. The Hint button asks to `check` the notes first."""
    fields = cleaned(HelpForm(request.POST))
    notes = read_notes(fields["notes"], puzzle.rules)
    line = take_help(puzzle=puzzle, player=puzzle.player, number=fields["help"], notes=notes)
    if fields["check"] and solving.wrong_note(puzzle.rules, puzzle.turns, notes):
        return {"notes": fields["notes"]}
    return {"step": line}


def show_exercise(
    request: Request, exercise: Exercise, error: MastermindError | None = None
) -> HttpResponse:
    # A guest may have become a Player in this very request.
    player = exercise.player if exercise.pk else request.player
    view, rules, turns = present_exercise(exercise), exercise.rules, exercise.turns
    context: dict[str, Any] = {"exercise": view, "rules": rules, "rows": view.rows}
    context |= {"rating": rating_of(player), "own_address": view.address, "tab": "games:puzzles"}
    if exercise.is_puzzle and not error and request.GET.keys() & {"step", "notes"}:
        rate_limits.SOLVER.spend(request)
        number, notes = number_in(request, "step"), read_notes(request.GET.get("notes", ""), rules)
        context |= present_wrong_note(exercise, notes, number) or present_help(exercise, number)
    if not view.is_open:
        context["progress"] = puzzle_progress(player)
        context["has_set_best_run"] = has_set_best_run(exercise, context["rating"])
    if view.answer and not exercise.is_puzzle:
        rate_limits.SOLVER.spend(request)
        verdict = solving.judge_guess(rules, turns, view.answer)
        context |= {
            "verdict": present_verdict(verdict),
            "fault": verdict.fault,
            "critique": critique(rules, turns, verdict),
        }
    if error:
        typed = request.POST.get("code", "")
        misfit = picture_refusal(error, rules, turns, typed)
        context |= {"error": explain(error), "typed": typed, "misfit": misfit}
        context["wrong_rows"] = [misfit.row.number] if misfit else []
    template = "games/puzzles/exercise.html" if view.is_open else "games/puzzles/exercise_over.html"
    return render(request, template, context, status=status_of(error) if error else HTTPStatus.OK)
