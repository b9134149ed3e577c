"""A member's own place, which only their device shows."""

from django.utils.translation import gettext

from games.models import Gathering, Member

from .room import present_room


def own_standing(gathering: Gathering, member: Member | None) -> str:
    """Empty while a round is open, and until one has been played."""
    if not (member and gathering.current_round.revealed):
        return ""
    room = present_room(gathering, with_accuracy=False)
    for place, seat in room.standings:
        if seat.member_id == member.pk and room.played:
            sentence = gettext(
                "You are in place %(place)s of %(players)s, with a total of %(total)s."
            )
            return sentence % {"place": place, "players": len(room.seats), "total": seat.total}
    return ""
