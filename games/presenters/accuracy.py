from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, Self

from games.models import StoredReview
from games.solver import accuracy_of, whole_percent


class Accuracy(NamedTuple):
    value: float
    is_exact: bool

    @classmethod
    def over(cls, reviews: Sequence[StoredReview]) -> Self:
        """The accuracy of several games under the same rules."""
        # Costs are averaged, and not percentages, which would weigh a bad game too lightly.
        cost = fmean(each.cost for each in reviews)
        return cls(accuracy_of(reviews[0].par, cost), reviews[0].is_exact)

    @property
    def percent(self) -> int:
        return whole_percent(self.value)

    @property
    def label(self) -> str:
        return "accuracy" if self.is_exact else "estimated accuracy"

    def __str__(self) -> str:
        return f"{self.percent}% {self.label}"
