from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext

from games.engine import Rules, Status, maker_points
from games.matches.models import TIME_TO_MOVE, Leg, Match, Opponent, is_hosts_leg
from games.matches.sides import Side, sides_of
from games.players.models import Player


class Stage(StrEnum):
    """Where a match stands, for one of its players."""

    INVITING = "inviting"
    INVITED = "invited"
    SET_CODE = "set_code"
    AWAIT_CODE = "await_code"
    BREAK = "break"
    WATCH = "watch"
    CANCELED = "canceled"
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


_WORDS = {
    Stage.INVITING: gettext_lazy("Waiting for a player"),
    Stage.INVITED: gettext_lazy("Wants a rematch"),
    Stage.SET_CODE: gettext_lazy("Your turn to set a code"),
    Stage.AWAIT_CODE: gettext_lazy("Their turn to set a code"),
    Stage.BREAK: gettext_lazy("Your turn to guess"),
    Stage.WATCH: gettext_lazy("Their turn to guess"),
    Stage.CANCELED: gettext_lazy("Canceled"),
    Stage.WON: gettext_lazy("You won the match"),
    Stage.LOST: gettext_lazy("You lost the match"),
    Stage.DRAWN: gettext_lazy("The match is a draw"),
}
_AT_ONE_SCREEN = {
    Stage.SET_CODE: gettext_lazy("%(name)s sets a code"),
    Stage.BREAK: gettext_lazy("%(name)s guesses"),
    Stage.WON: gettext_lazy("%(name)s won the match"),
    Stage.LOST: gettext_lazy("%(name)s won the match"),
}


class Offer(NamedTuple):
    """How the offer of a rematch stands."""

    token: str
    sentence: str
    is_for_me: bool
    """Whether it waits for the viewer's answer."""
    is_taken: bool


class LegView(NamedTuple):
    number: int
    game_id: UUID
    maker: Side
    status: Status
    rows: int
    points: int

    @property
    def title(self) -> str:
        return self.maker.code_in(self.number)

    @property
    def gain(self) -> str:
        return self.maker.gain_of(self.points) if self.points else ""


