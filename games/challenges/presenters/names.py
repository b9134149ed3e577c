"""What each player of a challenge is called in it."""

from games.models.challenge import Challenge
from games.models.namesakes import free_number, numbered
from games.models.player import Player


def names_in(challenge: Challenge) -> dict[int | None, str]:
    """By the player's id: the name of their seat, or else a guest's own name, made distinct.

    Other players need no entry, since no two of them have the same name.
    """
    if challenge.gathering:
        members = challenge.gathering.members.select_related("player")
        return {member.player_id: str(member) for member in members}
    guests = Player.objects.exclude(name="")
    sender = guests.filter(challenges=challenge)
    friends = guests.filter(games_as_breaker__challenge=challenge).order_by("games_as_breaker")
    names, taken = dict[int | None, str](), set[str]()
    for guest in [*sender, *friends]:
        names[guest.pk] = name = numbered(str(guest), free_number(str(guest), taken))
        taken.add(name.casefold())
    return names
