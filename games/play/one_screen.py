"""Two people at one screen take turns as code maker. Their games in a row are a *sitting*."""

from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, ngettext

from games.engine import Status, maker_points
from games.models.kinds import Kind
from games.play.models import Game
from games.play.occasion import Occasion, register_occasion
from games.players.models import Player
from games.web.forms import rule_fields
from games.web.wording.errors import Link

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


class OneScreen(Occasion):
    subheading = "games/play/hand_over.html#subheading"
    ending = "games/play/hand_over.html#score"

    @cached_property
    def sitting(self) -> Sitting:
        return sitting_after(self._game)

    @property
    def breaker(self) -> int:
        """Once the game is over, its sitting has gone on to the next turn."""
        return self.sitting.maker if self._game.finished else self.sitting.breaker

    @cached_property
    def remark(self) -> str:
        board = self._game.board
        points = maker_points(board.status, rows=len(board.turns), rounds=board.rules.rounds)
        return ngettext(
            "Player %(number)s set the code, and scores %(count)s point.",
            "Player %(number)s set the code, and scores %(count)s points.",
            points,
        ) % {"number": 3 - self.breaker, "count": points}

    @cached_property
    def next_step(self) -> Link:
        return Link(gettext_lazy("Set a new code"), hand_over_address(self._game))


def hand_over_address(game: Game) -> str:
    """Where to set the next code, under the same rules."""
    guided = {"guided": "yes"} if Kind(game.kind).traits.is_guided else {}
    return reverse("games:hand_over", query=rule_fields(game.rules) | guided)


def _select(game: Game, viewer: Player | None) -> Occasion:
    return (OneScreen if game.turn_at_screen else Occasion)(game, viewer)


register_occasion(_select, Kind.HAND_OVER, Kind.GUIDED)
