"""What a game is part of, such as a challenge or a match. The board knows only this class.

A feature subclasses Occasion in its own `occasion` module, and registers that for its kinds.
"""

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext, ngettext

from games.engine import Status
from games.models.kinds import Kind
from games.play.models import Game, Level
from games.players.models import Player
from games.web.forms import rule_fields
from games.web.wording import rules_name
from games.web.wording.errors import Link


class Prospect(NamedTuple):
    """A code that can still count for someone, and that must therefore stay hidden from them."""

    is_breaking: bool
    address: str
    """Where they can play it, or empty if no link may lead there."""


class Occasion:
    """All that a board leaves to its feature. This class serves a game that stands by itself.

    It holds the stored game where templates cannot reach it, and reads more only on demand.
    """

    # The fragments that the game's page includes.
    subheading = "games/play/alone.html#subheading"
    watching = actions = ending = poll = ""
    styles = script = ""
    keeps_score = False
    """Whether it has a score of its own, which the record's figures would be taken for."""

    def __init__(self, game: Game, viewer: Player | None) -> None:
        self._game, self._viewer = game, viewer
        self.traits = Kind(game.kind).traits

    @cached_property
    def is_maker(self) -> bool:
        """Whether the viewer knows the code without breaking it."""
        return self._viewer is not None and self._viewer.pk == self._game.maker_id

    @property
    def is_victory(self) -> bool:
        """Whether the viewer's side won."""
        board = self._game.board
        return board.is_over and (board.status is Status.WON) != self.is_maker

    @cached_property
    def opponent(self) -> str:
        """The name of the person in the other seat, if there is one."""
        return str((self._game.breaker if self.is_maker else self._game.maker) or "")

    @property
    def offers_rules(self) -> bool:
        return self.traits.offers_rules

    @property
    def title(self) -> str:
        return self.heading

    @cached_property
    def heading(self) -> str:
        text = self.traits.makers_heading if self.is_maker else self.traits.heading
        return text % (self._values | {"name": self.short_opponent})

    @property
    def short_opponent(self) -> str:
        return Truncator(self.opponent).chars(16)

    @property
    def note(self) -> str:
        """What sets the game apart in a list."""
        game, traits = self._game, self.traits
        note = (traits.makers_note if self.is_maker else traits.note) % self._values
        if game.practice and traits.is_counted:
            return gettext("%(game)s, not counted") % {"game": note}
        if game.assisted and traits.is_counted:
            hinted = gettext("%(game)s, with a hint") if note else gettext("With a hint")
            return hinted % {"game": note}
        return note

    @property
    def _values(self) -> dict[str, object]:
        """What the texts of the game's kind are filled with."""
        game = self._game
        level = game.level and Level(game.level).label
        return {"rules": rules_name(game.board.rules), "name": self.opponent, "level": level}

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
        if self._game.practice:
            return gettext("You will see the code.")
        if self.traits.is_devious:
            return gettext("You will see a code that fits, and the game counts as a loss.")
        return gettext("You will see the code, and the game counts as a loss.")

    @cached_property
    def remark(self) -> str:
        """The line under a finished game's headline."""
        board = self._game.board
        if self._game.practice and not self.traits.is_guided:
            return gettext("This was practice, and is not counted.")
        if self.is_maker:
            return gettext("A win for you as code maker.") if self.is_victory else ""
        if self.is_victory:
            left = board.rules.rounds - len(board.turns)
            spare = ngettext("With %(count)s row to spare.", "With %(count)s rows to spare.", left)
            return spare % {"count": left} if left else gettext("On the very last row!")
        if self.traits.is_devious:
            return gettext("It never settled on a code. Here is one that fits all your marks.")
        if board.status is Status.GAVE_UP:
            return gettext("Here is the code.")
        marks = board.turns[-1].feedback
        if marks.black == board.rules.pegs - 1 or sum(marks) == board.rules.pegs:
            return gettext("Your last guess was close. Here is the code.")
        return gettext("The rows ran out. Here is the code.")

    @cached_property
    def next_step(self) -> Link:
        game, traits = self._game, self.traits
        query = rule_fields(game.rules)
        if traits.next_opponent:
            again = {"opponent": traits.next_opponent, "level": game.level}
            return Link(traits.next_label, reverse("games:new_match", query=query | again))
        if traits.is_devious:
            query["devious"] = "yes"
        if traits.is_guided:
            query["guided"] = "yes"
        return Link(traits.next_label, reverse("games:home", query=query))

    @property
    def start_address(self) -> str:
        """Where an empty board sends its first guess."""
        return reverse("games:start")

    @property
    def invitation(self) -> str:
        """The address at which a friend can play the same."""
        return reverse("games:home")

    @property
    def leads_to_names(self) -> bool:
        """Whether that address shows who has played the code."""
        return False

    def prospect_of(self, player: Player) -> Prospect | None:
        """Whether the same code can still count for another player."""
        return None

    @property
    def watched(self) -> dict[str, Any]:
        """What a watching maker's poll has seen."""
        return {"seen": self._game.version}

    @property
    def watching_address(self) -> str:
        return reverse("games:updates", args=[self._game.public_id], query=self.watched)

    @property
    def is_led(self) -> bool:
        """Whether a host decides what comes next. Its pages then offer nothing that leads away."""
        return False

    @property
    def successor(self) -> str:
        """The address that opens in place of the game's own, if there is one."""
        return ""

    @property
    def timed_out(self) -> bool:
        return False

    @property
    def day(self) -> date | None:
        """The date that the code belongs to, if it has one."""
        return None

    @property
    def time_taken(self) -> str:
        return ""


_Select = Callable[[Game, Player | None], Occasion]
_BY_KIND: dict[str, _Select] = {}


def register_occasion(select: _Select, *kinds: Kind) -> None:
    """A later feature may take over a kind, with a function that chooses among subclasses."""
    _BY_KIND.update(dict.fromkeys(kinds, select))


def occasion_of(game: Game, viewer: Player | None) -> Occasion:
    return _BY_KIND.get(game.kind, Occasion)(game, viewer)
