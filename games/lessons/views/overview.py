"""The Learn page, and the ways to a lesson."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.coach.services.reviews import finished_game
from games.lessons.pointers import commonest_slip
from games.lessons.progress import path_of
from games.players.visitors import Request
from games.web import rate_limits


@require_safe
def show(request: Request) -> HttpResponse:
    return render(request, "games/lessons/overview.html", {"path": path_of(request.player)})


@require_safe
def after_game(request: Request, game_id: UUID) -> HttpResponse:
    """Lead to the lesson that would have helped most."""
    game = finished_game(game_id=game_id, player=request.player)
    rate_limits.SOLVER.spend(request)
    return redirect(commonest_slip(game.rules, [game.board.turns]).lesson.url)
