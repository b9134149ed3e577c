"""What a match adds to the board of one of its games."""

from functools import cached_property
from typing import Any, cast

from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.matches.models import Match
from games.matches.presenters import MatchView, present_match
from games.models.kinds import Kind
from games.play.occasion import Occasion, register_occasion
from games.play.presenters import fetch_with_games
from games.players.models import Player
from games.web.wording import joined
from games.web.wording.errors import Link


class MatchGame(Occasion):
    subheading = "games/matches/game.html#subheading"
    watching = "games/matches/game.html#watching"
    actions = "games/matches/game.html#actions"
    ending = "games/matches/game.html#ending"
    styles = "css/matches/match.css"
    keeps_score = True

    @cached_property
    def match(self) -> MatchView:
        return present_match(cast(Match, self._game.match), cast(Player, self._viewer))

    @property
    def leg(self) -> int:
        return self._game.leg or 0

    @property
    def timed_out(self) -> bool:
        game = self._game
        return bool(game.finished and game.match and game.finished == game.match.timed_out)

    @property
    def title(self) -> str:
        return self.match.title

    @cached_property
    def heading(self) -> str:
        score = f"{self.match.my_points} – {self.match.their_points}"
        return gettext("You %(score)s %(name)s") % {"score": score, "name": self.short_opponent}

    @property
    def notice(self) -> list[str]:
        return [self.match.clock] if self.match.clock else []

    @property
    def stakes(self) -> str:
        if self._game.practice:
            return super().stakes
        most = self.match.most_points
        points = ngettext(
            "The code maker scores %(count)s point.",
            "The code maker scores %(count)s points.",
            most,
        )
        return joined(super().stakes, points % {"count": most})

    @cached_property
    def remark(self) -> str:
        if not (points := self.match.legs[self.leg - 1].points):
            return super().remark
        mine = ngettext("%(count)s point to you.", "%(count)s points to you.", points)
        theirs = ngettext("%(count)s point to them.", "%(count)s points to them.", points)
        return (mine if self.is_maker else theirs) % {"count": points}

    @cached_property
    def next_step(self) -> Link:
        label = gettext("Match result") if self.match.is_over else self.traits.next_label
        return Link(label, reverse("games:resume_match", args=[self.match.token]))

    @property
    def watched(self) -> dict[str, Any]:
        return super().watched | {"clock": cast(Match, self._game.match).clock_version}

    @property
    def score_address(self) -> str:
        seen = {"seen": self.match.version, "clock": self.match.clock_version}
        return reverse("games:score", args=[self._game.public_id], query=seen)


fetch_with_games("match")
register_occasion(MatchGame, Kind.MATCH)
