"""The board, and the breaker's moves on it."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games import limits, services
from games.engine import to_keys
from games.forms import GuessForm, cleaned
from games.models import Game, Match
from games.presenters import game_seen_by, present
from games.visitors import Request
from games.wording import describe_clue

from .common import has_changed, move, no_news, show_board, show_page
from .joining import game_to_move_to


@require_safe
def show(request: Request, game_id: UUID) -> HttpResponse:
    stored = Game.objects.seating(request.player).get(public_id=game_id)
    game = present(stored, request.player)
    if not game.is_maker and (following := game_to_move_to(stored)):
        return redirect(following)
    if request.htmx.target == "board":  # A first guess has just been redirected here.
        return show_board(request, game, is_new=True)
    return show_page(request, game)


@require_safe
def updates(request: Request, game_id: UUID) -> HttpResponse:
    """Polled by a maker who is watching the board."""
    stored = Game.objects.seating(request.player).get(public_id=game_id)
    has_ticked = stored.match and has_changed(request, hours=stored.match.hours_left)
    if request.GET.get("seen") == stored.version and not has_ticked:
        return no_news()
    game = present(stored, request.player)
    return show_board(request, game, HTMX_STOP_POLLING if game.is_over else HTTPStatus.OK)


@require_safe
def score(request: Request, game_id: UUID) -> HttpResponse:
    """Polled from a match's game. While that is running, the answer leaves its board alone."""
    matches = Match.objects.involving(request.player).select_related("rematch")
    match = matches.get(games__public_id=game_id)
    if request.GET.get("seen") == match.version and not has_changed(
        request, hours=match.hours_left
    ):
        return no_news()
    game = game_seen_by(request.player, game_id)
    status = HTMX_STOP_POLLING if match.is_over else HTTPStatus.OK
    if game.is_over:
        return show_board(request, game, status, is_match_news=True)
    return render(request, "games/partials/score.html", {"game": game}, status=status)


@move
def guess(request: Request, game_id: UUID) -> Game:
    fields = cleaned(GuessForm(request.POST))
    return services.submit_guess(game_id=game_id, breaker=request.player, **fields)


@move
def give_up(request: Request, game_id: UUID) -> Game:
    return services.give_up(game_id=game_id, breaker=request.player)


@move
def hint(request: Request, game_id: UUID) -> HttpResponse:
    limits.SOLVER.spend(request)
    if request.POST.get("step") == "clue":
        game, clue = services.take_clue(game_id=game_id, breaker=request.player)
        view = present(game, request.player)
        return show_board(request, view, hint=describe_clue(clue), is_clue=True)
    game, advice = services.take_hint(game_id=game_id, breaker=request.player)
    view = present(game, request.player)
    return show_board(request, view, hint=advice, typed=to_keys(advice.guess))
