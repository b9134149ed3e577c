"""Players, and how a guest's games follow them into an account."""

from django.db import transaction
from django.db.models import Q

from games.models import Game, Match, Player


def create_guest() -> Player:
    return Player.objects.create()


def player_of(*, user_id: int) -> Player:
    player, _ = Player.objects.get_or_create(user_id=user_id)
    return player


@transaction.atomic
def adopt_guest(*, guest_id: int, user_id: int) -> int:
    """Give the guest's games to the user. Returns how many had to become practice."""
    # Locked and re-read, because two tabs can log in to two accounts at once.
    guest = Player.objects.select_for_update(no_key=True).filter(pk=guest_id, user=None).first()
    if guest is None:
        return 0
    # From here on, only the password opens these games.
    Match.objects.filter(opponent=guest).update(claim="")
    owner = Player.objects.select_for_update(no_key=True).filter(user_id=user_id).first()
    if owner is None:
        guest.user_id = user_id
        guest.save(update_fields=["user"])
        return 0
    _move_matches(guest, owner)
    collisions = _cut_loose_collisions(guest, owner)
    guest.challenges.update(maker=owner)
    guest.games_as_breaker.update(breaker=owner)
    guest.games_as_maker.update(maker=owner)
    return collisions


def _move_matches(guest: Player, owner: Player) -> None:
    against_oneself = Match.objects.involving(guest) & Match.objects.involving(owner)
    against_oneself.update(canceled=True, host=owner, opponent=None, invited=None, resigned_by=None)
    for seat in ("host", "opponent", "invited", "resigned_by"):
        Match.objects.filter(**{seat: guest}).update(**{seat: owner})


def _cut_loose_collisions(guest: Player, owner: Player) -> int:
    """A second go at a challenge, or a game against oneself, goes on as solo practice."""
    tried = owner.games_as_breaker.exclude(challenge=None).values("challenge")
    return Game.objects.filter(
        Q(breaker=guest, challenge__in=tried)
        | Q(breaker=guest, maker=owner)
        | Q(breaker=owner, maker=guest)
    ).update(breaker=owner, maker=None, challenge=None, match=None, leg=None, practice=True)
