"""A gathering's members, round by round. No guess is ever read here, so no peg can leak."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext

from games.coach.models import StoredReview, stored_review_of, unreviewed_ids
from games.coach.presenters.accuracy import Accuracy
from games.engine import Feedback, Rules, Status
from games.gatherings.models import Gathering, Round
from games.gatherings.presenters.seats import answers_by_seat, seats_of
from games.play.models import Game, GameQuerySet, Guess
from games.play.outcome import outcome_for
from games.web.charts import Bar, bars

_GRIDS = 12, 30, 60, 120
_LEADING_PLACES = 5
_MOST_NAMED = 12
# What a puzzle adds to a total, which is otherwise counted in guesses.
PUZZLE_RIGHT, PUZZLE_NOT_RIGHT = 1, 3


class GoResult(NamedTuple):
    """A member's game in one round."""

    game_id: UUID
    status: Status
    rows: int
    """With any guesses on a second board."""
    marks: Feedback | None
    """Those of the newest row."""
    practice: bool
    was_played: bool
    """Whether it had a guess before the reveal."""
    is_solved: bool
    finished: datetime | None = None

    @property
    def is_done(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def was_missed(self) -> bool:
        """Its board was still empty at the reveal."""
        return self.practice and not self.was_played

    @property
    def badge(self) -> str:
        if self.was_missed:
            return gettext("No guess")
        if self.practice:
            return gettext("Unfinished")
        if self.is_solved:
            return gettext("Done in %(rows)s") % {"rows": self.rows}
        if not self.is_done:
            return gettext("Row %(number)s") % {"number": self.rows + 1}
        if self.status is Status.WON:  # With a second board's guesses, it took too many.
            return gettext("Not broken")
        return outcome_for("onlooker", self.status, self.rows).badge


@dataclass(frozen=True)
class MemberView:
    member_id: int
    name: str
    has_account: bool
    goes: dict[int, GoResult]
    """By the round's number. A round that closed before the member came has none."""
    go: GoResult | None
    """The one in the round that the scoreboard shows."""
    total: int
    """Guesses over all rounds. A code that was not broken counts as the rows plus one."""
    accuracy: Accuracy | None
    answers: dict[int, bool | None]
    """For each revealed puzzle at which the member was present: right, wrong, or None."""

    @property
    def has_solved(self) -> bool:
        return any(go.is_solved for go in self.goes.values()) or any(self.answers.values())


@dataclass(frozen=True)
class Scoreboard:
    rules: Rules
    seats: list[MemberView]
    """In the order of joining."""
    number: int
    """The round that it shows: the current one, or after the end the last that was played."""
    played: list[int]
    """The rounds that count, which are those in which someone guessed before the reveal."""
    puzzles: list[int]
    """Those of them that were puzzles."""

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

    @cached_property
    def standings(self) -> list[tuple[int, MemberView]]:
        """Each seat with its place. Equal totals share one."""
        ranked = sorted(self.seats, key=lambda s: (s.total, -s.accuracy.value if s.accuracy else 0))
        places = {seat.total: place for place, seat in reversed(list(enumerate(ranked, start=1)))}
        return [(places[seat.total], seat) for seat in ranked]

    @property
    def leaders(self) -> list[tuple[int, MemberView]]:
        """Those whom the wall may name: near the top, and with something solved."""
        return [
            (place, seat)
            for place, seat in self.standings
            if place <= _LEADING_PLACES and seat.has_solved and self._hides_the_last(place)
        ]

    def _hides_the_last(self, place: int) -> bool:
        """Whether nobody could be read off as last, if the wall named everyone up to this place."""
        behind = [other for other, _ in self.standings if other > place]
        if not behind:
            return place == 1
        is_a_crowd = len(behind) > max(len(self.seats) / 2, 2)
        return len(set(behind)) > 1 or is_a_crowd

    @property
    def has_solvers(self) -> bool:
        return any(seat.has_solved for seat in self.seats)

    @property
    def named_leaders(self) -> list[tuple[int, MemberView]]:
        """Those who share a place are named together or not at all."""
        leaders = self.leaders
        cut_at = leaders[_MOST_NAMED][0] if len(leaders) > _MOST_NAMED else _LEADING_PLACES + 1
        return [(place, seat) for place, seat in leaders if place < cut_at]

    @property
    def most_accurate(self) -> MemberView | None:
        rated = [seat for _, seat in self.leaders if seat.accuracy]
        return max(
            rated, key=lambda seat: seat.accuracy.value if seat.accuracy else 0, default=None
        )

    @property
    def chart(self) -> list[Bar]:
        """How many guesses the round took people. Empty if nobody played it."""
        if self.number not in self.played or self.number in self.puzzles:
            return []
        goes = [seat.go for seat in self.seats if seat.go]
        idle = sum(go.was_missed for go in goes)
        wins = Counter(go.rows for go in goes if go.is_solved)
        took = {str(rows): wins[rows] for rows in sorted(wins)}
        took[gettext("Not broken")] = len(goes) - wins.total() - idle
        return bars(took | ({gettext("No guess"): idle} if idle else {}))


def present_scoreboard(gathering: Gathering, *, with_accuracy: bool) -> Scoreboard:
    """The standings. Its queries do not grow with the number of members."""
    reviews = _reviews(gathering) if with_accuracy else {}
    puzzles = gathering.round_set.filter(challenge=None).exclude(revealed=None)
    return _scoreboard(gathering, _games_in(gathering), list(puzzles), reviews)


def present_open_round(gathering: Gathering) -> Scoreboard:
    """The current round alone, which is all that the wall shows until the reveal."""
    challenge = gathering.current_challenge
    return _scoreboard(
        gathering, challenge.games.all() if challenge else Game.objects.none(), [], {}
    )


def unreviewed_in(*gatherings: Gathering) -> QuerySet[Game, UUID]:
    """Few are, since most have been reviewed for their ending card."""
    return unreviewed_ids(_games_in(*gatherings).rated())


def _games_in(*gatherings: Gathering) -> GameQuerySet:
    return Game.objects.filter(challenge__round__gathering__in=gatherings)


def _scoreboard(
    gathering: Gathering,
    games: GameQuerySet,
    puzzles: list[Round],
    reviews: Mapping[UUID, StoredReview],
) -> Scoreboard:
    seated, goes_by_player = seats_of(gathering), _goes(games)
    goes = {
        member: _one_go_a_round(map(goes_by_player.__getitem__, ids))
        for member, ids in seated.items()
    }
    answers = {puzzle: answers_by_seat(puzzle, seated) for puzzle in puzzles}
    answered = [puzzle.number for puzzle, given in answers.items() if given]
    guessed = {number for own in goes.values() for number, go in own.items() if go.was_played}
    played = sorted([*guessed, *answered])
    shown = played[-1] if gathering.ended and played else gathering.current_number
    seats = []
    for member, own in goes.items():
        rights = {
            puzzle.number: given[member].is_right if member in given else None
            for puzzle, given in answers.items()
            if member in given or (puzzle.revealed and member.joined < puzzle.revealed)
        }
        total = sum(_score(own.get(number), gathering.rules) for number in guessed)
        total += sum(PUZZLE_RIGHT if rights.get(n) else PUZZLE_NOT_RIGHT for n in answered)
        reviewed = [reviews[go.game_id] for go in own.values() if go.game_id in reviews]
        seats.append(
            MemberView(
                member_id=member.pk,
                name=str(member),
                has_account=member.player.user_id is not None,
                goes=own,
                go=own.get(shown),
                total=total,
                accuracy=Accuracy.over(reviewed) if reviewed else None,
                answers=rights,
            )
        )
    return Scoreboard(gathering.rules, seats, shown, played, answered)


def _one_go_a_round(by_device: Iterable[dict[int, GoResult]]) -> dict[int, GoResult]:
    """For seats that a host joined before 1.3: the earlier result, or else the game that was begun.

    Giving up on one device does not spoil the game on the other.
    """

    def order(go: GoResult) -> tuple[int, float]:
        if go.finished and not go.practice and go.status is not Status.GAVE_UP:
            return 0, go.finished.timestamp()
        if go.was_played and go.status is not Status.GAVE_UP:
            return 1, 0
        return 3 if go.was_missed else 2, 0

    kept: dict[int, GoResult] = {}
    for goes in by_device:
        for number, go in goes.items():
            kept[number] = min(kept.get(number, go), go, key=order)
    return kept


def _score(go: GoResult | None, rules: Rules) -> int:
    return go.rows if go and go.is_solved else rules.rounds + 1


def _goes(games: GameQuerySet) -> defaultdict[int, dict[int, GoResult]]:
    """By player, and then by round. Nothing that happens after a reveal counts here."""
    guesses = Guess.objects.filter(game=OuterRef("pk"))
    newest = guesses.order_by("-number")
    in_time = guesses.filter(created__lt=OuterRef("challenge__revealed"))
    dealt = games.filter(Q(practice=False) | Q(created__lt=F("challenge__revealed")))
    marked = dealt.with_rows().annotate(
        number=F("challenge__round__number"),
        black=newest.values("black")[:1],
        white=newest.values("white")[:1],
        began=Exists(in_time),
    )
    columns = "breaker", "number", "public_id", "status", "practice", "rows", "began"
    goes = defaultdict[int, dict[int, GoResult]](dict)
    more = "black", "white", "finished", "guesses_elsewhere", "rounds"
    for game in marked.values_list(*columns, *more, named=True):
        rows = game.rows + game.guesses_elsewhere
        goes[game.breaker][game.number] = GoResult(
            game_id=game.public_id,
            status=Status(game.status),
            rows=rows,
            marks=Feedback(game.black, game.white) if game.rows else None,
            practice=game.practice,
            was_played=game.began if game.practice else game.rows > 0,
            is_solved=game.status == Status.WON and not game.practice and rows <= game.rounds,
            finished=game.finished,
        )
    return goes


def _reviews(gathering: Gathering) -> dict[UUID, StoredReview]:
    rated = _games_in(gathering).rated().select_related("review")
    return {game.public_id: review for game in rated if (review := stored_review_of(game))}
