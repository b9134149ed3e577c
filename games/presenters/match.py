from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from games.engine import Rules, Status, maker_points
from games.models import TIME_TO_MOVE, Match, Player

from .outcome import count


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
    Stage.INVITING: "Waiting for a player",
    Stage.INVITED: "Wants a rematch",
    Stage.SET_CODE: "Your turn to set a code",
    Stage.AWAIT_CODE: "Their turn to set a code",
    Stage.BREAK: "Your turn to guess",
    Stage.WATCH: "Their turn to guess",
    Stage.CANCELED: "Canceled",
    Stage.WON: "You won the match",
    Stage.LOST: "You lost the match",
    Stage.DRAWN: "The match is a draw",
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
    is_mine: bool
    """Whether the viewer made the code, and so has the points."""
    status: Status
    rows: int
    points: int


@dataclass(frozen=True)
class MatchView:
    token: str
    url: str
    rules: Rules
    created: datetime
    opponent: str
    stage: Stage
    length: int
    leg_number: int
    legs: tuple[LegView, ...]
    my_points: int
    their_points: int
    was_resigned: bool
    offer: "Offer | None"
    """This match, if it is a rematch that has not begun. Otherwise the rematch after it."""
    has_opponent_left: bool
    """Whether they deleted their account."""
    version: str
    hours_left: int | None = None
    timed_out: bool = False
    timed_out_leg: int | None = None
    """The game that was running when the match was claimed."""

    @property
    def can_claim(self) -> bool:
        return self.hours_left == -1 and not self.is_my_turn

    @property
    def time_left(self) -> str:
        """A few words, once a day has passed without a move."""
        if self.hours_left is None:
            return ""
        words = {-1: "overdue", 0: "under an hour left"}
        return words.get(self.hours_left, f"{count(self.hours_left, 'hour')} left")

    @property
    def clock(self) -> str:
        """The same as a sentence."""
        if self.hours_left is None:
            return ""
        if self.can_claim:
            return f"{self.opponent} has not moved for {TIME_TO_MOVE.days} days."
        if self.hours_left == -1:
            return f"You are overdue, but can still move until {self.opponent} claims the match."
        left = count(self.hours_left, "hour") if self.hours_left else "under an hour"
        if self.is_my_turn:
            return f"You have {left} left to move. Then {self.opponent} may claim the match."
        return f"{self.opponent} has {left} left to move. Then you may claim the match."

    @property
    def forfeit(self) -> str:
        """How the match was cut short, if it was."""
        loser = self.opponent if self.stage is Stage.WON else "You"
        return f"{loser} {'ran out of time' if self.timed_out else 'resigned'}." * self.was_resigned

    @property
    def is_rematch_offered(self) -> bool:
        return self.is_over and bool(self.offer and self.offer.is_for_me)

    @property
    def can_change(self) -> bool:
        """Whether the other player could still do anything that this match's pages show."""
        if not self.outcome:
            return not self.is_over
        return not self.has_opponent_left and not (self.offer and self.offer.is_taken)

    @property
    def rows_played(self) -> int:
        return sum(leg.rows for leg in self.legs)

    @property
    def title(self) -> str:
        """For the browser's tab, which is all that a player who is waiting elsewhere sees."""
        is_offered = self.offer and self.offer.is_for_me
        return "Your turn: a rematch is offered" if is_offered else self.summary

    @property
    def summary(self) -> str:
        return "You may claim the match" if self.can_claim else _WORDS[self.stage]

    @property
    def tone(self) -> str:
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
        they_resigned = self.was_resigned and not self.timed_out and self.stage is Stage.WON
        return "They resigned: you won" if they_resigned else self.summary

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
    return MatchView(
        token=match.token,
        url=match.get_absolute_url(),
        rules=match.rules,
        created=match.created,
        opponent=str(opponent or ""),
        stage=_stage(match, viewer),
        length=match.legs,
        leg_number=match.leg_number,
        legs=tuple(
            LegView(number, game_id, maker_id == viewer.pk, status, rows, points)
            for number, game_id, maker_id, status, rows, points in match.started_legs
        ),
        my_points=match.points_of(viewer.pk),
        their_points=match.points_of(opponent.pk) if opponent else 0,
        version=match.version,
        hours_left=match.hours_left,
        timed_out=match.timed_out is not None,
        timed_out_leg=match.timed_out_leg,
        was_resigned=match.resigned_by_id is not None,
        has_opponent_left=bool(opponent and opponent.retired),
        offer=_offer(offered, viewer, str(opponent)) if offered and opponent else None,
    )


def present_matches(matches: Iterable[Match], viewer: Player | None) -> list[MatchView]:
    return [present_match(match, viewer) for match in matches] if viewer else []


def _offer(rematch: Match, viewer: Player, opponent: str) -> Offer:
    is_mine = rematch.host_id == viewer.pk
    if rematch.opponent_id:
        sentence = "The rematch was accepted."
    elif rematch.is_open:
        sentence = "You offered a rematch." if is_mine else f"{opponent} offers a rematch."
    elif rematch.canceled_by_id is None:
        sentence = "The rematch was canceled."
    elif rematch.canceled_by_id == rematch.host_id:
        sentence = f"{'You' if is_mine else opponent} withdrew the offer of a rematch."
    else:
        sentence = f"{opponent if is_mine else 'You'} declined the rematch."
    is_for_me = rematch.is_open and not is_mine
    return Offer(rematch.token, sentence, is_for_me, is_taken=bool(rematch.opponent_id))


def _stage(match: Match, viewer: Player) -> Stage:
    if match.canceled:
        return Stage.CANCELED
    if match.is_open:
        return Stage.INVITING if viewer.pk == match.host_id else Stage.INVITED
    if match.is_over:
        return {viewer.pk: Stage.WON, None: Stage.DRAWN}.get(match.winner_id, Stage.LOST)
    has_turn = match.mover_id == viewer.pk
    if match.running_leg:
        return Stage.BREAK if has_turn else Stage.WATCH
    return Stage.SET_CODE if has_turn else Stage.AWAIT_CODE
