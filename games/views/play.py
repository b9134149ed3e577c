"""The board, and the moves made on it."""

from collections.abc import Callable
from http import HTTPStatus
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import retarget

from games import services
from games.engine import InvalidCode
from games.forms import GuessForm, first_error
from games.models import Game, Player
from games.presenters import GameView, present
from games.visitors import find_player

from .common import is_htmx


@never_cache
@require_safe
def show(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return render(request, "games/game.html", {"game": _seen_by(find_player(request), game_id)})


@vary_on_headers("HX-Request")
@require_POST
def guess(request: HttpRequest, game_id: UUID) -> HttpResponse:
    form = GuessForm(request.POST)
    if not form.is_valid():
        game = _seen_by(find_player(request), game_id)
        return _answer(request, game, first_error(form), HTTPStatus.UNPROCESSABLE_ENTITY)
    return _move(
        request,
        game_id,
        lambda player: services.submit_guess(game_id=game_id, breaker=player, **form.cleaned_data),
    )


@vary_on_headers("HX-Request")
@require_POST
def give_up(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return _move(request, game_id, lambda player: services.give_up(game_id=game_id, breaker=player))


def _seen_by(player: Player | None, game_id: UUID) -> GameView:
    return present(get_object_or_404(Game.objects.seating(player), public_id=game_id), player)


def _move(
    request: HttpRequest, game_id: UUID, play: Callable[[Player | None], Game]
) -> HttpResponse:
    player = find_player(request)
    try:
        game = play(player)
    except Game.DoesNotExist:
        raise Http404 from None
    except InvalidCode as error:
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        return _answer(request, _seen_by(player, game_id), str(error), status)
    except services.Conflict as error:
        return _answer(request, _seen_by(player, game_id), str(error), HTTPStatus.CONFLICT)
    return _answer(request, present(game, player)) if is_htmx(request) else redirect(game)


def _answer(
    request: HttpRequest, game: GameView, error: str = "", status: int = HTTPStatus.OK
) -> HttpResponse:
    """Show the game as it now stands, which also brings a stale tab up to date."""
    context = {"game": game, "error": error, "typed": request.POST.get("code", "")}
    if not is_htmx(request):
        return render(request, "games/game.html", context, status=status)
    response = render(request, "games/partials/update.html", context, status=status)
    # The palette stays in place between guesses, and gives way to the result at the end.
    return retarget(response, "#play") if game.is_over else response
