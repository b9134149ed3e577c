"""What the players of one challenge are called in its lists."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from games.challenges.models import Challenge
from games.players.models import Player
from games.web.names import free_number, numbered


@dataclass(frozen=True)
class Roster:
    names: Mapping[int, str]
    """By the player's id. Anyone who is not here goes by their own name."""
    hidden: Collection[int] = ()
    """The ids of the players whom its lists leave out."""
    version: str = ""
    """Changes when a host changes either. Unlike the names, it is the same in every language."""

    def name_of(self, player: Player | None) -> str:
        return self.names.get(player.pk, str(player)) if player else ""


RosterOf = Callable[[Challenge], Roster]


def roster_by_link(challenge: Challenge) -> Roster:
    """Guests who chose the same name are numbered. No two other players have the same name."""
    guests = Player.objects.exclude(name="")
    sender = guests.filter(challenges=challenge)
    friends = guests.filter(games_as_breaker__challenge=challenge).order_by("games_as_breaker")
    names, taken = dict[int, str](), set[str]()
    for guest in [*sender, *friends]:
        names[guest.pk] = name = numbered(str(guest), free_number(str(guest), taken))
        taken.add(name.casefold())
    return Roster(names)
