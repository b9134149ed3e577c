"""Training on one's own mistakes, and on puzzles."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import limits, solving
from games.coach.presenters.verdict import present_verdict
from games.coach.views.reviews import catch_up
from games.common.fields import cleaned
from games.common.forms import PRESETS_BY_SLUG, AnswerForm, RoundForm, RulesForm
from games.engine import Board, MastermindError, Rules
from games.models import Game
from games.refusals import status_of
from games.visitors import Request, player_for_new_game
from games.wording import explain

from . import services
from .presenters import present_exercise, training_tally

# Mistakes are looked for in this many of the latest games that nobody has reviewed yet.
_RECENT_GAMES = 20


@require_safe
def overview(request: Request) -> HttpResponse:
    player = request.player
    recent = Game.objects.broken_by(player).over().order_by("-finished")[:_RECENT_GAMES]
    unreviewed = Game.objects.filter(pk__in=recent.values("pk")).unreviewed_ids()
    catch_up(request, unreviewed.all())
    context = {
        "figures": training_tally(player),
        "next": player.exercises.due().first(),
        "unreviewed": unreviewed.count(),
        "presets": PRESETS_BY_SLUG,
    }
    return render(request, "games/learn/train.html", context)


@require_POST
def start_puzzle(request: Request) -> HttpResponse:
    cleaned(form := RulesForm(request.POST))
    limits.SOLVER.spend(request)
    return redirect(services.start_puzzle(player=player_for_new_game(request), rules=form.rules))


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
        refused = {"error": explain(error), "wrong_rows": [error.params.get("number")]}
        return _show(
            request, exercise_id, status_of(error), typed=request.POST.get("code", ""), **refused
        )


@require_POST
def reveal(request: Request, exercise_id: UUID) -> HttpResponse:
    return redirect(services.reveal_puzzle(exercise_id=exercise_id, player=request.player))


def _show(
    request: Request, exercise_id: UUID, status: int = HTTPStatus.OK, **context: Any
) -> HttpResponse:
    stored = request.player.exercises.get(public_id=exercise_id)
    view = present_exercise(stored)
    context |= {"exercise": view, "rules": view.rules}
    if view.answer and not view.is_puzzle:
        verdict = solving.judge_guess(view.rules, stored.turns, view.answer)
        context["verdict"] = present_verdict(verdict)
        context["next"] = request.player.exercises.due().first()
    template = "games/learn/exercise.html" if view.is_open else "games/learn/exercise_over.html"
    return render(request, template, context, status=status)


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    examples = {
        "plain": _example("1234", "1356"),
        "repeated_in_guess": _example("1234", "1122"),
        "repeated_in_both": _example("1334", "3364"),
    }
    return render(request, "games/learn/how_to_play.html", examples)


def _example(secret: str, guess: str) -> Board:
    return Board(Rules(), Rules().parse(secret)).guess(Rules().parse(guess))
