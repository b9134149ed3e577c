"""A finished game, shown to anyone who has its link."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from games.coach.services.reviews import review_so_far
from games.coach.services.sharing import share_game
from games.coach.views.reviews import review_context
from games.play.models import Game
from games.play.occasion import occasion_of
from games.play.outcome import outcome_for
from games.play.presenters import present, present_to_anyone
from games.players.visitors import Request
from games.web import rate_limits
from games.web.network import public_link
from games.web.refusals import Refusal


@require_POST
def share(request: Request, game_id: UUID) -> HttpResponse:
    return redirect("games:shared_game", share_game(game_id=game_id, player=request.player))


@require_safe
def show(request: Request, token: str) -> HttpResponse:
    if not (game := Game.objects.filter(share_token=token).select_related("review").first()):
        reason = gettext_lazy("No shared game has this link. Check that it came whole.")
        raise Refusal(HTTPStatus.NOT_FOUND, reason, "mistyped_link")
    view, visitor = present_to_anyone(game), request.player
    occasion = occasion_of(game, visitor)
    badge = outcome_for("onlooker", view.status, len(view.turns)).badge
    context: dict[str, Any] = {"badge": badge}
    if visitor.pk in {game.breaker_id, game.maker_id}:
        context["link"] = public_link(request, request.path)
        context["leads_to_names"] = occasion.leads_to_names
    elif prospect := occasion.prospect_of(visitor):
        # Nobody is shown a code that could still count for them.
        context |= {"rules": view.rules, "prospect": prospect}
        context["trays"] = [marks for _, marks in view.turns]
        return render(request, "games/coach/shared_marks.html", context)
    rate_limits.SOLVER.spend(request)
    review = review_so_far(game)
    context |= review_context(
        present(game, visitor) if visitor.pk == game.breaker_id else view, review
    )
    return render(request, "games/coach/shared.html", context)
