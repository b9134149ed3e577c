from uuid import UUID

from games import solving
from games.models import Game, Player
from games.solver import Review

from .errors import Conflict


def review_game(*, game_id: UUID, player: Player | None) -> tuple[Game, Review]:
    """Review a game for either of its players. Raises Game.DoesNotExist, Conflict or SolverBusy."""
    game = Game.objects.seating(player).get(public_id=game_id)
    # Any sooner, it would be a hint that leaves no trace.
    if not game.board.is_over:
        raise Conflict("A game is reviewed once it is over.", code="no_review_yet")
    return game, solving.review(game.rules, game.board.turns)
