"""A gathering's members, round by round. No guess is ever read here, so no peg can leak."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q
from django.utils.translation import gettext

from games.common.charts import Bar, bars
from games.engine import Feedback, Rules, Status
from games.models import Challenge, Game, GameQuerySet, Gathering, Guess, Member
from games.play.presenters.accuracy import Accuracy
from games.play.presenters.outcome import outcome_for

_GRIDS = 12, 30, 60, 120


class Go(NamedTuple):
    """A member's game in one round."""

    game_id: UUID
    status: Status
    rows: int
    marks: Feedback | None
    """Those of the newest row."""
    practice: bool
    was_played: bool
    """Whether it had a guess before the reveal."""

    @property
    def is_solved(self) -> bool:
        return self.status is Status.WON and not self.practice

    @property
    def is_done(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def badge(self) -> str:
        if self.practice:
            return gettext("Unfinished")
        if self.is_solved:
            return gettext("Done in %(rows)s") % {"rows": self.rows}
        if not self.is_done:
            return gettext("Row %(number)s") % {"number": self.rows + 1}
        return outcome_for("onlooker", self.status, self.rows).badge


@dataclass(frozen=True)
class MemberView:
    member_id: int
    name: str
    has_account: bool
    goes: dict[int, Go]
    """By the round's number. A round that closed before the member came has none."""
    go: Go | None
    """The one in the round that the room shows."""
    total: int
    """Guesses over all rounds. A code that was not broken counts as the rows plus one."""
    accuracy: Accuracy | None


@dataclass(frozen=True)
class Room:
    rules: Rules
    seats: list[MemberView]
    """In the order of joining."""
    number: int
    """The round that it shows: the current one, or after the end the last that was played."""
    played: list[int]
    """The rounds that count, which are those in which someone guessed before the reveal."""

    @property
    def done(self) -> int:
        return sum(seat.go.is_done for seat in self.seats if seat.go)

    @property
    def shows_totals(self) -> bool:
        """Whether an earlier round counts too."""
        return any(number < self.number for number in self.played)

    @property
    def has_accounts(self) -> bool:
        return any(seat.has_account for seat in self.seats)

    @property
    def crowd(self) -> str:
        """The class that gives the grid its columns and rows."""
        return f"up-to-{next((n for n in _GRIDS if len(self.seats) <= n), _GRIDS[-1])}"

    @property
    def standings(self) -> list[tuple[int, MemberView]]:
        """Each seat with its place. Equal totals share one."""
        ranked = sorted(self.seats, key=lambda s: (s.total, -s.accuracy.value if s.accuracy else 0))
        places = {seat.total: place for place, seat in reversed(list(enumerate(ranked, start=1)))}
        return [(places[seat.total], seat) for seat in ranked]

    @property
    def chart(self) -> list[Bar]:
        """How many guesses the round took people. Empty if nobody played it."""
        if self.number not in self.played:
            return []
        wins = Counter(seat.go.rows for seat in self.seats if seat.go and seat.go.is_solved)
        took = {str(rows): wins[rows] for rows in sorted(wins)}
        return bars(took | {gettext("Not broken"): len(self.seats) - wins.total()})


def present_room(gathering: Gathering, *, with_accuracy: bool) -> Room:
    """The standings. It takes the same few queries, however many members there are."""
    accuracies = _accuracies(gathering) if with_accuracy else {}
    return _room(gathering, Game.objects.filter(challenge__gathering=gathering), accuracies)


def present_round(gathering: Gathering) -> Room:
    """The current round alone, which is all that the wall shows until the reveal."""
    return _room(gathering, gathering.current_round.games.all(), {})


def _room(gathering: Gathering, games: GameQuerySet, accuracies: dict[int, Accuracy]) -> Room:
    current, goes = gathering.current_round, _goes(games)
    members = gathering.members.filter(removed=False).select_related("player__user").order_by("pk")
    played = sorted({n for m in members for n, go in goes[m.player_id].items() if go.was_played})
    shown = played[-1] if gathering.ended and played else current.number
    seats, seen = [], Counter[str]()
    for member in members:
        own, name = goes[member.player_id], own_name(member)
        seen[name.casefold()] += 1
        namesakes = seen[name.casefold()]
        seats.append(
            MemberView(
                member_id=member.pk,
                name=f"{name} ({namesakes})" if namesakes > 1 else name,
                has_account=member.player.user is not None,
                goes=own,
                go=own.get(shown),
                total=sum(_score(own.get(number), current) for number in played),
                accuracy=accuracies.get(member.player_id),
            )
        )
    return Room(current.rules, seats, shown, played)


def own_name(member: Member) -> str:
    """The member's name, without the word Guest before it."""
    return member.name or member.player.name or str(member.player)


def _score(go: Go | None, challenge: Challenge) -> int:
    return go.rows if go and go.is_solved else challenge.rounds + 1


def _goes(games: GameQuerySet) -> defaultdict[int, dict[int, Go]]:
    """By player, and then by round. Nothing that happens after a reveal counts here."""
    guesses = Guess.objects.filter(game=OuterRef("pk"))
    newest = guesses.order_by("-number")
    in_time = guesses.filter(created__lt=OuterRef("challenge__revealed"))
    dealt = games.filter(Q(practice=False) | Q(created__lt=F("challenge__revealed")))
    marked = dealt.with_rows().annotate(
        black=newest.values("black")[:1], white=newest.values("white")[:1], began=Exists(in_time)
    )
    columns = "breaker", "challenge__number", "public_id", "status", "practice", "rows", "began"
    goes = defaultdict[int, dict[int, Go]](dict)
    for game in marked.values_list(*columns, "black", "white", named=True):
        goes[game.breaker][game.challenge__number] = Go(
            game_id=game.public_id,
            status=Status(game.status),
            rows=game.rows,
            marks=Feedback(game.black, game.white) if game.rows else None,
            practice=game.practice,
            was_played=game.began if game.practice else game.rows > 0,
        )
    return goes


def _accuracies(gathering: Gathering) -> dict[int, Accuracy]:
    reviews = defaultdict(list)
    rated = Game.objects.filter(challenge__gathering=gathering).rated()
    for game in rated.select_related("review"):
        if game.stored_review and game.breaker_id:
            reviews[game.breaker_id].append(game.stored_review)
    return {player: Accuracy.over(own) for player, own in reviews.items()}
