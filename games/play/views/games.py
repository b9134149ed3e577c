"""The board, and the breaker's moves on it."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games import limits
from games.common.answers import has_changed, no_news
from games.common.fields import cleaned
from games.common.forms import RoundForm
from games.models.game import Game
from games.play import services
from games.play.forms import GuessForm
from games.play.presenters.game import game_seen_by, present
from games.visitors import Request

from .board import move, show_board, show_page


@require_safe
def show(request: Request, game_id: UUID) -> HttpResponse:
    game = game_seen_by(request.player, game_id)
    if successor := game.occasion.successor:
        return redirect(successor)
    if request.htmx.target == "board":  # A first guess has just been redirected here.
        return show_board(request, game, and_swap="games/play/game.html#swap-actions")
    return show_page(request, game)


@require_safe
def updates(request: Request, game_id: UUID) -> HttpResponse:
    """Polled by a maker who is watching the board."""
    stored = Game.objects.seating(request.player).get(public_id=game_id)
    if request.GET.get("seen") == stored.version and not has_changed(
        request, hours=stored.hours_left
    ):
        return no_news()
    game = present(stored, request.player)
    return show_board(request, game, HTMX_STOP_POLLING if game.is_over else HTTPStatus.OK)


@move
def guess(request: Request, game_id: UUID) -> Game:
    fields = cleaned(GuessForm(request.POST))
    return services.submit_guess(game_id=game_id, breaker=request.player, **fields)


@move
def computer_guess(request: Request, game_id: UUID) -> Game:
    fields = cleaned(RoundForm(request.POST))
    limits.SOLVER.spend(request)
    return services.play_computer_guess(game_id=game_id, maker=request.player, **fields)


@move
def give_up(request: Request, game_id: UUID) -> Game:
    return services.give_up(game_id=game_id, breaker=request.player)
