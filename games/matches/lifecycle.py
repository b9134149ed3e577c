from collections.abc import Iterable
from dataclasses import asdict
from functools import partial
from typing import Any

from games.matches.models import Match, Opponent
from games.matches.presenters import present_match
from games.play.models import Game
from games.play.moves import give_up_all
from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player

_BESIDES_HOST = "opponent", "invited", "canceled_by", "resigned_by"


@register
class _Matches(Lifecycle):
    stakes = [Stakes(Match, ("host", "opponent", "invited"))]

    def lock(self, player: Player) -> None:
        list(Match.objects.involving(player).select_for_update().order_by("pk").values("pk"))

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        between_them = Match.objects.involving(guest) & Match.objects.involving(owner)
        between_them.update(canceled=True, host=owner, **dict.fromkeys(_BESIDES_HOST))
        for seat in ("host", *_BESIDES_HOST):
            Match.objects.filter(**{seat: guest}).update(**{seat: owner})
        return ()

    def retire(self, player: Player) -> None:
        """Cancel the player's invitations, and resign their matches."""
        running = Game.objects.seating(player).playing().exclude(match=None)
        # The games are locked first, since a match's last guess may be arriving right now.
        list(running.select_for_update().order_by("pk").values("pk"))
        matches = Match.objects.filter(pk__in=Match.objects.involving(player).unfinished())
        matches.filter(opponent=None).update(canceled=True, canceled_by=player)
        matches.update(resigned_by=player)
        running.filter(maker=player).update(practice=True)
        give_up_all(running.filter(breaker=player))

    def export(self, player: Player) -> Iterable[Section]:
        matches = Match.objects.involving(player).for_display().order_by("pk")
        describe = partial(_describe, player=player)
        return [
            Section("matches", matches.exclude(against=Opponent.SCREEN), describe),
            Section("matches_at_one_screen", matches.filter(against=Opponent.SCREEN), describe),
        ]


def _describe(stored: Match, player: Player) -> dict[str, Any]:
    match = present_match(stored, player)
    return {
        "link": match.url,
        "opponent": match.opponent or None,
        "level": stored.level or None,
        "rules": asdict(match.rules),
        "length": match.length,
        "stage": match.stage,
        "resigned": match.was_resigned,
        "timed_out": match.timed_out,
        "my_points": match.my_points,
        "their_points": match.their_points,
        "games": [leg.game_id for leg in match.legs],
        "created": match.created,
    }