@dataclass(frozen=True)
class MatchView:
    token: str
    url: str
    rules: Rules
    created: datetime
    against: Opponent
    me: Side
    them: Side
    stage: Stage
    length: int
    leg_number: int
    legs: tuple[LegView, ...]
    my_points: int
    their_points: int
    was_resigned: bool
    offer: Offer | None = None
    """This match, if it is a rematch that has not begun. Otherwise the rematch after it."""
    has_opponent_left: bool = False
    """Whether they deleted their account."""
    version: str = ""
    hours_left: int | None = None
    is_overdue: bool = False
    clock_version: str = ""
    timed_out: bool = False
    timed_out_leg: int | None = None
    """The game that was running when the match was claimed."""

    @property
    def opponent(self) -> str:
        """Empty while nobody has the seat."""
        return self.them.name

    @property
    def is_by_link(self) -> bool:
        return self.against is Opponent.LINK

    @property
    def is_at_one_screen(self) -> bool:
        return self.against is Opponent.SCREEN

    @property
    def maker(self) -> Side:
        """At one screen, of the game that is running, or else of the next."""
        return self.me if is_hosts_leg(self.leg_number) else self.them

    @property
    def breaker(self) -> Side:
        return self.them if is_hosts_leg(self.leg_number) else self.me

    @property
    def score_at_one_screen(self) -> str:
        return gettext("Player 1: %(first)s · Player 2: %(second)s") % {
            "first": self.my_points,
            "second": self.their_points,
        }

    @property
    def is_rematch_offered(self) -> bool:
        return self.is_over and bool(self.offer and self.offer.is_for_me)

    @property
    def can_claim(self) -> bool:
        return self.is_overdue and not self.is_my_turn

    @property
    def time_left(self) -> str:
        """A few words, once a day has passed without a move."""
        if self.hours_left is None:
            return gettext("overdue") if self.is_overdue else ""
        if self.hours_left == 0:
            return gettext("under an hour left")
        left = ngettext("%(count)s hour left", "%(count)s hours left", self.hours_left)
        return left % {"count": self.hours_left}

    @property
    def clock(self) -> str:
        """The same as a sentence."""
        if self.is_overdue and self.is_my_turn:
            sentence = gettext(
                "You are overdue, but can still move until %(name)s claims the match."
            )
        elif self.is_overdue:
            sentence = gettext("%(name)s has not moved for %(days)s days.")
        elif self.hours_left is not None:
            sentence = (_my_clock if self.is_my_turn else _their_clock)(self.hours_left)
        else:
            return ""
        return sentence % {
            "name": self.opponent,
            "count": self.hours_left,
            "days": TIME_TO_MOVE.days,
        }

    @property
    def forfeit(self) -> str:
        """How the match was cut short, if it was."""
        if not self.was_resigned:
            return ""
        if self.is_at_one_screen:
            return gettext("The match was ended early.")
        if self.stage is not Stage.WON:
            return gettext("You ran out of time.") if self.timed_out else gettext("You resigned.")
        theirs = (
            gettext("%(name)s ran out of time.")
            if self.timed_out
            else gettext("%(name)s resigned.")
        )
        return theirs % {"name": self.opponent}

    @property
    def can_change(self) -> bool:
        """Whether the other player could still do anything that this match's pages show."""
        if not self.is_by_link:
            return False
        if not self.outcome:
            return not self.is_over
        return not self.has_opponent_left and not (self.offer and self.offer.is_taken)

    @property
    def rows_played(self) -> int:
        return sum(leg.rows for leg in self.legs)

    @property
    def news_address(self) -> str:
        seen: dict[str, Any] = {
            "seen": self.version,
            "rows": self.rows_played,
            "clock": self.clock_version,
        }
        return reverse("games:match_updates", args=[self.token], query=seen)

    @property
    def title(self) -> str:
        """For the browser's tab, which is all that a player who is waiting elsewhere sees."""
        is_offered = self.offer and self.offer.is_for_me
        return gettext("Your turn: a rematch is offered") if is_offered else self.summary

    @property
    def summary(self) -> str:
        if self.can_claim:
            return gettext("You may claim the match")
        if self.is_over and self.length % 2:  # From before 1.3, with more turns for player 1.
            return gettext("Match at one screen")
        if self.is_at_one_screen and self.stage in _AT_ONE_SCREEN:
            sides = {Stage.SET_CODE: self.maker, Stage.BREAK: self.breaker, Stage.WON: self.me}
            return _AT_ONE_SCREEN[self.stage] % {"name": sides.get(self.stage, self.them).name}
        if self.against is Opponent.COMPUTER and self.stage is Stage.WATCH:
            return gettext("The computer is guessing")
        return str(_WORDS[self.stage])

    @property
    def tone(self) -> str:
        if self.is_at_one_screen and self.is_over:
            return ""
        return (
            "fair"
            if self.is_my_turn or self.can_claim
            else {Stage.WON: "good", Stage.LOST: "bad"}.get(self.stage, "")
        )

    @property
    def news(self) -> str:
        """The latest turn of events, for the heading of a board."""
        if self.offer:
            return self.offer.sentence
        they_resigned = (
            self.is_by_link and self.was_resigned and not self.timed_out and self.stage is Stage.WON
        )
        return gettext("They resigned: you won") if they_resigned else self.summary

    @property
    def outcome(self) -> str:
        """Won, lost or drawn; or nothing, if it was not played to an end."""
        return self.stage if self.stage in {Stage.WON, Stage.LOST, Stage.DRAWN} else ""

    @property
    def is_over(self) -> bool:
        return bool(self.outcome) or self.stage is Stage.CANCELED

    @property
    def is_my_turn(self) -> bool:
        return self.stage in {Stage.INVITED, Stage.SET_CODE, Stage.BREAK}

    @property
    def running_game_id(self) -> UUID | None:
        return self.legs[-1].game_id if self.stage in {Stage.BREAK, Stage.WATCH} else None

    @property
    def most_points(self) -> int:
        return maker_points(Status.LOST, rows=self.rules.rounds, rounds=self.rules.rounds)


