"""What was played lately, for the admin's home page. Days are in UTC."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Exists, OuterRef
from django.utils import timezone

from games.engine import Status
from games.models.kinds import Kind
from games.play.models import Game

_DAYS = 30
# A win is a person's. Against the computer, that is a code that held.
_FOR_THE_MAKER: dict[str, str] = {Status.WON: Status.LOST, Status.LOST: Status.WON}


class Figures(NamedTuple):
    games: int
    finished: int
    won: int

    @classmethod
    def of(cls, results: Counter[str]) -> "Figures":
        games = results.total()
        return cls(games, games - results[Status.PLAYING], results[Status.WON])

    @property
    def share_finished(self) -> str:
        return f"{self.finished / self.games:.0%}" if self.games else "–"

    @property
    def share_won(self) -> str:
        """Of those that were finished."""
        return f"{self.won / self.finished:.0%}" if self.finished else "–"


class Slice(NamedTuple):
    """The games of one kind on one day. Its top and height are in percent of the chart."""

    kind: Kind
    games: int
    top: str
    height: str


class Day(NamedTuple):
    day: date
    figures: Figures
    slices: list[Slice]
    players: int
    """Those who held either seat of a game that began."""
    players_top: str
    left: str
    middle: str


class Activity(NamedTuple):
    since: date
    total: Figures
    kinds: list[tuple[Kind, Figures]]
    days: list[Day]
    peak: int
    """The top of the chart: the most games or players of any day."""
    week_since: date
    week: Figures
    week_players: int


def recent_activity() -> Activity:
    dates = [timezone.now().date() - timedelta(days=ago) for ago in reversed(range(_DAYS))]
    games = Game.objects.filter(started_on__gte=dates[0])
    columns = "started_on", "kind", "status"
    by_day, kinds_by_day, by_kind = (defaultdict[Any, Counter[str]](Counter) for _ in range(3))
    for day, kind, status, count in (
        games.values_list(*columns).annotate(count=Count("*")).order_by(*columns)
    ):
        result = _FOR_THE_MAKER.get(status, status) if kind == Kind.COMPUTER else status
        by_day[day][result] += count
        kinds_by_day[day][kind] += count
        by_kind[kind][result] += count
    players_by_day = {day: _players_on([day]) for day in by_day}
    peak = max([1, *players_by_day.values(), *(results.total() for results in by_day.values())])
    days = []
    for place, day in enumerate(dates):
        players = players_by_day.get(day, 0)
        slices = _stack(kinds_by_day[day], peak)
        position = (
            _percent(peak - players, peak),
            _percent(place + 0.1, _DAYS),
            _percent(place + 0.5, _DAYS),
        )
        days.append(Day(day, Figures.of(by_day[day]), slices, players, *position))
    kinds = [(kind, Figures.of(by_kind[kind])) for kind in Kind if kind in by_kind]
    month, week = (
        Figures.of(sum((by_day[day] for day in span), Counter())) for span in (dates, dates[-7:])
    )
    week_players = _players_on(dates[-7:])
    return Activity(dates[0], month, kinds, days, peak, dates[-7], week, week_players)


def _players_on(days: list[date]) -> int:
    # Asked for all days since the first, SQLite would walk the games of all time.
    games = Game.objects.filter(started_on__in=days)
    breakers = games.filter(breaker__isnull=False).values("breaker")
    makers = games.filter(maker__isnull=False).values("maker")
    # A union would sort all of these games, where an index can count them.
    only_makers = makers.exclude(Exists(breakers.filter(breaker=OuterRef("maker"))))
    return breakers.distinct().count() + only_makers.distinct().count()


def _stack(games: Counter[str], peak: int) -> list[Slice]:
    slices, below = [], 0
    for kind in (kind for kind in Kind if games[kind]):
        below += games[kind]
        top, height = _percent(peak - below, peak), _percent(games[kind], peak)
        slices.append(Slice(kind, games[kind], top, height))
    return slices


def _percent(part: float, whole: int) -> str:
    return f"{100 * part / whole:.2f}%"
