"""The first three places at the end of a gathering, each in a sentence."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import ngettext

from games.gatherings.presenters.scoreboard import MemberView, Scoreboard
from games.web.wording import listed

_PLACES = 3
_MOST_NAMED = 6


class PodiumStep(NamedTuple):
    place: int
    sentence: SafeString


def podium_of(scoreboard: Scoreboard) -> list[PodiumStep]:
    return [
        PodiumStep(place, _sentence(scoreboard, [member for _, member in sharing]))
        for place, sharing in groupby(scoreboard.leaders, key=itemgetter(0))
        if place <= _PLACES
    ]


def _sentence(scoreboard: Scoreboard, members: list[MemberView]) -> SafeString:
    count, total = len(members), members[0].total
    if len(scoreboard.played) > 1:
        words = ngettext(
            "%(who)s finished with a total of %(total)s.",
            "%(who)s finished with a total of %(total)s.",
            count,
        )
    elif any(number in scoreboard.puzzles for number in scoreboard.played):
        words = ngettext("%(who)s solved the puzzle.", "%(who)s solved the puzzle.", count)
    else:
        words = ngettext(
            "%(who)s broke the code in %(guesses)s.",
            "%(who)s broke the code in %(guesses)s.",
            count,
        )
    guesses = ngettext("%(count)s guess", "%(count)s guesses", total) % {"count": total}
    return SafeString(escape(words) % {"who": _who(members), "total": total, "guesses": guesses})


def _who(members: list[MemberView]) -> SafeString:
    if (count := len(members)) > _MOST_NAMED:
        players = ngettext("%(count)s player", "%(count)s players", count) % {"count": count}
        return format_html("<strong>{}</strong>", players)
    # Each name is escaped, and only the language's own words stand between them.
    names = (format_html("<strong><bdi>{}</bdi></strong>", member.name) for member in members)
    return SafeString(listed(names))
