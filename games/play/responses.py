"""A board as a response: the whole page, or the fragments that htmx swaps in."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django_htmx.http import retarget

from games.engine import MastermindError, PlayerError
from games.play.models import Game
from games.play.presenters import GameView, game_seen_by, present
from games.play.services import is_newcomer
from games.players.visitors import Request
from games.web.refusals import status_of
from games.web.rows import picture_refusal
from games.web.wording import explain
from games.web.wording.errors import Conflict

MOVE_ERRORS = Conflict, MastermindError
"""A move that raises one of these is answered with the board, and the reason."""

SWAP_ACTIONS = "games/play/game.html#swap-actions"
"""An empty board that has become a game needs that game's buttons."""


def move_played(request: Request, game: Game) -> HttpResponse:
    return show_board(request, present(game, request.player)) if request.htmx else redirect(game)


def move_refused(request: Request, game_id: UUID, error: PlayerError) -> HttpResponse:
    game, typed = game_seen_by(request.player, game_id), request.POST.get("code", "")
    misfit = picture_refusal(error, game.rules, game.turns, typed)
    context: dict[str, Any] = {"error": explain(error), "typed": typed, "misfit": misfit}
    context["card"] = "games/web/rows.html#misfit-card" if misfit else ""
    return show_board(request, game, status_of(error), **context)


def show_board(
    request: Request,
    game: GameView,
    status: int = HTTPStatus.OK,
    *,
    and_swap: str = "",
    **context: Any,
) -> HttpResponse:
    """Show the game as it now stands, which also brings a stale tab up to date.

    `and_swap` names one more fragment, which swaps itself in out of band.
    """
    if not request.htmx:
        return show_page(request, game, status, **context)
    if game.is_over:
        fragment = "games/play/game.html#swap-ending"
    elif game.is_maker:
        fragment = "games/play/game.html#swap-watching"
    else:
        fragment = "games/play/game.html#swap-board"
    spoken = "" if context.get("error") else game.announcement
    context = {"announcement": spoken, "and_swap": and_swap} | _about(request, game) | context
    response = render(request, fragment, context, status=status)
    patch_vary_headers(response, ["HX-Request"])
    # The palette stays in place between guesses, and gives way to the result at the end.
    return retarget(response, "#play") if game.is_over else response


def show_page(
    request: Request,
    game: GameView,
    status: int = HTTPStatus.OK,
    template: str = "games/play/game.html",
    **context: Any,
) -> HttpResponse:
    context["own_address"] = (
        game.occasion.invitation if game.is_blank else reverse("games:game", args=[game.id])
    )
    return render(request, template, _about(request, game) | context, status=status)


def _about(request: Request, game: GameView) -> dict[str, Any]:
    is_new = not game.is_over and is_newcomer(request.player)
    return {"game": game, "occasion": game.occasion, "is_newcomer": is_new}
