"""Guests, and the Player of an account."""

from secrets import token_hex

from django.db import transaction

from games.players.locks import lock_user
from games.players.models import Player


def create_guest() -> Player:
    return Player.objects.create(key=token_hex(16))


def name_guest(*, player: Player, name: str) -> None:
    """An account or a card keeps its name, and an empty name keeps the one that the guest had."""
    if name:
        Player.objects.filter(pk=player.pk, user=None, adopted=None, has_card=False).update(
            name=name
        )


@transaction.atomic
def player_of(*, user_id: int) -> Player:
    """Return the user's Player, created if need be. Raises Conflict if the user is gone."""
    lock_user(user_id)
    player, _ = Player.objects.get_or_create(user_id=user_id)
    return player
