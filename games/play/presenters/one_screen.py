"""A game of two people at one screen."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy, ngettext

from games.engine import Rules, maker_points
from games.models.columns import rule_fields
from games.models.game import Game
from games.models.kinds import Kind
from games.models.player import Player
from games.play.sitting import Sitting, sitting_after
from games.wording.errors import Link

from .occasion import Occasion
from .state import GameState


class OneScreen(Occasion):
    subheading = "games/play/hand_over.html#subheading"
    ending = "games/play/hand_over.html#score"

    @classmethod
    def covers(cls, game: GameState) -> bool:
        return game.sitting is not None

    @classmethod
    def facts(cls, game: Game, viewer: Player | None, *, in_full: bool) -> dict[str, Any]:
        return {"sitting": sitting_after(game)} if game.turn_at_screen and in_full else {}

    @property
    def breaker(self) -> int:
        """Once the game is over, its sitting has gone on to the next turn."""
        sitting = self.game.sitting or Sitting()
        return sitting.maker if self.game.is_over else sitting.breaker

    @property
    def remark(self) -> str:
        game = self.game
        points = maker_points(game.status, rows=len(game.turns), rounds=game.rules.rounds)
        return ngettext(
            "Player %(number)s set the code, and scores %(count)s point.",
            "Player %(number)s set the code, and scores %(count)s points.",
            points,
        ) % {"number": 3 - self.breaker, "count": points}

    @property
    def next_step(self) -> Link:
        address = hand_over_address(self.game.rules, self.game.kind)
        return Link(gettext_lazy("Set a new code"), address)


def hand_over_address(rules: Rules, kind: Kind) -> str:
    guided = {"guided": "yes"} if kind.traits.is_guided else {}
    return reverse("games:hand_over", query=rule_fields(rules) | guided)
