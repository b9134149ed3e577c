"""Players, and how a guest's games follow them into an account."""

from django.db import transaction

from games.models import Player


def create_guest() -> Player:
    return Player.objects.create()


def player_of(*, user_id: int) -> Player:
    player, _ = Player.objects.get_or_create(user_id=user_id)
    return player


@transaction.atomic
def adopt_guest(*, guest_id: int, user_id: int) -> None:
    """Give the guest's games to the user."""
    # Locked and re-read, because two tabs can log in to two accounts at once.
    guest = Player.objects.select_for_update().filter(pk=guest_id, user=None).first()
    if guest is None:
        return
    owner = Player.objects.filter(user_id=user_id).first()
    if owner is None:
        guest.user_id = user_id
        guest.save(update_fields=["user"])
        return
    guest.games_as_breaker.update(breaker=owner)
    guest.games_as_maker.update(maker=owner)
