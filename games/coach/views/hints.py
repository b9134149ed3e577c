"""A hint, which comes with the board that it lights."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import HttpResponse

from games import limits
from games.coach.presenters.reasons import present_reason
from games.coach.services import hints
from games.common.rows import picture_misfit
from games.engine import Code, InvalidCode, to_keys
from games.models.game import Game
from games.play.presenters.game import present
from games.play.views.board import move, show_board
from games.visitors import Request
from games.wording import read_code


@move
def hint(request: Request, game_id: UUID) -> HttpResponse:
    """The Hint button sends `step=clue`. A hint's buttons send `step=next`, or a fact as `why`."""
    with hints.turn_for_a_hint(game_id):
        return _give_hint(request, game_id)


def _give_hint(request: Request, game_id: UUID) -> HttpResponse:
    limits.SOLVER.spend(request)
    asked, why = request.POST.get("step"), request.POST.get("why", "")
    seat: dict[str, Any] = {"game_id": game_id, "breaker": request.player}
    if asked == "clue" and (row := _full_row(request, game_id)):
        game = hints.check_row(**seat)
        misfit = picture_misfit(row, game.board.turns)
        return _show(request, game, misfit=misfit, checked=row)
    if asked in {"clue", "next"} or why:
        game, found = hints.take_step(**seat, why=why)
        if not found.step:
            return _show(request, game, no_step=found)
        reason = present_reason(found.step, game.board.turns)
        return _show(request, game, reason=reason, lit=reason.lit)
    game, advice = hints.take_hint(**seat)
    return _show(request, game, advice=advice, typed=to_keys(advice.guess))


def _full_row(request: Request, game_id: UUID) -> Code | None:
    """The row being built, if it is whole and there are marks to check it against."""
    game = Game.objects.broken_by(request.player).get(public_id=game_id)
    with suppress(InvalidCode):
        if game.board.turns:
            return read_code(game.rules, request.POST.get("code", ""))
    return None


def _show(request: Request, game: Game, **hint: Any) -> HttpResponse:
    view, context = present(game, request.player), {"typed": request.POST.get("code", ""), **hint}
    # The hint takes the focus, so nothing else is announced.
    swap = "games/coach/hint.html#swap"
    return show_board(request, view, and_swap=swap, announcement="", is_hint=True, **context)
