"""A link with which anyone can see a finished game."""

from uuid import UUID

from django.utils.translation import gettext_lazy

from games.models.columns import new_link_token
from games.models.kinds import Kind
from games.play.models import Game
from games.players.models import Player
from games.web.wording.errors import Conflict


def share_game(*, game_id: UUID, player: Player) -> str:
    """Return the game's one token. Raises Game.DoesNotExist or Conflict."""
    games = Game.objects.seating(player).filter(public_id=game_id)
    game = games.get()
    if not game.finished or Kind(game.kind).traits.is_guided:
        reason = gettext_lazy("Only a finished game that has a review can be shared.")
        raise Conflict(reason, code="cannot_share")
    games.filter(share_token=None).update(share_token=new_link_token())
    return str(games.get().share_token)