def present_match(match: Match, viewer: Player) -> MatchView:
    """Show the match to one of its players."""
    opponent = match.other_than(viewer.pk)
    offered = match if match.invited_id and not match.opponent_id else match.rematch
    me, them = sides_of(match, viewer)
    is_host = viewer.pk == match.host_id
    my_points, their_points = match.points if is_host else reversed(match.points)

    def present_leg(leg: Leg) -> LegView:
        maker = me if is_hosts_leg(leg.number) == is_host else them
        return LegView(leg.number, leg.game_id, maker, leg.status, leg.rows, leg.points)

    return MatchView(
        token=match.token,
        url=match.get_absolute_url(),
        rules=match.rules,
        created=match.created,
        against=Opponent(match.against),
        me=me,
        them=them,
        stage=_stage(match, viewer),
        length=match.legs,
        leg_number=match.leg_number,
        legs=tuple(map(present_leg, match.started_legs)),
        my_points=my_points,
        their_points=their_points,
        version=match.version,
        hours_left=match.hours_left,
        is_overdue=match.is_overdue,
        clock_version=match.clock_version,
        timed_out=match.timed_out is not None,
        timed_out_leg=match.timed_out_leg,
        was_resigned=match.resigned_by_id is not None,
        has_opponent_left=bool(opponent and opponent.retired),
        offer=_offer(offered, viewer, str(opponent)) if offered and opponent else None,
    )


def present_matches(matches: Iterable[Match], viewer: Player | None) -> list[MatchView]:
    return [present_match(match, viewer) for match in matches] if viewer else []


def _my_clock(hours: int) -> str:
    if hours == 0:
        return gettext("You have under an hour left to move. Then %(name)s may claim the match.")
    return ngettext(
        "You have %(count)s hour left to move. Then %(name)s may claim the match.",
        "You have %(count)s hours left to move. Then %(name)s may claim the match.",
        hours,
    )


def _their_clock(hours: int) -> str:
    if hours == 0:
        return gettext("%(name)s has under an hour left to move. Then you may claim the match.")
    return ngettext(
        "%(name)s has %(count)s hour left to move. Then you may claim the match.",
        "%(name)s has %(count)s hours left to move. Then you may claim the match.",
        hours,
    )


def _offer(rematch: Match, viewer: Player, opponent: str) -> Offer:
    is_mine = rematch.host_id == viewer.pk
    if rematch.opponent_id:
        to_host = to_invited = gettext("The rematch was accepted.")
    elif rematch.is_open:
        to_host = gettext("You offered a rematch.")
        to_invited = gettext("%(name)s offers a rematch.")
    elif rematch.canceled_by_id is None:
        to_host = to_invited = gettext("The rematch was canceled.")
    elif rematch.canceled_by_id == rematch.host_id:
        to_host = gettext("You withdrew the offer of a rematch.")
        to_invited = gettext("%(name)s withdrew the offer of a rematch.")
    else:
        to_host = gettext("%(name)s declined the rematch.")
        to_invited = gettext("You declined the rematch.")
    sentence = (to_host if is_mine else to_invited) % {"name": opponent}
    is_for_me = rematch.is_open and not is_mine
    return Offer(rematch.token, sentence, is_for_me, is_taken=bool(rematch.opponent_id))


def _stage(match: Match, viewer: Player) -> Stage:
    if match.canceled:
        return Stage.CANCELED
    if match.is_open:
        return Stage.INVITING if viewer.pk == match.host_id else Stage.INVITED
    if match.is_over:
        return {True: Stage.WON, False: Stage.LOST, None: Stage.DRAWN}[match.is_won_by(viewer)]
    has_turn = match.mover_id == viewer.pk
    if match.running_leg:
        return Stage.BREAK if has_turn else Stage.WATCH
    return Stage.SET_CODE if has_turn else Stage.AWAIT_CODE
