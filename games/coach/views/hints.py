"""A hint, which comes with the board that it lights."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from games.coach.presenters.reasons import present_reason
from games.coach.services import hints
from games.engine import Code, InvalidCode, to_keys
from games.play.models import Game
from games.play.presenters import present
from games.play.responses import MOVE_ERRORS, move_refused, show_board
from games.players.visitors import Request
from games.web import rate_limits
from games.web.rows import picture_misfit
from games.web.wording import read_code


@require_POST
def hint(request: Request, game_id: UUID) -> HttpResponse:
    """The Hint button sends `step=clue`. A hint's buttons send `step=next`, or a fact as `why`."""
    with hints.solver_lock_for(game_id):
        try:
            return _give_hint(request, game_id)
        except MOVE_ERRORS as error:
            return move_refused(request, game_id, error)


def _give_hint(request: Request, game_id: UUID) -> HttpResponse:
    rate_limits.SOLVER.spend(request)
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
    card, swap = "games/coach/hint.html#card", "games/coach/hint.html#swap"
    return show_board(request, view, card=card, and_swap=swap, announcement="", **context)
