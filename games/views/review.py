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
from games.solver import Review
from games.visitors import find_player

from .common import game_seen_by, refuse


@never_cache
@require_safe
def show(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = game_seen_by(find_player(request), game_id)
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
        "sum": _rounded_sum(review),
        "steps": list(zip(game.rows, review, bars, strict=True)),
    }
    return render(request, "games/review.html", context)


def _rounded_sum(review: Review) -> dict[str, float]:
    """Round to hundredths so that the sum on the page still adds up: luck takes the remainder."""
    par, cost = round(review.par, 2), round(review.cost, 2)
    result = round(len(review) + review.still_needed, 2)
    luck = round(par + cost - result, 2)
    return {"par": par, "cost": cost, "luck": luck, "luck_size": abs(luck), "result": result}
