"""What a challenge or the daily puzzle adds to a board."""

from datetime import timedelta
from typing import Any

from django.template.defaultfilters import date as format_date
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.models.challenge import Challenge
from games.models.game import Game
from games.models.kinds import Kind
from games.models.player import Player
from games.play.presenters.occasion import Occasion
from games.play.presenters.state import GameState
from games.wording.errors import Link

from .names import names_in
from .to_beat import result_to_beat, who_won


class Attempt(Occasion):
    """One player's game on a challenge's code."""

    watching = "games/challenges/game.html#watching"

    @classmethod
    def covers(cls, game: GameState) -> bool:
        return bool(game.challenge_url)

    @classmethod
    def facts(cls, game: Game, viewer: Player | None, *, in_full: bool) -> dict[str, Any]:
        if not (challenge := game.challenge):
            is_asked = in_full and game.finished and Kind(game.kind).traits.can_pass_on
            passed_on = Challenge.objects.filter(source=game).first() if is_asked else None
            return {"passed_on_url": passed_on.get_absolute_url()} if passed_on else {}
        # A code that the site drew still goes by its host's name.
        opponent = str((game.breaker if game.is_made_by(viewer) else challenge.maker) or "")
        if in_full and game.is_made_by(viewer):
            opponent = names_in(challenge).get(game.breaker_id, opponent)
        to_beat = result_to_beat(challenge, opponent) if in_full else ""
        if to_beat and game.finished:
            to_beat += f" {who_won(challenge, game.status, game.length, name=None)}"
        return {
            "challenge_url": challenge.get_absolute_url(),
            "opponent": opponent,
            "to_beat": to_beat,
        }

    @property
    def remark(self) -> str:
        game = self.game
        is_compared = game.to_beat and not (game.practice or game.is_maker)
        return game.to_beat if is_compared else super().remark

    @property
    def next_step(self) -> Link:
        if not self.game.challenge_url:
            return super().next_step
        return Link(self.game.kind.traits.next_label, self.game.challenge_url)

    @property
    def invitation(self) -> str:
        # A class's link would let strangers join it.
        is_open = self.game.challenge_url and self.game.round is None
        return self.game.challenge_url if is_open else super().invitation


class Daily(Attempt):
    @classmethod
    def covers(cls, game: GameState) -> bool:
        return game.day is not None

    @classmethod
    def facts(cls, game: Game, viewer: Player | None, *, in_full: bool) -> dict[str, Any]:
        return {"day": game.challenge.day} if game.challenge else {}

    @property
    def names(self) -> dict[str, object]:
        day = self.game.day
        is_old = day and day.year != self.game.created.year
        written = format_date(day, gettext("M j, Y") if is_old else gettext("M j"))
        return super().names | {"day": written}

    @property
    def invitation(self) -> str:
        is_late = self.game.kind is Kind.LATE_DAILY
        return self.game.challenge_url if is_late else reverse("games:daily")

    @property
    def time_taken(self) -> str:
        """The clock starts when the board first opens."""
        game = self.game
        return _duration(game.finished - game.created) if game.finished and game.turns else ""


def _duration(span: timedelta) -> str:
    """In its two largest units, as in "3 min 42 s"."""
    minutes, seconds = divmod(span.seconds, 60)
    hours, minutes = divmod(minutes, 60)
    if span.days and hours:
        words = ngettext("%(days)s day %(hours)s h", "%(days)s days %(hours)s h", span.days)
    elif span.days:
        words = ngettext("%(days)s day", "%(days)s days", span.days)
    elif hours:
        words = gettext("%(hours)s h %(minutes)s min")
    else:
        words = gettext("%(minutes)s min %(seconds)s s") if minutes else gettext("%(seconds)s s")
    return words % {"days": span.days, "hours": hours, "minutes": minutes, "seconds": seconds}
