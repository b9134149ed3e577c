"""The review of a finished game."""

from http import HTTPStatus
from math import log
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games import limits, services
from games.presenters import present
from games.visitors import find_player

from .common import or_404, refuse


@require_safe
@or_404()
def show(request: HttpRequest, game_id: UUID) -> HttpResponse:
    limits.SOLVER.spend(request)
    player = find_player(request)
    try:
        stored, review = services.review_game(game_id=game_id, player=player)
    except services.Conflict as error:
        link = ("Back to the game", reverse("games:game", args=[game_id]))
        return refuse(request, "No review yet", str(error), HTTPStatus.CONFLICT, link)
    game = present(stored, player)
    # On a logarithmic scale, since each guess divides the codes left.
    bars = [round(100 * log(turn.remaining + 1, review.codes + 1)) for turn in review]
    context = {
        "game": game,
        "review": review,
        "sum": review.rounded,
        "steps": list(zip(game.rows, review, bars, strict=True)),
    }
    return render(request, "games/review.html", context)
