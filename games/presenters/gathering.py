"""A gathering's members, round by round. No guess is ever read here, so no peg can leak."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import OuterRef
from django.utils.translation import gettext

from games.engine import Feedback, Rules, Status
from games.models import Challenge, Game, Gathering, Guess, Member

from .accuracy import Accuracy
from .charts import Bar, bars
from .outcome import outcome_for

_GRIDS = 12, 30, 60, 120


class Go(NamedTuple):
    """A member's game in one round."""

    game_id: UUID
    status: Status
    rows: int
    marks: Feedback | None
    """Those of the newest row."""
    practice: bool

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
class Seat:
    member_id: int
    name: str
    has_account: bool
    goes: tuple[Go | None, ...]
    """One for each round, the current one last."""
    total: int
    """Guesses over all rounds. A code that was not broken counts as the rows plus one."""
    accuracy: Accuracy | None

    @property
    def go(self) -> Go | None:
        return self.goes[-1]


@dataclass(frozen=True)
class Room:
    rules: Rules
    seats: list[Seat]
    """In the order of joining."""

    @property
    def done(self) -> int:
        return sum(seat.go.is_done for seat in self.seats if seat.go)

    @property
    def has_accounts(self) -> bool:
        return any(seat.has_account for seat in self.seats)

    @property
    def crowd(self) -> str:
        """The class that gives the grid its columns and rows."""
        return f"up-to-{next((n for n in _GRIDS if len(self.seats) <= n), _GRIDS[-1])}"

    @property
    def standings(self) -> list[tuple[int, Seat]]:
        """Each seat with its place. Equal totals share one."""
        ranked = sorted(self.seats, key=lambda s: (s.total, -s.accuracy.value if s.accuracy else 0))
        places = {seat.total: place for place, seat in reversed(list(enumerate(ranked, start=1)))}
        return [(places[seat.total], seat) for seat in ranked]

    @property
    def chart(self) -> list[Bar]:
        """How many guesses the current round took people."""
        wins = Counter(seat.go.rows for seat in self.seats if seat.go and seat.go.is_solved)
        took = {str(rows): wins[rows] for rows in sorted(wins)}
        return bars(took | {gettext("Not broken"): len(self.seats) - wins.total()})


def present_room(gathering: Gathering, *, with_accuracy: bool) -> Room:
    """It takes the same few queries, however many members there are."""
    current = gathering.current_round
    goes = _goes(gathering)
    accuracies = _accuracies(gathering) if with_accuracy else {}
    members = gathering.members.filter(removed=False).select_related("player__user").order_by("pk")
    played = {number for (_, number), go in goes.items() if go.rows}
    seats, seen = [], Counter[str]()
    for member in members:
        own = tuple(goes.get((member.player_id, n)) for n in range(1, current.number + 1))
        name = own_name(member)
        seen[name.casefold()] += 1
        namesakes = seen[name.casefold()]
        seats.append(
            Seat(
                member_id=member.pk,
                name=f"{name} ({namesakes})" if namesakes > 1 else name,
                has_account=member.player.user is not None,
                goes=own,
                total=sum(_score(own[number - 1], current) for number in played),
                accuracy=accuracies.get(member.player_id),
            )
        )
    return Room(current.rules, seats)


def own_name(member: Member) -> str:
    """The member's name, without the word Guest before it."""
    return member.name or member.player.name or str(member.player)


def _score(go: Go | None, challenge: Challenge) -> int:
    return go.rows if go and go.is_solved else challenge.rounds + 1


def _goes(gathering: Gathering) -> dict[tuple[int, int], Go]:
    newest = Guess.objects.filter(game=OuterRef("pk")).order_by("-number")
    games = Game.objects.filter(challenge__gathering=gathering).with_rows()
    marked = games.annotate(black=newest.values("black")[:1], white=newest.values("white")[:1])
    columns = "breaker", "challenge__number", "public_id", "status", "practice", "rows"
    return {
        (player, number): Go(
            id_, Status(status), rows, Feedback(*marks) if rows else None, practice
        )
        for player, number, id_, status, practice, rows, *marks in marked.values_list(
            *columns, "black", "white"
        )
    }


def _accuracies(gathering: Gathering) -> dict[int | None, Accuracy]:
    reviews = defaultdict(list)
    for game in (
        Game.objects.filter(challenge__gathering=gathering).rated().select_related("review")
    ):
        if game.stored_review:
            reviews[game.breaker_id].append(game.stored_review)
    return {player: Accuracy.over(own) for player, own in reviews.items()}
