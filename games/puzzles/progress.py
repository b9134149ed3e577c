"""How a player's puzzles have gone: their rating over time, and the idea to work on."""

from collections import Counter
from itertools import groupby
from typing import Any, NamedTuple

from django_stubs_ext import StrOrPromise

from games.models.columns import SETTINGS
from games.players.models import Player
from games.puzzles.ideas import IDEA_TITLES
from games.puzzles.models import Exercise, rating_of
from games.puzzles.rating import Rating
from games.solver.ideas import Idea

_CHARTED = 100
_RECENT = 20
# One miss may be a slip.
_FEWEST_MISSES = 2
_SHORTEST_CELEBRATED = 3


class PuzzleProgress(NamedTuple):
    rating: Rating
    solved: int
    history: list[int]
    """The rating before the first of the latest puzzles, and after each."""
    weak_idea: Idea | None
    mistakes_due: int
    next_mistake: str
    """Its address."""
    mended: int

    @property
    def weak_title(self) -> StrOrPromise:
        return IDEA_TITLES[self.weak_idea] if self.weak_idea else ""

    @property
    def lowest(self) -> int:
        return min(self.history)

    @property
    def highest(self) -> int:
        return max(self.history)

    @property
    def line(self) -> str:
        """The points of an SVG polyline, in a box of 100 by 100."""
        span, last = max(self.highest - self.lowest, 1), len(self.history) - 1
        return " ".join(
            f"{100 * at / last:.1f} {100 * (self.highest - points) / span:.1f}"
            for at, points in enumerate(self.history)
        )


def puzzle_progress(player: Player) -> PuzzleProgress:
    exercises, solved = player.exercises.all(), Exercise.State.SOLVED
    results: list[Any] = list(exercises.rated().values_list("points", "change", "idea")[:_CHARTED])
    history = [points for points, _, _ in reversed(results)]
    missed = Counter(idea for _, change, idea in results[:_RECENT] if change <= 0)
    # In a tie, the idea of the latest miss comes first.
    weak = Idea(missed.most_common(1)[0][0]) if missed.total() >= _FEWEST_MISSES else None
    due = exercises.due()
    next_mistake = due.first()
    # An earlier release stored a shared puzzle again each time that it was solved.
    puzzles = exercises.filter(is_puzzle=True, state=solved).values("position", *SETTINGS)
    mended = exercises.mistakes().filter(state=solved).values("original", *SETTINGS)
    return PuzzleProgress(
        rating=rating_of(player),
        solved=puzzles.distinct().count(),
        history=[history[0] - results[-1][1], *history] if results else [],
        weak_idea=weak,
        mistakes_due=due.count() if next_mistake else 0,
        next_mistake=next_mistake.get_absolute_url() if next_mistake else "",
        mended=mended.distinct().count(),
    )


def has_set_best_run(puzzle: Exercise, rating: Rating) -> bool:
    """Whether it is the player's latest puzzle, and made their run longer than any before."""
    if not puzzle.is_clean or rating.run < max(rating.best_run, _SHORTEST_CELEBRATED):
        return False
    rated = Exercise.objects.filter(player=puzzle.player_id).rated()
    if rated.first() != puzzle:
        return False
    # Only a clean solve raises the rating.
    gains = (bool(change and change > 0) for change in rated.values_list("change", flat=True))
    _, *earlier = (len(list(run)) for is_gain, run in groupby(gains) if is_gain)
    return rating.run > max(earlier, default=0)
