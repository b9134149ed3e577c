"""What happens to games when their player deletes the account."""

from contextlib import suppress

from games.models import Match, Player

from .errors import Conflict
from .matches import cancel_match, resign_match
from .play import give_up
from .tokens import revoke_token


def retire_player(*, user_id: int) -> None:
    """Before an account is deleted: shut its way in, and leave nobody waiting for its move."""
    player = Player.objects.filter(user_id=user_id).first()
    if player is None:
        return
    player.retired = True
    player.save(update_fields=["retired"])
    revoke_token(player=player)
    for match in Match.objects.involving(player).unfinished():
        leave = cancel_match if match.is_open else resign_match
        with suppress(Conflict):  # It moved on just now.
            leave(token=match.token, player=player)
    for game in player.games_as_breaker.playing().filter(challenge__maker__isnull=False):
        with suppress(Conflict):
            give_up(game_id=game.public_id, breaker=player)
