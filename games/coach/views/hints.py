from typing import Any
from uuid import UUID

from django.http import HttpResponse

from games import limits
from games.coach.services import hints
from games.engine import to_keys
from games.play.presenters.game import present
from games.play.views.board import move, show_board
from games.visitors import Request
from games.wording import describe_clue

# The hint takes the focus, so nothing else is announced.
_AS_HINT: dict[str, Any] = {"and_swap": "games/coach/hint.html#swap", "announcement": ""}


@move
def hint(request: Request, game_id: UUID) -> HttpResponse:
    limits.SOLVER.spend(request)
    if request.POST.get("step") == "clue":
        game, clue = hints.take_clue(game_id=game_id, breaker=request.player)
        view = present(game, request.player)
        return show_board(request, view, clue=describe_clue(clue), **_AS_HINT)
    game, advice = hints.take_hint(game_id=game_id, breaker=request.player)
    view = present(game, request.player)
    return show_board(request, view, advice=advice, typed=to_keys(advice.guess), **_AS_HINT)
