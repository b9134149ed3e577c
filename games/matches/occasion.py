"""What a match adds to the board of one of its games."""

from functools import cached_property
from typing import Any, cast

from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.matches.models import Match, Opponent
from games.matches.presenters import MatchView, present_match
from games.models.kinds import Kind
from games.play.models import Game, Level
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

    @property
    def offers_rules(self) -> bool:
        return False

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
        if self.match.is_at_one_screen:
            # A running board's buttons leave a phone no room for the names.
            return self.match.score_at_one_screen if self._game.finished else score
        return gettext("You %(score)s %(name)s") % {"score": score, "name": self.short_opponent}

    @property
    def notice(self) -> list[str]:
        return [self.match.clock] if self.match.clock else []

    @property
    def stakes(self) -> str:
        if self._game.practice and self.match.is_by_link:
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
        gain = self.match.legs[self.leg - 1].gain
        return gettext("%(words)s.") % {"words": gain} if gain else super().remark

    @cached_property
    def next_step(self) -> Link:
        label = gettext("Match result") if self.match.is_over else gettext("Next game")
        return Link(label, reverse("games:resume_match", args=[self.match.token]))

    @property
    def watched(self) -> dict[str, Any]:
        return super().watched | {"clock": cast(Match, self._game.match).clock_version}

    @property
    def score_address(self) -> str:
        seen = {"seen": self.match.version, "clock": self.match.clock_version}
        return reverse("games:score", args=[self._game.public_id], query=seen)


class GameAtOneScreen(MatchGame):
    @property
    def note(self) -> str:
        return gettext("Match at one screen")


class GameWithComputer(MatchGame):
    watching = "games/matches/game.html#computer"

    @property
    def note(self) -> str:
        return gettext("Match with %(name)s") % {"name": self.short_opponent}

    @property
    def short_opponent(self) -> str:
        return str(Level(cast(Match, self._game.match).level).label)


class ComputerAlone(Occasion):
    """Before 1.3, the computer broke codes outside any match."""

    watching = GameWithComputer.watching


_BY_OPPONENT: dict[str, type[MatchGame]] = {
    Opponent.LINK: MatchGame,
    Opponent.SCREEN: GameAtOneScreen,
    Opponent.COMPUTER: GameWithComputer,
}


def _select(game: Game, viewer: Player | None) -> Occasion:
    if not game.match:
        return (ComputerAlone if game.level else Occasion)(game, viewer)
    return _BY_OPPONENT[game.match.against](game, viewer)


fetch_with_games("match")
register_occasion(_select, Kind.MATCH, Kind.COMPUTER, Kind.HAND_OVER, Kind.GUIDED)
