"""What a game is part of. A feature subclasses Occasion, and `games.apps` lists the subclasses."""

from typing import Any

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext, gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from games.engine import Status
from games.models.columns import rule_fields
from games.models.game import Game, Level
from games.models.player import Player
from games.wording import rules_name
from games.wording.errors import Link

from .state import GameState

_LEVELS: dict[str, StrOrPromise] = {
    # Translators: These two stand in "Your code, %(level)s computer".
    Level.CASUAL: gettext_lazy("casual"),
    Level.PERFECT: gettext_lazy("perfect"),
}

OCCASIONS: list[type["Occasion"]] = []
"""The first that covers a game is its occasion."""


class Occasion:
    """All that a board leaves to its feature. This class serves a game that stands by itself."""

    # The fragments that the game's page includes.
    subheading = "games/play/alone.html#subheading"
    watching = "games/play/alone.html#watching"
    actions = ending = poll = ""
    styles = ""
    keeps_score = False
    """Whether it has a score of its own, which the record's figures would be taken for."""

    def __init__(self, game: GameState) -> None:
        self.game = game

    @classmethod
    def covers(cls, game: GameState) -> bool:
        return True

    @classmethod
    def facts(cls, game: Game, viewer: Player | None, *, in_full: bool) -> dict[str, Any]:
        """The fields of GameState that this feature fills. A list does not ask `in_full`."""
        return {}

    @property
    def title(self) -> str:
        return self.heading

    @property
    def heading(self) -> str:
        game, traits = self.game, self.game.kind.traits
        text = traits.makers_heading if game.is_maker else traits.heading
        return text % (self.names | {"name": Truncator(game.opponent).chars(16)})

    @property
    def note(self) -> str:
        """What sets the game apart in a list."""
        game, traits = self.game, self.game.kind.traits
        note = (traits.makers_note if game.is_maker else traits.note) % self.names
        if game.practice and traits.is_counted:
            return gettext("%(game)s, not counted") % {"game": note}
        if game.assisted and traits.is_counted:
            hinted = gettext("%(game)s, with a hint") if note else gettext("With a hint")
            return hinted % {"game": note}
        return note

    @property
    def names(self) -> dict[str, object]:
        """The values for the texts of the game's kind."""
        game = self.game
        return {
            "rules": rules_name(game.rules),
            "name": game.opponent,
            "level": _LEVELS.get(game.level),
        }

    @property
    def notice(self) -> list[str]:
        """Sentences that take the place of the words under a running board."""
        return []

    @property
    def standing(self) -> str:
        """Where the viewer stands among the others who play along."""
        return ""

    @property
    def stakes(self) -> str:
        """What giving up would cost."""
        if self.game.practice:
            return gettext("You will see the code.")
        if self.game.kind.traits.is_devious:
            return gettext("You will see a code that fits, and the game counts as a loss.")
        return gettext("You will see the code, and the game counts as a loss.")

    @property
    def remark(self) -> str:
        """The line under a finished game's headline."""
        game = self.game
        if game.practice and not game.kind.traits.is_guided:
            return gettext("This was practice, and is not counted.")
        if game.is_maker:
            return gettext("A win for you as code maker.") if game.is_victory else ""
        if game.is_victory:
            left = game.rounds_left
            spare = ngettext("With %(count)s row to spare.", "With %(count)s rows to spare.", left)
            return spare % {"count": left} if left else gettext("On the very last row!")
        if game.kind.traits.is_devious:
            return gettext("It never settled on a code. Here is one that fits all your marks.")
        if game.status is Status.GAVE_UP:
            return gettext("Here is the code.")
        marks = game.turns[-1].feedback
        if marks.black == game.rules.pegs - 1 or sum(marks) == game.rules.pegs:
            return gettext("Your last guess was close. Here is the code.")
        return gettext("The rows ran out. Here is the code.")

    @property
    def next_step(self) -> Link:
        game, traits = self.game, self.game.kind.traits
        query = rule_fields(game.rules)
        if game.level:
            query["level"] = game.level
        if traits.is_devious:
            query["devious"] = "yes"
        if traits.is_guided:
            query["guided"] = "yes"
        return Link(traits.next_label, reverse(f"games:{traits.next_route or 'home'}", query=query))

    @property
    def invitation(self) -> str:
        """The address at which a friend can play the same."""
        return self.game.passed_on_url or reverse("games:home")

    @property
    def watched(self) -> dict[str, Any]:
        """What a watching maker's poll has seen."""
        return {"seen": self.game.version}

    @property
    def watching_address(self) -> str:
        return reverse("games:updates", args=[self.game.id], query=self.watched)

    @property
    def successor(self) -> str:
        """The address that opens in place of the game's own, if there is one."""
        return ""

    @property
    def points(self) -> int:
        return 0

    @property
    def time_taken(self) -> str:
        return ""
