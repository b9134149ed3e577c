"""What a match's pages call its two sides."""

from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games.matches.models import Match, Opponent
from games.play.models import Level
from games.players.models import Player


class Side(NamedTuple):
    name: str
    is_viewer: bool = False

    def code_in(self, number: int) -> str:
        if self.is_viewer:
            return gettext("Game %(number)s: your code") % {"number": number}
        return gettext("Game %(number)s: set by %(name)s") % {"number": number, "name": self.name}

    def gain_of(self, points: int) -> str:
        if self.is_viewer:
            words = ngettext("%(count)s point to you", "%(count)s points to you", points)
        else:
            words = ngettext("%(count)s point to %(name)s", "%(count)s points to %(name)s", points)
        return words % {"count": points, "name": self.name}


def sides_of(match: Match, viewer: Player) -> tuple[Side, Side]:
    """The viewer's, and the other. At one screen both are the viewer's, and neither is "you"."""
    if match.against == Opponent.SCREEN:
        player = gettext("Player %(number)s")
        return Side(player % {"number": 1}), Side(player % {"number": 2})
    other = Level(match.level).label if match.level else match.other_than(viewer.pk)
    return Side(gettext("You"), is_viewer=True), Side(str(other or ""))
