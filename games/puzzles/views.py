"""Training on one's own mistakes, and on puzzles."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.coach.presenters.critique import critique
from games.coach.presenters.reasons import walk_to
from games.coach.presenters.verdict import present_verdict
from games.engine import MastermindError
from games.players.visitors import Request, player_for_new_game
from games.puzzles import services
from games.puzzles.checks import read_puzzle
from games.puzzles.forms import PuzzleForm
from games.puzzles.models import Exercise
from games.puzzles.presenters import present_exercise
from games.web import rate_limits, solving
from games.web.fields import cleaned
from games.web.forms import RowForm, RulesForm, TypedCodeForm
from games.web.idempotency import act_once, repeatable
from games.web.network import public_link
from games.web.positions import address_of, position_fields
from games.web.refusals import status_of
from games.web.responses import number_in
from games.web.rows import picture_refusal, rows_of
from games.web.wording import explain


@repeatable
@require_POST
def start_puzzle(request: Request) -> HttpResponse:
    level = cleaned(form := PuzzleForm(request.POST))["level"]
    rate_limits.SOLVER.spend(request)
    puzzle = services.next_puzzle(player=request.player, rules=form.rules, level=level)
    return _keep_and_open(request, puzzle)


@repeatable
@require_POST
def retry(request: Request, game_id: UUID) -> HttpResponse:
    fields = cleaned(RowForm(request.POST))
    rate_limits.SOLVER.spend(request)
    mistake = services.mistake_in(game_id=game_id, breaker=request.player, **fields)
    return _keep_and_open(request, mistake)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def shared_puzzle(request: Request) -> HttpResponse:
    """A puzzle that its address holds."""
    fields = position_fields(request.GET)
    cleaned(form := RulesForm(fields))
    rate_limits.SOLVER.spend(request)
    rules, turns = form.rules, read_puzzle(form.rules, *fields.getlist("turn"))
    if request.method == "POST":
        return _keep_and_open(request, services.shared_puzzle(rules=rules, turns=turns))
    context = {"rules": rules, "rows": rows_of(turns), "is_sharing": "share" in request.GET}
    context["link"] = public_link(request, address_of("games:shared_puzzle", rules, turns))
    return render(request, "games/puzzles/shared_puzzle.html", context)


def _keep_and_open(request: Request, exercise: Exercise) -> HttpResponse:
    def keep() -> HttpResponse:
        player = player_for_new_game(request)
        return redirect(services.keep_exercise(player=player, exercise=exercise))

    return act_once(request, keep)


@require_http_methods(["GET", "HEAD", "POST"])
def exercise(request: Request, exercise_id: UUID) -> HttpResponse:
    rate_limits.SOLVER.spend(request)
    if request.method != "POST":
        return _show(request, exercise_id)
    try:
        fields = cleaned(TypedCodeForm(request.POST))
        return redirect(
            services.answer_exercise(exercise_id=exercise_id, player=request.player, **fields)
        )
    except MastermindError as error:
        return _show(request, exercise_id, error)


@require_POST
def step(request: Request, exercise_id: UUID) -> HttpResponse:
    rate_limits.SOLVER.spend(request)
    number = cleaned(RowForm(request.POST))["number"]
    puzzle = services.show_step(exercise_id=exercise_id, player=request.player, number=number)
    return redirect(f"{puzzle.get_absolute_url()}?step={puzzle.steps_shown}#hint")


@require_POST
def reveal(request: Request, exercise_id: UUID) -> HttpResponse:
    return redirect(services.reveal_puzzle(exercise_id=exercise_id, player=request.player))


def _show(
    request: Request, exercise_id: UUID, error: MastermindError | None = None
) -> HttpResponse:
    stored = request.player.exercises.get(public_id=exercise_id)
    view, rules, turns = present_exercise(stored), stored.rules, stored.turns
    context: dict[str, Any] = {"exercise": view, "rules": rules, "rows": view.rows}
    if view.is_puzzle:
        steps = solving.reason_out(rules, turns)
        # The steps lead to the answer, so an open puzzle shows only those that were asked for.
        allowed = steps[: stored.steps_shown] if view.is_open else steps
        if not error and (walk := walk_to(number_in(request, "step"), allowed, turns)):
            context |= {"walk": walk, "reason": walk.reason, "lit": walk.reason.lit}
        context["steps"] = len(steps)
        context["is_reasoned_out"] = bool(steps and steps[-1].after.code)
    elif view.answer:
        verdict = solving.judge_guess(rules, turns, view.answer)
        context["verdict"] = present_verdict(verdict)
        context["critique"] = critique(rules, turns, verdict)
        context["next"] = request.player.exercises.due().first()
    if error:
        typed = request.POST.get("code", "")
        misfit = picture_refusal(error, rules, turns, typed)
        context |= {"error": explain(error), "typed": typed, "misfit": misfit}
    template = "games/puzzles/exercise.html" if view.is_open else "games/puzzles/exercise_over.html"
    return render(request, template, context, status=status_of(error) if error else HTTPStatus.OK)
