"""A finished game, shown to anyone who has its link."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from games import limits
from games.coach.services.reviews import review_so_far
from games.coach.services.sharing import challenge_on_code_of, share_game
from games.common.answers import public_link
from games.models.challenge import Challenge
from games.models.game import Game
from games.models.player import Player
from games.play.presenters.game import present, present_to_anyone
from games.play.presenters.outcome import outcome_for
from games.refusals import Refusal
from games.visitors import Request

from .reviews import review_context


@require_POST
def share(request: Request, game_id: UUID) -> HttpResponse:
    return redirect("games:shared_game", share_game(game_id=game_id, player=request.player))


@require_safe
def show(request: Request, token: str) -> HttpResponse:
    if not (game := Game.objects.filter(share_token=token).select_related("review").first()):
        reason = gettext_lazy("No shared game has this link. Check that it came whole.")
        raise Refusal(HTTPStatus.NOT_FOUND, reason, "mistyped_link")
    view, visitor = present_to_anyone(game), request.player
    context: dict[str, Any] = {
        "result": outcome_for("onlooker", view.status, len(view.turns)).badge
    }
    challenge = challenge_on_code_of(game)
    if is_own := visitor.pk in {game.breaker_id, game.maker_id}:
        context["link"] = public_link(request, request.path)
        context["leads_to_names"] = challenge and not (challenge.day or challenge.gathering_id)
    own_go = challenge.games.broken_by(visitor).first() if challenge else None
    # Nobody is shown a code that could still count for them.
    is_breaking = bool(own_go and not own_go.finished) and not is_own
    may_play = challenge and not (is_own or own_go) and _is_open_to(challenge, visitor)
    if challenge and (is_breaking or may_play):
        context |= {"rules": view.rules, "trays": [marks for _, marks in view.turns]}
        context |= {"is_breaking": is_breaking, "play_at": _way_in(own_go or challenge)}
        return render(request, "games/coach/shared_marks.html", context)
    limits.SOLVER.spend(request)
    if visitor.pk == game.breaker_id:
        view = present(game, visitor)
    context |= review_context(view, review_so_far(game))
    return render(request, "games/coach/shared.html", context)


def _is_open_to(challenge: Challenge, visitor: Player) -> bool:
    return challenge.is_open and challenge.known_to != visitor.pk


def _way_in(where: Game | Challenge) -> str:
    """A shared link must not let a stranger into a class, so that asks for the join code."""
    if isinstance(where, Challenge) and where.gathering_id:
        return reverse("games:join")
    return where.get_absolute_url()
