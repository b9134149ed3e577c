"""A member's own place, which only their device shows."""

from collections.abc import Hashable
from functools import lru_cache

from django.utils.translation import gettext

from games.models.gathering import Gathering, Member

from .room import present_room


def own_standing(gathering: Gathering, member: Member | None) -> str:
    """Empty while a round is open, and until one has been played."""
    if not (member and gathering.current_round.revealed):
        return ""
    version = gathering.current_round.revealed, gathering.members_version
    places = _places(gathering, version)
    if member.pk not in places:
        return ""
    place, total = places[member.pk]
    sentence = gettext("You are in place %(place)s of %(players)s, with a total of %(total)s.")
    return sentence % {"place": place, "players": len(places), "total": total}


@lru_cache(maxsize=32)
def _places(gathering: Gathering, version: Hashable) -> dict[int, tuple[int, int]]:
    """Each member's place and total. At a reveal, every device asks for the same ones."""
    room = present_room(gathering, with_accuracy=False)
    standings = room.standings if room.played else []
    return {seat.member_id: (place, seat.total) for place, seat in standings}
