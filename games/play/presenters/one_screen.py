"""A game of two people at one screen."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy

from games.engine import Rules
from games.models import Game, Kind, Player, rule_fields
from games.play.sitting import sitting_after
from games.wording.errors import Link

from .occasion import Occasion
from .state import GameState


class OneScreen(Occasion):
    ending = "games/play/hand_over.html#score"

    @classmethod
    def covers(cls, game: GameState) -> bool:
        return game.sitting is not None

    @classmethod
    def facts(cls, game: Game, viewer: Player | None, *, in_full: bool) -> dict[str, Any]:
        return {"sitting": sitting_after(game)} if game.turn_at_screen and in_full else {}

    @property
    def next_step(self) -> Link:
        address = hand_over_address(self.game.rules, self.game.kind)
        return Link(gettext_lazy("Set a new code"), address)


def hand_over_address(rules: Rules, kind: Kind) -> str:
    guided = {"guided": "yes"} if kind.traits.is_guided else {}
    return reverse("games:hand_over", query=rule_fields(rules) | guided)
