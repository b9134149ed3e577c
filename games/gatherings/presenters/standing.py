"""A member's own place, which only their device shows."""

from collections.abc import Hashable
from functools import lru_cache

from django.utils.translation import gettext

from games.gatherings.models import Gathering, Member
from games.gatherings.presenters.scoreboard import present_scoreboard


def own_standing(member: Member) -> str:
    """Empty while a round is open, and until one has been played."""
    gathering = member.gathering
    if not gathering.revealed:
        return ""
    version = gathering.revealed, gathering.members_version
    places = _places(gathering, version)
    if member.pk not in places:
        return ""
    place, total = places[member.pk]
    sentence = gettext("You are in place %(place)s of %(players)s, with a total of %(total)s.")
    return sentence % {"place": place, "players": len(places), "total": total}


@lru_cache(maxsize=32)
def _places(gathering: Gathering, version: Hashable) -> dict[int, tuple[int, int]]:
    """Each member's place and total. At a reveal, every device asks for the same ones."""
    scoreboard = present_scoreboard(gathering, with_accuracy=False)
    standings = scoreboard.standings if scoreboard.played else []
    return {seat.member_id: (place, seat.total) for place, seat in standings}
