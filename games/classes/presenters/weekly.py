"""A class's table of one week's daily codes."""

from collections import defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import F

from games.classes.models import SchoolClass
from games.engine import Status
from games.models.kinds import Kind
from games.play.models import Game


class WeekLine(NamedTuple):
    name: str
    results: list[int | None]
    """For each day: the guesses of a win, 0 for a loss, and None for no game."""

    @property
    def wins(self) -> int:
        return sum(map(bool, self.results))

    @property
    def guesses(self) -> int:
        """In the games that were won."""
        return sum(filter(None, self.results))


class Week(NamedTuple):
    days: list[date]
    lines: list[WeekLine]
    """Those who played: the most wins first, and then the fewest guesses."""


def week_of(school_class: SchoolClass, day: date) -> Week:
    """From Monday. Only games count that were begun on their day, and after the pupil joined."""
    days = [day + timedelta(days=n - day.weekday()) for n in range(7)]
    games = Game.objects.over().filter(
        kind=Kind.DAILY,
        challenge__day__in=days,
        breaker__enrollments__school_class=school_class,
        finished__gte=F("breaker__enrollments__joined"),
    )
    results = defaultdict[str, dict[date, int]](dict)
    columns = "breaker__enrollments__name", "challenge__day", "status", "length"
    for name, played, status, length in games.values_list(*columns):
        results[name][played] = length if status == Status.WON else 0
    lines = [WeekLine(name, [*map(own.get, days)]) for name, own in results.items()]
    return Week(days, sorted(lines, key=lambda line: (-line.wins, line.guesses, line.name)))
