from collections.abc import Iterable
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext

from games.play.models import Game
from games.play.moves import make_practice
from games.play.presenters import for_a_list, present
from games.play.schemas import GameOut
from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player


@register
class _Games(Lifecycle):
    # The host of a code that the site drew holds no seat, but has a stake in the results.
    stakes = [Stakes(Game, ("breaker", "maker", "challenge__maker"))]

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        between_them = Q(breaker=guest, maker=owner) | Q(breaker=owner, maker=guest)
        had_met = make_practice(Game.objects.filter(between_them), owner)
        guest.games_as_breaker.update(breaker=owner)
        guest.games_as_maker.update(maker=owner)
        return [notice_of_own_games()] if had_met else []

    def export(self, player: Player) -> Iterable[Section]:
        def describe(game: Game) -> dict[str, Any]:
            return GameOut.of(present(game, player)).model_dump(mode="json")

        games = for_a_list(Game.objects.seating(player)).order_by("created", "pk")
        return [Section("games", games, describe)]


def notice_of_own_games() -> str:
    return gettext("What you played against this account as a guest goes on as practice.")
