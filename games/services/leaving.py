"""What happens to games when their player deletes the account."""

from contextlib import suppress

from django.db import transaction

from games.models import Match, Player

from ._locks import lock_contests, lock_player
from .errors import Conflict
from .guests import player_of
from .matches import cancel_match, resign_match
from .play import give_up
from .pruning import delete_unshared
from .tokens import revoke_token


@transaction.atomic
def retire_player(*, user_id: int) -> None:
    """Before an account is deleted: leave nobody waiting for it, and delete what nobody shares."""
    try:
        # Created if need be, so that a first game that is starting right now meets this lock.
        player = lock_player(player_of(user_id=user_id))
    except Conflict:  # Another request has retired it already.
        return
    lock_contests(player)
    revoke_token(player=player)
    for match in Match.objects.involving(player).unfinished():
        leave = cancel_match if match.is_open else resign_match
        with suppress(Conflict):  # Its last guess came just now.
            leave(token=match.token, player=player)
    for game in player.games_as_breaker.playing().filter(challenge__maker__isnull=False):
        with suppress(Conflict):
            give_up(game_id=game.public_id, breaker=player)
    player.retired = True
    player.save(update_fields=["retired"])
    retired = Player.objects.filter(retired=True).values_list("pk", flat=True)
    delete_unshared(leaving=[player.pk], gone=set(retired))
