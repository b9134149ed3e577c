"""The review of a finished game."""

from http import HTTPStatus
from math import log
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import limits, solving
from games.visitors import find_player

from .common import game_or_404, refuse


@never_cache
@require_safe
def show(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = game_or_404(find_player(request), game_id)
    if not game.is_over:
        link = ("Back to the game", reverse("games:game", args=[game_id]))
        reason = "A game is reviewed once it is over."
        return refuse(request, "No review yet", reason, HTTPStatus.CONFLICT, link)
    limits.SOLVER.spend(request)
    review = solving.review(game.rules, game.turns)
    # On a logarithmic scale, since each guess divides the codes left.
    bars = [round(100 * log(turn.remaining + 1, review.codes + 1)) for turn in review]
    context = {
        "game": game,
        "review": review,
        "sum": review.rounded,
        "steps": list(zip(game.rows, review, bars, strict=True)),
    }
    return render(request, "games/review.html", context)
