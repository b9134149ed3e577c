"""The arithmetic of a puzzle rating. It is Elo's, with steps that start large."""

from math import log10
from typing import NamedTuple, Self

_AIM = 0.75
"""The share of their puzzles that a player should solve."""
_SCALE = 400
_LOWEST = 100
# A result moves the rating by a part of the *step*, which shrinks with each miss.
_FIRST_STEP, _SMALLEST_STEP = 360, 36
# A longer run than this suggests that the rating is too low, so the step grows again.
_USUAL_RUN = 5


def chance_of_solving(rating: float, difficulty: float) -> float:
    return float(1 / (1 + 10 ** ((difficulty - rating) / _SCALE)))


class Rating(NamedTuple):
    """How a player stands. A *clean* solve is right at the first answer, with no help."""

    points: int = 450
    misses: int = 0
    run: int = 0
    """Clean solves in a row."""
    best_run: int = 0

    @property
    def next_difficulty(self) -> int:
        return round(self.points - _SCALE * log10(_AIM / (1 - _AIM)))

    def after(self, difficulty: int, *, is_clean: bool) -> Self:
        misses, run = self.misses + (not is_clean), self.run + 1 if is_clean else 0
        step = max(_FIRST_STEP / (1 + misses), _SMALLEST_STEP)
        step = min(step * (1 + max(run - _USUAL_RUN, 0) / 4), _FIRST_STEP)
        change = round(step * (is_clean - chance_of_solving(self.points, difficulty)))
        # Even a very easy solve shows as a gain, and a very hard miss as a loss.
        change = max(change, 1) if is_clean else min(change, -1)
        return type(self)(max(self.points + change, _LOWEST), misses, run, max(self.best_run, run))
