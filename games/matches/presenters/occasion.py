"""What a match adds to the board of one of its games."""

from typing import Any, cast

from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.models.game import Game
from games.models.player import Player
from games.play.presenters.occasion import Occasion
from games.play.presenters.state import GameState
from games.wording.errors import Link

from .match import MatchView, present_match


class MatchGame(Occasion):
    subheading = "games/matches/game.html#subheading"
    watching = "games/matches/game.html#watching"
    actions = "games/matches/game.html#actions"
    ending = "games/matches/game.html#ending"
    keeps_score = True
    styles = "css/matches/match.css"

    @classmethod
    def covers(cls, game: GameState) -> bool:
        return game.leg is not None

    @classmethod
    def facts(cls, game: Game, viewer: Player | None, *, in_full: bool) -> dict[str, Any]:
        if not game.match:
            return {}
        return {
            "leg": game.leg,
            "match": present_match(game.match, viewer) if in_full and viewer else None,
            "timed_out": game.finished is not None and game.finished == game.match.timed_out,
        }

    @property
    def match(self) -> MatchView | None:
        """None in a list."""
        return cast(MatchView | None, self.game.match)

    @property
    def title(self) -> str:
        return self.match.title if self.match else super().title

    @property
    def names(self) -> dict[str, object]:
        score = f"{self.match.my_points} – {self.match.their_points}" if self.match else ""
        return super().names | {"score": score}

    @property
    def notice(self) -> list[str]:
        return [self.match.clock] if self.match and self.match.clock else []

    @property
    def stakes(self) -> str:
        if self.game.practice or not self.match:
            return super().stakes
        most = self.match.most_points
        points = ngettext(
            "The code maker scores %(count)s point.",
            "The code maker scores %(count)s points.",
            most,
        )
        return f"{super().stakes} {points % {'count': most}}"

    @property
    def points(self) -> int:
        """What the game earned its maker."""
        return self.match.legs[self.game.leg - 1].points if self.match and self.game.leg else 0

    @property
    def remark(self) -> str:
        if not self.points:
            return super().remark
        mine = ngettext("%(count)s point to you.", "%(count)s points to you.", self.points)
        theirs = ngettext("%(count)s point to them.", "%(count)s points to them.", self.points)
        return (mine if self.game.is_maker else theirs) % {"count": self.points}

    @property
    def next_step(self) -> Link:
        if not self.match:
            return super().next_step
        label = gettext("Match result") if self.match.is_over else self.game.kind.traits.next_label
        return Link(label, reverse("games:resume_match", args=[self.match.token]))

    @property
    def watched(self) -> dict[str, Any]:
        return super().watched | {"hours": self.match and self.match.hours_left}

    @property
    def score_address(self) -> str:
        seen = {"seen": self.game.match.version, "hours": self.game.match.hours_left}
        return reverse("games:score", args=[self.game.id], query=seen)
