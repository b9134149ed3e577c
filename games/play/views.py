"""The board and its moves."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.engine import from_keys, peg_marks, score
from games.play import services
from games.play.forms import GuessForm
from games.play.presenters import game_seen_by
from games.play.responses import (
    MOVE_ERRORS,
    SWAP_ACTIONS,
    move_played,
    move_refused,
    show_board,
    show_page,
)
from games.players.visitors import Request
from games.web.fields import cleaned
from games.web.responses import has_changed, no_news


@require_safe
def show(request: Request, game_id: UUID) -> HttpResponse:
    game = game_seen_by(request.player, game_id)
    if successor := game.occasion.successor:
        return redirect(successor)
    if request.htmx.target == "board":  # A first guess has just been redirected here.
        return show_board(request, game, and_swap=SWAP_ACTIONS)
    return show_page(request, game)


@require_safe
def updates(request: Request, game_id: UUID) -> HttpResponse:
    """Polled by a maker who is watching the board."""
    game = game_seen_by(request.player, game_id)
    if "seen" in request.GET and not has_changed(request, **game.occasion.watched):
        return no_news()
    return show_board(request, game, HTMX_STOP_POLLING if game.is_over else HTTPStatus.OK)


@require_POST
def guess(request: Request, game_id: UUID) -> HttpResponse:
    try:
        fields = cleaned(GuessForm(request.POST))
        game = services.submit_guess(game_id=game_id, breaker=request.player, **fields)
    except MOVE_ERRORS as error:
        return move_refused(request, game_id, error)
    return move_played(request, game)


@require_POST
def give_up(request: Request, game_id: UUID) -> HttpResponse:
    try:
        game = services.give_up(game_id=game_id, breaker=request.player)
    except MOVE_ERRORS as error:
        return move_refused(request, game_id, error)
    return move_played(request, game)


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    code, guess = from_keys("1234"), from_keys("1315")
    marks = {"earning": peg_marks(code, guess), "feedback": score(code, guess)}
    return render(request, "games/play/how_to_play.html", {"code": code, "guess": guess, **marks})
