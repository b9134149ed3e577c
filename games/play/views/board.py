"""A board as an answer: the whole page, or the fragments that htmx swaps in."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_POST
from django_htmx.http import retarget

from games.common.answers import public_link
from games.common.choosing import rules_context
from games.common.forms import RulesForm
from games.common.rows import picture_refusal
from games.engine import MastermindError
from games.models.columns import rule_fields
from games.models.game import Game
from games.play.presenters.game import GameView, game_seen_by, present
from games.play.presenters.sharing import share_text
from games.players.guests import is_newcomer
from games.refusals import status_of
from games.visitors import Request
from games.wording import explain
from games.wording.errors import Conflict


def move(view: Callable[[Request, UUID], Game | HttpResponse]) -> Callable[..., HttpResponse]:
    """A POST that changes a game. Whether it is played or refused, the answer is the board."""

    @wraps(view)
    def wrapper(request: Request, game_id: UUID) -> HttpResponse:
        try:
            result = view(request, game_id)
        except (Conflict, MastermindError) as error:
            game, typed = game_seen_by(request.player, game_id), request.POST.get("code", "")
            misfit = picture_refusal(error, game.rules, game.turns, typed)
            refused: dict[str, Any] = {"error": explain(error), "typed": typed, "misfit": misfit}
            return show_board(request, game, status_of(error), **refused)
        if not isinstance(result, Game):
            return result
        return (
            show_board(request, present(result, request.player))
            if request.htmx
            else redirect(result)
        )

    return require_POST(wrapper)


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
    if game.kind.traits.offers_rules and "rules" not in context:
        context |= rules_context(RulesForm(rule_fields(game.rules)))
    context["own_address"] = (
        reverse("games:home") if game.is_blank else reverse("games:game", args=[game.id])
    )
    return render(request, template, _about(request, game) | context, status=status)


def _about(request: Request, game: GameView) -> dict[str, Any]:
    if not game.is_over:
        return {"game": game, "is_newcomer": is_newcomer(player=request.player)}
    record = (
        None if game.is_maker or game.practice else request.summarize_record(by_day=bool(game.day))
    )
    figures = record.figures if record and not game.occasion.keeps_score else []
    return {
        "game": game,
        "record": record,
        "figures": figures,
        "share": shared_result(request, game),
    }


def shared_result(request: Request, game: GameView) -> str:
    return share_text(game, public_link(request, game.occasion.invitation))
