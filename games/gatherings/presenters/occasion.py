"""What a gathering adds to a member's board: its round, and following the host."""

from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext

from games.challenges.presenters.occasion import Attempt
from games.models.challenge import Challenge
from games.models.counting import version_of
from games.models.game import Game
from games.models.gathering import Member
from games.models.kinds import Kind
from games.models.player import Player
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
        return None if self.game.is_maker else seat_of(self._stored)

    @cached_property
    def standing(self) -> str:
        if not (self.member and _current_round(self._stored, self.member).revealed):
            return ""
        return own_standing(self.member.gathering, self.member)

    @property
    def closed_because(self) -> str:
        """Why no further round will open for the viewer."""
        refusal = self.member.refusal if self.member else None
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
        seen = {"seen": round_version(self._stored, self.member)}
        return reverse("games:round_news", args=[self.game.id], query=seen)

    @property
    def successor(self) -> str:
        return address_to_move_to(self._stored, self.member) if self.game.follows_host else ""

    @cached_property
    def _stored(self) -> Game:
        games = Game.objects.select_related("challenge__gathering")
        return games.get(public_id=self.game.id)


def seat_of(game: Game) -> Member | None:
    return game.gathering.members.filter(player=game.breaker_id).first() if game.gathering else None


def round_version(game: Game, member: Member | None) -> str:
    """Changes whenever a member's pages must say something else of their round."""
    if not member:
        return ""
    # At a reveal there is a new standing to show.
    return version_of([game.practice, member.version, _current_round(game, member).revealed])


def address_to_move_to(game: Game, member: Member | None) -> str:
    """Where the breaker has something to do in the current round, if that is elsewhere."""
    if not (member and member.gathering.is_live):
        return ""
    current = _current_round(game, member)
    if current == game.challenge:
        return ""
    if current.is_puzzle and not (current.revealed or member.removed):
        return reverse("games:seat", args=[current.token])
    following = current.games.playing().filter(practice=False, breaker=game.breaker_id).first()
    return following.get_absolute_url() if following else ""


def _current_round(game: Game, member: Member) -> Challenge:
    """A round that is still open is the current one, which saves every poll a query."""
    own = game.challenge
    return own if own and not own.revealed else member.gathering.current_round
