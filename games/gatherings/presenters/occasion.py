"""What a gathering adds to a member's board: its round, and following the host."""

from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext

from games.challenges.presenters.occasion import Attempt
from games.models import Game, Kind, Player
from games.play.presenters.state import GameState
from games.wording import explain


class Round(Attempt):
    subheading = "games/gatherings/game.html#subheading"
    ending = "games/gatherings/game.html#ending"
    poll = "games/gatherings/game.html#poll"

    @classmethod
    def covers(cls, game: GameState) -> bool:
        # A second go follows the gathering of the go that counts, if that has one.
        return game.round is not None or game.kind is Kind.SECOND_GO

    @classmethod
    def facts(cls, game: Game, viewer: Player | None, *, in_full: bool) -> dict[str, Any]:
        challenge = game.challenge
        gathering = game.gathering if in_full and not game.is_made_by(viewer) else None
        return {
            "round": challenge.number if challenge and challenge.gathering_id else None,
            "follows_host": bool(gathering and gathering.is_live),
        }

    @property
    def closed_because(self) -> str:
        """Why no further round will open for the viewer."""
        gathering = None if self.game.is_maker else self._stored.gathering
        refusal = gathering.refusal_of(self._stored.breaker) if gathering else None
        return explain(refusal) if refusal else ""

    @property
    def notice(self) -> list[str]:
        reason = self.closed_because
        return [reason, gettext("You can still finish this code.")] if reason else []

    @property
    def news_address(self) -> str:
        seen = {"seen": round_version(self._stored)}
        return reverse("games:round_news", args=[self.game.id], query=seen)

    @property
    def successor(self) -> str:
        following = game_to_move_to(self._stored) if self.game.follows_host else None
        return following.get_absolute_url() if following else ""

    @cached_property
    def _stored(self) -> Game:
        games = Game.objects.select_related("challenge__gathering", "breaker")
        return games.get(public_id=self.game.id)


def round_version(game: Game) -> str:
    """Changes whenever a member's pages must say something else of their round."""
    if not game.gathering:
        return ""
    flags = game.practice, game.gathering.ended, game.gathering.has_removed(game.breaker)
    return "".join("1" if flag else "0" for flag in flags)


def game_to_move_to(game: Game) -> Game | None:
    """The breaker's game that counts in the current round, if that is another and is running."""
    if not (game.gathering and game.gathering.is_live):
        return None
    counted = game.gathering.current_round.games.playing().filter(practice=False)
    return counted.filter(breaker=game.breaker_id).exclude(pk=game.pk).first()
