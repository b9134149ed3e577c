"""What several views need."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers
from django_htmx.http import retarget
from django_htmx.middleware import HtmxDetails

from games.models import Game, Match, Player
from games.presenters import GameView, game_seen_by, present


def is_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


@contextmanager
def or_404() -> Iterator[None]:
    """Services find only what the caller has a seat in. Anything else does not exist."""
    try:
        yield
    except (Game.DoesNotExist, Match.DoesNotExist):
        raise Http404 from None


@or_404()
def game_or_404(player: Player | None, game_id: UUID) -> GameView:
    return game_seen_by(player, game_id)


def no_news() -> HttpResponse:
    """The answer to a poll when nothing has changed. htmx swaps nothing, and asks again."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def public_link(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def show_move(request: HttpRequest, game: Game, player: Player | None) -> HttpResponse:
    return show_board(request, present(game, player)) if is_htmx(request) else redirect(game)


def show_board(
    request: HttpRequest, game: GameView, status: int = HTTPStatus.OK, **context: Any
) -> HttpResponse:
    """Show the game as it now stands, which also brings a stale tab up to date."""
    in_place = is_htmx(request)
    template = "games/partials/update.html" if in_place else "games/game.html"
    response = render(request, template, {"game": game, **context}, status=status)
    patch_vary_headers(response, ["HX-Request"])
    # The palette stays in place between guesses, and gives way to the result at the end.
    return retarget(response, "#play") if game.is_over and in_place else response


def refuse(
    request: HttpRequest,
    heading: str,
    reason: str,
    status: int,
    link: tuple[str, str] | None = None,
) -> HttpResponse:
    """A page that says why not. The link is a label and an address."""
    context = {"heading": heading, "reason": reason, "link": link}
    return render(request, "games/refused.html", context, status=status)


def mistyped_link(request: HttpRequest) -> HttpResponse:
    reason = (
        "No challenge or match has this link. Check that it came whole, or ask for it again. "
        "A link is also canceled when its maker deletes their account."
    )
    return refuse(request, "This link is mistyped", reason, HTTPStatus.NOT_FOUND)
