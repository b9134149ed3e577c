from collections.abc import Callable
from typing import TypeVar
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy

from games import solving
from games.common.errors import game_over
from games.common.locks import lock_game
from games.models import Game, Kind, Player
from games.solver import Advice, Clue
from games.wording.errors import Conflict

_Hint = TypeVar("_Hint", Advice, Clue)


def take_clue(*, game_id: UUID, breaker: Player | None) -> tuple[Game, Clue]:
    """Like `take_hint`, but give a deduction in place of a guess."""
    return _assist(game_id, breaker, solving.find_clue)


def take_hint(*, game_id: UUID, breaker: Player | None) -> tuple[Game, Advice]:
    """Advise the breaker, and mark the game as assisted.

    Raises Game.DoesNotExist, Conflict or SolverBusy.
    """
    return _assist(game_id, breaker, solving.advise)


def _assist(
    game_id: UUID, breaker: Player | None, solve: Callable[..., _Hint]
) -> tuple[Game, _Hint]:
    games = Game.objects.broken_by(breaker)
    seen = games.get(public_id=game_id)
    if not Kind(seen.kind).traits.has_hints:
        raise Conflict(gettext_lazy("Hints are for solo games only."), code="no_hints")
    if seen.board.is_over:
        raise game_over()
    # Solved before the lock is taken, or every other writer would wait for it.
    hint = solve(seen.rules, seen.board.turns)
    with transaction.atomic():
        game = lock_game(games, game_id)
        if game.board != seen.board:
            raise Conflict(
                gettext_lazy("The game moved on meanwhile. Ask again."), code="game_moved_on"
            )
        game.assisted = True
        game.save(update_fields=["assisted"])
    return game, hint
