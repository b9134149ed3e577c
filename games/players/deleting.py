"""An account is deleted, or a pupil who had a card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from secrets import token_hex

from django.db import transaction

from games.players.guests import player_of
from games.players.lifecycle import lifecycles
from games.players.locks import lock_player
from games.players.models import Player
from games.players.pruning import delete_unshared
from games.web.wording.errors import Conflict


@transaction.atomic
def what_would_go(*, user_ids: Iterable[int]) -> Counter[str]:
    """Count by model what `retire_player` would delete. It changes nothing."""
    deleted = sum(map(_retire, user_ids), Counter[str]())
    transaction.set_rollback(True)
    return deleted


@transaction.atomic
def retire_player(*, user_id: int) -> None:
    """Before an account is deleted: leave nobody waiting for it, and delete what nobody shares."""
    _retire(user_id)


def _retire(user_id: int) -> Counter[str]:
    try:
        # The Player is created if need be, so that a first game in another tab waits for this lock.
        player = lock_player(player_of(user_id=user_id))
    except Conflict:  # Another request has retired it already.
        return Counter()
    return retire([player])


def retire(players: Sequence[Player], *, also_gone: Iterable[int] = ()) -> Counter[str]:
    """Delete locked players, with all that they share only with retired ones or these others."""
    for player in players:
        for lifecycle in lifecycles():
            lifecycle.lock(player)
        for lifecycle in lifecycles():
            lifecycle.retire(player)
    leaving = [player.pk for player in players]
    # A new key signs out the devices of a pupil with a card.
    nameless = {"name": "", "key": token_hex(16), "has_card": False}
    Player.objects.filter(pk__in=leaving).update(retired=True, **nameless)
    retired = Player.objects.filter(retired=True).values_list("pk", flat=True)
    return delete_unshared(leaving=leaving, gone={*retired, *also_gone})
