"""What a gathering adds to a member's board: its round, and following the host."""

from datetime import datetime
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext

from games.challenges.occasion import Go, SecondGo, WithCompany
from games.challenges.roster import Roster
from games.gatherings.models import Member, Round, round_of
from games.gatherings.presenters.seats import roster_of
from games.gatherings.presenters.standing import own_standing
from games.models.kinds import Kind
from games.play.models import Game
from games.play.occasion import Occasion, Prospect, register_occasion
from games.play.presenters import fetch_with_games
from games.players.models import Player
from games.web.counting import version_of
from games.web.wording import explain, separated
from games.web.wording.errors import Link


class Following(WithCompany):
    """A game whose pages follow a gathering from round to round."""

    subheading = "games/gatherings/game.html#subheading"
    ending = "games/gatherings/game.html#ending"
    poll = "games/gatherings/game.html#poll"

    @cached_property
    def _round(self) -> Round | None:
        return round_of(self._challenge)

    @cached_property
    def member(self) -> Member | None:
        """The viewer's seat."""
        if self.is_maker or not self._round:
            return None
        return self._round.gathering.members.filter(player=self._game.breaker_id).first()

    @property
    def is_led(self) -> bool:
        return bool(self._round and not self.is_maker and self._round.gathering.is_live)

    def prospect_of(self, player: Player) -> Prospect | None:
        """Someone who is no member needs the join code."""
        prospect = super().prospect_of(player)
        return prospect and prospect._replace(address=prospect.address or reverse("games:join"))

    @cached_property
    def _revealed(self) -> datetime | None:
        """When the current round was. An open round is the current one, which saves a query."""
        return self._round.gathering.revealed if self._round and self._round.revealed else None

    @cached_property
    def standing(self) -> str:
        return own_standing(self.member) if self.member and self._revealed else ""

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
        elif self._game.practice and self._game.challenge_id:
            sentences.append(gettext("This round is over, so your game is practice."))
        return list(filter(None, sentences))

    @property
    def version(self) -> str:
        """Changes whenever the member's pages must say something else of their round."""
        if not self.member:
            return ""
        return version_of([self._game.practice, self.member.version, self._revealed])

    @property
    def news_address(self) -> str:
        seen = {"seen": self.version}
        return reverse("games:round_news", args=[self._game.public_id], query=seen)

    @property
    def successor(self) -> str:
        """Where the member has something to do in the current round, if that is elsewhere."""
        game = self._game
        if not (self.member and self.is_led) or (game.challenge and not game.challenge.revealed):
            return ""
        gathering = self.member.gathering
        if challenge := gathering.current_challenge:
            running = challenge.games.playing().filter(practice=False, breaker=game.breaker_id)
            return following.get_absolute_url() if (following := running.first()) else ""
        is_asking = not (gathering.revealed or self.member.removed)
        return reverse("games:seat", args=[gathering.current_token]) if is_asking else ""


class GoInRound(Following, Go):
    _round: Round

    @property
    def number(self) -> int:
        return self._round.number

    @cached_property
    def heading(self) -> str:
        if self.is_maker:
            return super().heading
        return gettext("Round %(number)s") % {"number": self.number}

    @property
    def note(self) -> str:
        if self.is_maker:
            return super().note
        note = separated(filter(None, [self._round.gathering.name, self.heading]))
        return gettext("%(game)s, not counted") % {"game": note} if self._game.practice else note

    @property
    def _has_results(self) -> bool:
        return self.is_maker if self._round else super()._has_results

    @cached_property
    def next_step(self) -> Link:
        if self.is_led and not self.closed_because:
            return Link(gettext("A puzzle while you wait"), reverse("games:puzzles"))
        return super().next_step

    @property
    def _roster(self) -> Roster:
        return roster_of(self._challenge)


class SecondGoInRound(Following, SecondGo):
    """It follows the gathering of the go that counts, if that has one."""


def _select_go(game: Game, viewer: Player | None) -> Occasion:
    return (GoInRound if round_of(game.challenge) else Go)(game, viewer)


fetch_with_games("challenge__round__gathering")
register_occasion(_select_go, Kind.CHALLENGE)
register_occasion(SecondGoInRound, Kind.SECOND_GO)
