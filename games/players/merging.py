"""A guest logs in, and all that they stored follows them into the account."""

from django.db import transaction
from django.utils import timezone

from games.players.lifecycle import lifecycles
from games.players.locks import lock_user
from games.players.models import Player


@transaction.atomic
def merge_guest(*, guest_id: int, user_id: int) -> list[str]:
    """Return what the player should be told about it. Raises Conflict if the user is gone."""
    # Of two guests who enter a new account at once, only one can become its Player.
    lock_user(user_id)
    # The guest is locked and read again, because two tabs can log in to two accounts at once.
    players = Player.objects.select_for_update(no_key=True)
    guest = players.filter(pk=guest_id, user=None, adopted=None, has_card=False).first()
    if guest is None:
        return []
    owner = players.filter(user_id=user_id).first()
    guest.adopted, guest.merged_into = timezone.now(), owner
    guest.user_id = None if owner else user_id
    guest.name = ""
    guest.save(update_fields=["adopted", "merged_into", "user", "name"])
    if owner is None:
        return []
    for lifecycle in lifecycles():
        lifecycle.lock(guest)
    notices = [notice for each in lifecycles() for notice in each.merge(guest, owner)]
    return list(dict.fromkeys(notices))
