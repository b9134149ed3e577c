"""What a gathering adds to a member's board: its round, and following the host."""

from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext

from games.challenges.presenters.occasion import Attempt
from games.models import Game, Kind, Member, Player, version_of
from games.play.presenters.state import GameState
from games.wording import explain, separated

from .standing import own_standing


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
            "gathering_name": challenge.gathering.name if challenge and challenge.gathering else "",
            "follows_host": bool(gathering and gathering.is_live),
        }

    @property
    def heading(self) -> str:
        if self.game.round is None or self.game.is_maker:
            return super().heading
        return gettext("Round %(number)s") % {"number": self.game.round}

    @property
    def note(self) -> str:
        game = self.game
        if game.round is None or game.is_maker:
            return super().note
        note = separated(filter(None, [game.gathering_name, self.heading]))
        return gettext("%(game)s, not counted") % {"game": note} if game.practice else note

    @cached_property
    def member(self) -> Member | None:
        """The viewer's seat."""
        gathering = None if self.game.is_maker else self._stored.gathering
        return gathering.members.filter(player=self._stored.breaker).first() if gathering else None

    @cached_property
    def standing(self) -> str:
        return own_standing(self.member.gathering, self.member) if self.member else ""

    @property
    def closed_because(self) -> str:
        """Why no further round will open for the viewer."""
        gathering = None if self.game.is_maker else self._stored.gathering
        refusal = gathering.refusal_of(self._stored.breaker) if gathering else None
        return explain(refusal) if refusal else ""

    @property
    def notice(self) -> list[str]:
        sentences = [self.standing, self.closed_because]
        if self.closed_because:
            sentences.append(gettext("You can still finish this code."))
        elif self.game.practice and self.game.round:
            sentences.append(gettext("This round is over, so your game is practice."))
        return list(filter(None, sentences))

    @property
    def news_address(self) -> str:
        seen = {"seen": round_version(self._stored)}
        return reverse("games:round_news", args=[self.game.id], query=seen)

    @property
    def successor(self) -> str:
        return address_to_move_to(self._stored) if self.game.follows_host else ""

    @cached_property
    def _stored(self) -> Game:
        games = Game.objects.select_related("challenge__gathering", "breaker")
        return games.get(public_id=self.game.id)


def round_version(game: Game) -> str:
    """Changes whenever a member's pages must say something else of their round."""
    if not game.gathering:
        return ""
    gathering = game.gathering
    seat = gathering.members.filter(player=game.breaker_id)
    shown = list(seat.values_list("name", "own_name", "namesake", "removed"))
    # At a reveal there is a new standing to show.
    return version_of([game.practice, gathering.ended, shown, gathering.current_round.revealed])


def address_to_move_to(game: Game) -> str:
    """Where the breaker has something to do in the current round, if that is elsewhere."""
    if not (game.gathering and game.gathering.is_live):
        return ""
    current = game.gathering.current_round
    if current.is_puzzle and not (current.revealed or game.gathering.has_removed(game.breaker)):
        return reverse("games:seat", args=[current.token])
    counted = current.games.playing().filter(practice=False, breaker=game.breaker_id)
    following = counted.exclude(pk=game.pk).first()
    return following.get_absolute_url() if following else ""
