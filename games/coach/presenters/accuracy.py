from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, Self

from django.utils.translation import gettext, gettext_lazy

from games.coach.models import StoredReview
from games.solver import accuracy_of, whole_percent
from games.web.wording import percent

# A caption is chosen by whose game it is, whether it is exact, and whether the game was cut short.
_CAPTIONS = {
    (False, True, False): gettext_lazy("accuracy"),
    (False, True, True): gettext_lazy("accuracy so far"),
    (False, False, False): gettext_lazy("estimated accuracy"),
    (False, False, True): gettext_lazy("estimated accuracy so far"),
    (True, True, False): gettext_lazy("their accuracy"),
    (True, True, True): gettext_lazy("their accuracy so far"),
    (True, False, False): gettext_lazy("their estimated accuracy"),
    (True, False, True): gettext_lazy("their estimated accuracy so far"),
}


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

    def caption(self, *, is_theirs: bool, is_partial: bool) -> str:
        return str(_CAPTIONS[is_theirs, self.is_exact, is_partial])

    def __str__(self) -> str:
        if self.is_exact:
            return gettext("%(percent)s accuracy") % {"percent": percent(self.percent)}
        return gettext("%(percent)s estimated accuracy") % {"percent": percent(self.percent)}
