"""For pages that lead a host back to their class."""

from django.utils import timezone

from games.models.challenge import Challenge
from games.models.player import Player


def round_being_hosted(player: Player) -> Challenge | None:
    """The current round of the player's latest gathering that people can still join."""
    if not player:
        return None
    running = player.challenges.filter(
        gathering__ended=None, gathering__join_until__gt=timezone.now()
    )
    return running.select_related("gathering").order_by("gathering", "number").last()
