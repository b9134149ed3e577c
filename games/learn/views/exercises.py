"""Training on one's own mistakes, and on puzzles."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games import limits, solving
from games.coach.presenters.critique import critique
from games.coach.presenters.reasons import walk_to
from games.coach.presenters.verdict import present_verdict
from games.common.answers import number_in
from games.common.fields import cleaned
from games.common.forms import AnswerForm, PuzzleForm, RoundForm
from games.common.rows import picture_refusal
from games.engine import MastermindError
from games.learn import services
from games.learn.presenters import present_exercise
from games.refusals import status_of
from games.visitors import Request, player_for_new_game
from games.wording import explain


@require_POST
def start_puzzle(request: Request) -> HttpResponse:
    level = cleaned(form := PuzzleForm(request.POST))["level"]
    limits.SOLVER.spend(request)
    player = player_for_new_game(request)
    return redirect(services.start_puzzle(player=player, rules=form.rules, level=level))


@require_POST
def retry(request: Request, game_id: UUID) -> HttpResponse:
    fields = cleaned(RoundForm(request.POST))
    limits.SOLVER.spend(request)
    return redirect(services.retry_row(game_id=game_id, breaker=request.player, **fields))


@require_http_methods(["GET", "HEAD", "POST"])
def exercise(request: Request, exercise_id: UUID) -> HttpResponse:
    limits.SOLVER.spend(request)
    if request.method != "POST":
        return _show(request, exercise_id)
    try:
        fields = cleaned(AnswerForm(request.POST))
        return redirect(
            services.answer_exercise(exercise_id=exercise_id, player=request.player, **fields)
        )
    except MastermindError as error:
        return _show(request, exercise_id, error)


@require_POST
def step(request: Request, exercise_id: UUID) -> HttpResponse:
    limits.SOLVER.spend(request)
    number = cleaned(RoundForm(request.POST))["number"]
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
    template = "games/learn/exercise.html" if view.is_open else "games/learn/exercise_over.html"
    return render(request, template, context, status=status_of(error) if error else HTTPStatus.OK)
