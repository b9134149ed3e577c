"""The board, and the breaker's moves on it."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games import limits, services
from games.engine import InvalidCode, to_keys
from games.forms import GuessForm, first_error
from games.models import Game, Match
from games.presenters import present
from games.visitors import find_player

from .common import game_or_404, no_news, or_404, show_board, show_move


@require_safe
def show(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = game_or_404(find_player(request), game_id)
    return render(request, "games/game.html", {"game": game})


@require_safe
def updates(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Polled by a maker who is watching the board."""
    player = find_player(request)
    stored = get_object_or_404(Game.objects.seating(player), public_id=game_id)
    if request.GET.get("seen") == stored.version:
        return no_news()
    game = present(stored, player)
    return show_board(request, game, HTMX_STOP_POLLING if game.is_over else HTTPStatus.OK)


@require_safe
def score(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Polled from a match's game. While that is running, the answer leaves its board alone."""
    player = find_player(request)
    matches = Match.objects.involving(player).select_related("rematch")
    match = get_object_or_404(matches, games__public_id=game_id)
    if request.GET.get("seen") == match.version:
        return no_news()
    game = game_or_404(player, game_id)
    status = HTMX_STOP_POLLING if match.is_over else HTTPStatus.OK
    if game.is_over:
        return show_board(request, game, status, is_match_news=True)
    return render(request, "games/partials/score.html", {"game": game}, status=status)


@require_POST
@or_404()
def guess(request: HttpRequest, game_id: UUID) -> HttpResponse:
    form = GuessForm(request.POST)
    if not form.is_valid():
        return _refuse(request, game_id, first_error(form), HTTPStatus.UNPROCESSABLE_ENTITY)
    player = find_player(request)
    try:
        game = services.submit_guess(game_id=game_id, breaker=player, **form.cleaned_data)
    except InvalidCode as error:
        return _refuse(request, game_id, str(error), HTTPStatus.UNPROCESSABLE_ENTITY)
    except services.Conflict as error:
        return _refuse(request, game_id, str(error), HTTPStatus.CONFLICT)
    return show_move(request, game, player)


@require_POST
@or_404()
def give_up(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player = find_player(request)
    try:
        game = services.give_up(game_id=game_id, breaker=player)
    except services.Conflict as error:
        return _refuse(request, game_id, str(error), HTTPStatus.CONFLICT)
    return show_move(request, game, player)


@require_POST
@or_404()
def hint(request: HttpRequest, game_id: UUID) -> HttpResponse:
    limits.SOLVER.spend(request)
    player = find_player(request)
    try:
        game, advice = services.take_hint(game_id=game_id, breaker=player)
    except services.Conflict as error:
        return _refuse(request, game_id, str(error), HTTPStatus.CONFLICT)
    return show_board(request, present(game, player), advice=advice, typed=to_keys(advice.guess))


def _refuse(request: HttpRequest, game_id: UUID, reason: str, status: int) -> HttpResponse:
    game = game_or_404(find_player(request), game_id)
    return show_board(request, game, status, error=reason, typed=request.POST.get("code", ""))
