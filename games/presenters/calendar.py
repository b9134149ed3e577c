"""The past dailies, month by month, with one player's results."""

from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from django.utils.dateformat import format as format_date
from django.utils.translation import gettext

from games.engine import Status
from games.models import DAILIES_STAY_OPEN, Game, Kind, Player
from games.wording import cache_by_language

from .outcome import outcome_for


class Day(NamedTuple):
    day: date
    label: str
    """What a screen reader says."""
    sign: str = ""
    """The result in a character or two. Empty if the day is still to be played."""
    tone: str = ""
    is_late: bool = False


class Month(NamedTuple):
    first: date
    blanks: range
    """The cells before its first day, in a week that starts on Monday."""
    days: list[Day]


def daily_calendar(player: Player, today: date) -> list[Month]:
    """Return the months, the latest first."""
    start = today - DAILIES_STAY_OPEN
    games = Game.objects.broken_by(player).filter(challenge__day__range=(start, today))
    played = {
        row[0]: row[1:] for row in games.values_list("challenge__day", "kind", "status", "length")
    }
    dates = (start + timedelta(days=n) for n in range(DAILIES_STAY_OPEN.days + 1))
    months = []
    for _, in_month in groupby(dates, key=lambda day: day.month):
        days = [_day(day, *played.get(day, ())) for day in in_month]
        months.append(Month(days[0].day, range(days[0].day.weekday()), days))
    return months[::-1]


def _day(day: date, kind: str = "", status: str = "", length: int = 0) -> Day:
    name = {"day": _name_of(day)}
    if not kind:
        return Day(day, gettext("Play %(day)s") % name)
    is_late = kind == Kind.LATE_DAILY
    if status == Status.PLAYING:
        return Day(day, gettext("%(day)s: unfinished") % name, "…", "fair", is_late)
    badge, tone, _ = outcome_for("breaker", Status(status), length)
    label = gettext("%(day)s: %(result)s, late") if is_late else gettext("%(day)s: %(result)s")
    sign = str(length) if status == Status.WON else "×"
    return Day(day, label % (name | {"result": badge}), sign, tone, is_late)


@cache_by_language
def _name_of(day: date) -> str:
    # Translators: A date, in the letters of Django's date filter. So are messages like it.
    return format_date(day, gettext("F j, Y"))
