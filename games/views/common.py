"""What several views need."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_POST
from django_htmx.http import retarget

from games.engine import MastermindError
from games.forms import RulesForm
from games.models import Game, Kind, rule_fields
from games.presenters import GameView, game_seen_by, present, share_text, turns_version
from games.refusals import status_of
from games.services import Conflict, is_newcomer
from games.visitors import Request
from games.wording import explain

from .choosing import rules_context


def no_news() -> HttpResponse:
    """The answer to a poll when nothing has changed. htmx swaps nothing, and asks again."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def has_changed(request: Request, **now: object) -> bool:
    """Whether any of these values is not as the poll has seen it. A poll may leave one out."""
    return any(request.GET.get(name, str(value)) != str(value) for name, value in now.items())


def has_seen_turns(request: Request) -> bool:
    """Whether this is the poll of a list of matches, and nothing in it has changed."""
    return "seen" in request.GET and request.GET["seen"] == turns_version(request.player)


def public_link(request: Request, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def shared_result(request: Request, game: GameView) -> str:
    """The text to share, with a link to where a friend can play the same."""
    path = reverse("games:daily" if game.day else "games:home")
    is_late = game.kind is Kind.LATE_DAILY
    return share_text(game, public_link(request, game.challenge_url if is_late else path))


def move(view: Callable[[Request, UUID], Game | HttpResponse]) -> Callable[..., HttpResponse]:
    """A POST that changes a game. Whether it is played or refused, the answer is the board."""

    @wraps(view)
    def wrapper(request: Request, game_id: UUID) -> HttpResponse:
        try:
            result = view(request, game_id)
        except (Conflict, MastermindError) as error:
            game, typed = game_seen_by(request.player, game_id), request.POST.get("code", "")
            return show_board(request, game, status_of(error), error=explain(error), typed=typed)
        if not isinstance(result, Game):
            return result
        return (
            show_board(request, present(result, request.player))
            if request.htmx
            else redirect(result)
        )

    return require_POST(wrapper)


def show_board(
    request: Request, game: GameView, status: int = HTTPStatus.OK, **context: Any
) -> HttpResponse:
    """Show the game as it now stands, which also brings a stale tab up to date."""
    if not request.htmx:
        return show_page(request, game, status, **context)
    context |= _about(request, game)
    response = render(request, "games/partials/update.html", context, status=status)
    patch_vary_headers(response, ["HX-Request"])
    # The palette stays in place between guesses, and gives way to the result at the end.
    return retarget(response, "#play") if game.is_over else response


def show_page(
    request: Request,
    game: GameView,
    status: int = HTTPStatus.OK,
    template: str = "games/game.html",
    **context: Any,
) -> HttpResponse:
    if game.kind.traits.offers_rules and "rules" not in context:
        context |= rules_context(RulesForm(rule_fields(game.rules)))
    return render(request, template, _about(request, game) | context, status=status)


def _about(request: Request, game: GameView) -> dict[str, Any]:
    if not game.is_over:
        return {"game": game, "is_newcomer": is_newcomer(player=request.player)}
    record = (
        None if game.is_maker or game.practice else request.summarize_record(by_day=bool(game.day))
    )
    return {"game": game, "record": record, "share": shared_result(request, game)}
