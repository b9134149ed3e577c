"""How a player's accuracy has moved, under one set of rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy, ngettext, ngettext_lazy

from games.coach.models import StoredReview
from games.coach.presenters.accuracy import Accuracy
from games.solver import FIGURES_VERSION, Fault, whole_percent
from games.web.wording import figure, percent

# Only the latest games are read, so that the page opens as quickly after thousands.
LATEST_GAMES = 100
_RUN = 10
# With fewer earlier games than this, a comparison would be chance.
_FEWEST_EARLIER = 5
_FAULTS = {
    Fault.OPENING: gettext_lazy("The opening"),
    Fault.MISSED_CODE: gettext_lazy("Missing the code when only one fit"),
    Fault.RULED_OUT: gettext_lazy("Guesses that the marks had ruled out"),
    Fault.WEAK_SPLIT: gettext_lazy("Guesses that leave too many codes"),
}
_LEVEL = ngettext_lazy(
    "Your last ten games: %(now)s, level with %(before)s in the %(count)s before them.",
    "Your last ten games: %(now)s, level with %(before)s in the %(count)s before them.",
    "count",
)
_UP = ngettext_lazy(
    "Your last ten games: %(now)s, up from %(before)s in the %(count)s before them.",
    "Your last ten games: %(now)s, up from %(before)s in the %(count)s before them.",
    "count",
)
_DOWN = ngettext_lazy(
    "Your last ten games: %(now)s, down from %(before)s in the %(count)s before them.",
    "Your last ten games: %(now)s, down from %(before)s in the %(count)s before them.",
    "count",
)


class Point(NamedTuple):
    """A game on the chart. Positions are in percent, from the left and from the top."""

    number: int
    accuracy: int
    mean: int
    """Of this game and the nine before it."""
    x: str
    y: str
    mean_y: str


class Chart(NamedTuple):
    points: list[Point]
    line: list[tuple[Point, Point]]
    levels: list[tuple[int, str]]
    """Each grid line's accuracy, and its position."""


class Cost(NamedTuple):
    fault: Fault
    label: str
    guesses: str
    """In a game, on average."""
    percent: int
    """The length of its bar."""


@dataclass(frozen=True)
class Progress:
    _reviews: Sequence[StoredReview]
    """At least one, the oldest first."""

    @property
    def games(self) -> int:
        return len(self._reviews)

    @property
    def recent_games(self) -> int:
        return min(self.games, _RUN)

    @property
    def accuracy(self) -> Accuracy:
        return Accuracy.over(self._reviews)

    @property
    def with_average_luck(self) -> str:
        """The same games as in `accuracy`, in guesses."""
        par, is_exact = self._reviews[0].par, self._reviews[0].is_exact
        own = par + fmean(each.cost for each in self._reviews)
        if is_exact:
            words = gettext(
                "With average luck, your play takes %(own)s guesses. The best is %(best)s."
            )
        else:
            words = gettext(
                "With average luck, your play takes about %(own)s guesses. "
                "The best that we know is about %(best)s."
            )
        # With one decimal, play that is nearly perfect could seem to beat the best.
        return words % {"own": figure(own, 1 if own - par > 0.1 else 2), "best": figure(par, 2)}

    @property
    def trend(self) -> str:
        earlier, last = self._reviews[:-_RUN], self._reviews[-_RUN:]
        if len(earlier) < _FEWEST_EARLIER:
            more = _RUN + _FEWEST_EARLIER - self.games
            return ngettext(
                "Play %(count)s more to compare your last ten games with earlier ones.",
                "Play %(count)s more to compare your last ten games with earlier ones.",
                more,
            ) % {"count": more}
        now, before = Accuracy.over(last).percent, Accuracy.over(earlier).percent
        trend = _LEVEL if now == before else _UP if now > before else _DOWN
        return trend % {"now": percent(now), "before": percent(before), "count": len(earlier)}

    @property
    def chart(self) -> Chart | None:
        if self.games < 2:
            return None
        lowest = min(int(min(each.accuracy for each in self._reviews)) // 20 * 20, 60)

        def height(accuracy: float) -> str:
            return f"{100 * (100 - accuracy) / (100 - lowest):.1f}"

        points = []
        for number, review in enumerate(self._reviews, start=1):
            mean = Accuracy.over(self._reviews[max(number - _RUN, 0) : number]).value
            own, across = review.accuracy, f"{100 * (number - 1) / (self.games - 1):.1f}"
            figures = whole_percent(own), whole_percent(mean)
            points.append(Point(number, *figures, across, height(own), height(mean)))
        levels = [(level, height(level)) for level in range(lowest, 101, 20)]
        return Chart(points, list(pairwise(points)), levels)

    @property
    def costs(self) -> list[Cost]:
        """The faults that cost anything in the recent games, the costliest first."""
        recent = self._reviews[-_RUN:]
        means = {f: round(fmean(getattr(each, f) for each in recent), 2) for f in Fault}
        return [
            Cost(
                fault, str(_FAULTS[fault]), figure(mean, 2), round(100 * mean / max(means.values()))
            )
            for fault, mean in sorted(means.items(), key=lambda pair: -pair[1])
            if mean
        ]


def progress_over(game_ids: list[int]) -> Progress | None:
    """Take the ids the latest first. Games that are not reviewed yet are left out."""
    reviews = StoredReview.objects.filter(version=FIGURES_VERSION).in_bulk(game_ids)
    return (
        Progress([reviews[pk] for pk in reversed(game_ids) if pk in reviews]) if reviews else None
    )
