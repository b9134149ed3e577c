"""The past dailies with one player's results, and how everyone did on one."""

from datetime import date, timedelta
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import Count
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext, pgettext

from games.challenges.models import DAILIES_STAY_OPEN, Challenge
from games.engine import Status
from games.models.kinds import Kind
from games.play.models import Game
from games.play.outcome import outcome_for
from games.players.models import Player
from games.web.charts import Bar, bars

_DAY = timedelta(days=1)


class CalendarDay(NamedTuple):
    day: date
    label: str
    """What a screen reader says."""
    sign: str = ""
    """The result in a character or two. Empty if the day is still to be played."""
    tone: str = ""
    is_late: bool = False

    @property
    def initial(self) -> str:
        return weekday_initials()[self.day.weekday()]


def weekday_initials() -> list[str]:
    # Translators: A letter for each day of the week, from Monday.
    return gettext("M T W T F S S").split()


class Month(NamedTuple):
    first: date
    blanks: range
    """The cells before its first day, in a week that starts on Monday."""
    days: list[CalendarDay]


def daily_calendar(player: Player, today: date) -> list[Month]:
    """Return the months, the latest first."""
    year = _days(player, today - DAILIES_STAY_OPEN, today)
    by_month = (list(days) for _, days in groupby(year, key=lambda each: each.day.month))
    return [Month(days[0].day, range(days[0].day.weekday()), days) for days in by_month][::-1]


def week_of(player: Player | None, day: date) -> list[CalendarDay]:
    """Seven open days around this one. For a recent day, they end with today."""
    today, rest = timezone.localdate(), timedelta(days=6)
    last = min(max(day, today), day + rest)
    return _days(player, last - rest, last)


def _days(player: Player | None, first: date, last: date) -> list[CalendarDay]:
    games = Game.objects.broken_by(player).filter(challenge__day__range=(first, last))
    played = {
        row[0]: row[1:] for row in games.values_list("challenge__day", "kind", "status", "length")
    }
    dates = (first + timedelta(days=n) for n in range((last - first).days + 1))
    return [_day(day, *played.get(day, ())) for day in dates]


def _day(day: date, kind: str = "", status: str = "", length: int = 0) -> CalendarDay:
    name = {"day": _name_of(day)}
    if not kind:
        return CalendarDay(day, gettext("Play %(day)s") % name)
    is_late = kind == Kind.LATE_DAILY
    if status == Status.PLAYING:
        return CalendarDay(day, gettext("%(day)s: unfinished") % name, "…", "fair", is_late)
    badge, tone, _ = outcome_for("breaker", Status(status), length)
    label = gettext("%(day)s: %(result)s, late") if is_late else gettext("%(day)s: %(result)s")
    sign = str(length) if status == Status.WON else "×"
    return CalendarDay(day, label % (name | {"result": badge}), sign, tone, is_late)


def _name_of(day: date) -> str:
    # Translators: A date, in the letters of Django's date filter. So are messages like it.
    return format_date(day, gettext("F j, Y"))


def daily_chart(challenge: Challenge) -> list[Bar]:
    """How many broke the code in each number of guesses, and how many did not."""
    groups = challenge.games.over().values_list("status", "length").annotate(count=Count("*"))
    results = list(groups.order_by("status", "length"))
    wins = {length: count for status, length, count in results if status == Status.WON}
    lost = sum(count for status, _, count in results if status != Status.WON)
    rounds = range(1, challenge.rounds + 1)
    return bars(
        {str(number): wins.get(number, 0) for number in rounds}
        | {pgettext("one game", "Lost"): lost}
    )


class DailyRecord(NamedTuple):
    wins: int
    losses: int
    streak: int
    """Days in a row, up to today or yesterday, whose code the player broke."""
    best_streak: int
    has_finished_today: bool


def daily_record_of(player: Player | None) -> DailyRecord:
    games = Game.objects.broken_by(player).counted().filter(challenge__day__isnull=False)
    days: list[tuple[Any, str, str]] = list(
        games.order_by("challenge__day").values_list("challenge__day", "status", "kind")
    )
    streak, best, last = 0, 0, date.min
    for day, status, kind in days:
        if kind == Kind.DAILY:  # A late game neither mends nor extends a streak.
            streak = streak if day - last == _DAY else 0
            streak = streak + 1 if status == Status.WON else 0
            best, last = max(best, streak), day
    wins = sum(status == Status.WON for _, status, _ in days)
    today = timezone.localdate()
    streak = streak if last >= today - _DAY else 0
    return DailyRecord(wins, len(days) - wins, streak, best, any(row[0] == today for row in days))
