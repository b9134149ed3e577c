"""Two people at one screen take turns as code maker. Their games in a row are a *sitting*."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.engine import Status, maker_points
from games.models.game import Game
from games.models.player import Player

_LONGEST_PAUSE = timedelta(hours=2)


class Sitting(NamedTuple):
    turn: int = 1
    """The number of the game that is running, or else of the next."""
    first: int = 0
    """The points of player 1, who sets the first code."""
    second: int = 0

    @property
    def maker(self) -> int:
        return 2 - self.turn % 2

    @property
    def breaker(self) -> int:
        return 1 + self.turn % 2


def latest_at_screen(player: Player | None) -> Game | None:
    return _games_of(player).first()


def sitting_of(player: Player | None) -> Sitting:
    latest = latest_at_screen(player)
    is_fresh = latest and timezone.now() - (latest.finished or latest.created) < _LONGEST_PAUSE
    return sitting_after(latest) if latest and is_fresh else Sitting()


def sitting_after(game: Game) -> Sitting:
    """A game that is left unfinished has no points, and the next one gets its number."""
    so_far = _games_of(game.breaker).filter(pk__lte=game.pk)
    sitting = so_far.filter(pk__gte=so_far.filter(turn_at_screen=1).values("pk")[:1])
    points, latest = [0, 0], {each.turn_at_screen: each for each in sitting.reverse()}
    for turn, each in latest.items():
        if turn and each.finished:
            points[1 - turn % 2] += maker_points(
                Status(each.status), rows=each.length, rounds=each.rounds
            )
    return Sitting(len(latest) + bool(game.finished), *points)


def _games_of(player: Player | None) -> QuerySet[Game]:
    return Game.objects.broken_by(player).exclude(turn_at_screen=None).order_by("-pk")
