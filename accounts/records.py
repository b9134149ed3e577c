"""Wins and losses, computed from finished games so that they cannot drift."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from django.db.models import Count, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games.engine import Rules, Status
from games.models import Game, Match, Player, count_of
from games.presenters import Bar, bars, present_matches

from .models import User

_DAY = timedelta(days=1)
_BROKEN = Q(status=Status.WON)


class _Result(NamedTuple):
    rules: Rules
    won: bool
    guesses: int
    assisted: bool


class Score(NamedTuple):
    wins: int
    losses: int
    draws: int = 0


class DailyRecord(NamedTuple):
    wins: int
    losses: int
    streak: int
    """Days in a row, up to today or yesterday, whose code the player broke."""
    best_streak: int


@dataclass(frozen=True)
class Record:
    """A player's results as code breaker. Giving up is a loss."""

    _results: Sequence[_Result]
    """In the order in which the games ended."""

    @property
    def played(self) -> int:
        return len(self._results)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self._results)

    @property
    def losses(self) -> int:
        return self.played - self.wins

    @property
    def assisted(self) -> int:
        """Games with a hint. Such a win counts, but not toward an average or a streak."""
        return self.played - len(self._unaided())

    @property
    def win_percent(self) -> float | None:
        return 100 * self.wins / self.played if self.played else None

    @property
    def win_rate(self) -> int | None:
        """In whole percent. It is 100 only without a loss, and 0 only without a win."""
        if self.win_percent is None:
            return None
        return min(max(round(self.win_percent), min(self.wins, 1)), 100 - min(self.losses, 1))

    @property
    def current_streak(self) -> int:
        return self._streaks()[-1]

    @property
    def best_streak(self) -> int:
        return max(self._streaks())

    @property
    def average_guesses(self) -> float | None:
        """Over the games won."""
        guesses = self._guesses_per_win()
        return fmean(guesses) if guesses else None

    @property
    def chart(self) -> list[Bar]:
        wins = Counter(self._guesses_per_win())
        return bars({str(guesses): wins[guesses] for guesses in range(1, max(wins, default=0) + 1)})

    @property
    def by_rules(self) -> list[tuple[Rules, "Record"]]:
        """A record for each set of rules, the most played first."""
        groups = defaultdict(list)
        for result in self._results:
            groups[result.rules].append(result)
        records = [(rules, Record(results)) for rules, results in groups.items()]
        return sorted(records, key=lambda pair: -pair[1].played)

    def _unaided(self) -> list[_Result]:
        return [result for result in self._results if not result.assisted]

    def _guesses_per_win(self) -> list[int]:
        return [result.guesses for result in self._unaided() if result.won]

    def _streaks(self) -> list[int]:
        """The length of each run of wins, with a 0 for each run of losses."""
        runs = groupby(each.won for each in self._results if not (each.won and each.assisted))
        return [0, *(sum(run) for _, run in runs)]


class Career(NamedTuple):
    """All that is counted of a player."""

    as_breaker: Record
    as_maker: Score
    matches: Score
    dailies: DailyRecord
    unfinished: int


class Summary(NamedTuple):
    """The three figures of the Record that stand beside a board."""

    wins: int
    losses: int
    current_streak: int


def career_of(player: Player | None) -> Career:
    return Career(
        as_breaker=_record_of(player),
        as_maker=_maker_score_of(player),
        matches=_match_score_of(player),
        dailies=daily_record_of(player),
        unfinished=Game.objects.awaiting(player).count(),
    )


def summary_of(player: Player | None) -> Summary:
    """Counted by the database, so that a board opens as quickly after thousands of games."""
    games = Game.objects.broken_by(player).counted()
    in_streak = Q(assisted=False)
    losses = games.exclude(_BROKEN).order_by("finished", "pk")
    if last_loss := losses.values_list("finished", "pk").last():
        finished, pk = last_loss
        in_streak &= Q(finished__gt=finished) | Q(finished=finished, pk__gt=pk)
    return Summary(
        **games.aggregate(
            wins=Count("pk", filter=_BROKEN),
            losses=Count("pk", filter=~_BROKEN),
            current_streak=Count("pk", filter=_BROKEN & in_streak),
        )
    )


def _record_of(player: Player | None) -> Record:
    games = Game.objects.broken_by(player).counted().order_by("finished", "pk")
    rows = games.with_rows().values_list(
        "status", F("rows"), "assisted", "pegs", "colors", "rounds", "repeats"
    )
    return Record(
        [
            _Result(Rules(*rules), status == Status.WON, guesses, assisted)
            for status, guesses, assisted, *rules in rows
        ]
    )


def _maker_score_of(player: Player | None) -> Score:
    """The code maker wins when the code is not broken."""
    games = Game.objects.made_by(player).counted()
    return Score(
        **games.aggregate(wins=Count("pk", filter=~_BROKEN), losses=Count("pk", filter=_BROKEN))
    )


def _match_score_of(player: Player | None) -> Score:
    matches = Match.objects.involving(player).filter(canceled=False).for_display()
    outcomes = Counter(match.outcome for match in present_matches(matches, player))
    return Score(outcomes["won"], outcomes["lost"], outcomes["drawn"])


def daily_record_of(player: Player | None) -> DailyRecord:
    games = Game.objects.broken_by(player).counted().filter(challenge__day__isnull=False)
    days: list[tuple[Any, str]] = list(
        games.order_by("challenge__day").values_list("challenge__day", "status")
    )
    streak = best = 0
    last = date.min
    for day, status in days:
        streak = streak if day - last == _DAY else 0
        streak = streak + 1 if status == Status.WON else 0
        best, last = max(best, streak), day
    wins = sum(status == Status.WON for _, status in days)
    is_alive = last >= timezone.localdate() - _DAY
    return DailyRecord(wins, len(days) - wins, streak if is_alive else 0, best)


def with_totals(users: QuerySet[User]) -> QuerySet[User]:
    """Add `wins` and `losses` as code breaker to each user."""
    games = Game.objects.filter(breaker__user=OuterRef("pk")).counted()
    return users.annotate(
        wins=count_of(games.filter(_BROKEN)),
        losses=count_of(games.exclude(_BROKEN)),
    )
