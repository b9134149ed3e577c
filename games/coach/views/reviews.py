"""The review of a finished game, and its accuracy."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.coach.presenters.critique import critique
from games.coach.presenters.result import Result
from games.coach.presenters.review import present_review
from games.coach.services.reviews import review_game, review_some
from games.play.presenters import GameView, present
from games.players.visitors import Request
from games.solver import Review
from games.web import rate_limits, solving
from games.web.rows import rows_of


@require_safe
def show(request: Request, game_id: UUID) -> HttpResponse:
    rate_limits.SOLVER.spend(request)
    game, review = review_game(game_id=game_id, player=request.player)
    context = review_context(present(game, request.player), review)
    return render(request, "games/coach/review.html", context)


def review_context(game: GameView, review: Review) -> dict[str, Any]:
    explained = solving.explain_review(game.rules, review)
    view = present_review(game, review, explained)
    result = game.present_with(Result)
    context: dict[str, Any] = {"game": game, "rules": game.rules, "review": view, "result": result}
    context["occasion"] = game.occasion
    # The computer's own game is not shown beside another of its games.
    if game.secret and result.meets_computer and not game.level:
        context["computer"] = rows_of(solving.perfect_game(game.rules, game.secret).turns)
    if view.takeaway:
        played = view.takeaway.step.row.number - 1
        context["critique"] = critique(game.rules, game.turns[:played], explained[played][0])
    return context


@require_safe
def accuracy(request: Request, game_id: UUID) -> HttpResponse:
    """Asked for by the ending card, so that the last guess need not wait for the solver."""
    rate_limits.SOLVER.spend(request)
    game, _ = review_game(game_id=game_id, player=request.player)
    view = present(game, request.player)
    result = view.present_with(Result)
    context = {"game": view, "result": result, "share": result.text(request)}
    return render(request, "games/coach/ending.html#swap-figures", context)


def catch_up(request: Request, unreviewed: Iterable[UUID]) -> None:
    """Review a few of a page's games, if its link or its poll asks. The page itself never waits."""
    if "catch_up" in request.GET:
        rate_limits.SOLVER.spend(request)
        review_some(game_ids=unreviewed)
