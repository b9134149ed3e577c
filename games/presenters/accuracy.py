from typing import NamedTuple

from games.solver import whole_percent


class Accuracy(NamedTuple):
    value: float
    is_exact: bool

    @property
    def percent(self) -> int:
        return whole_percent(self.value)

    @property
    def label(self) -> str:
        return "accuracy" if self.is_exact else "estimated accuracy"

    def __str__(self) -> str:
        return f"{self.percent}% {self.label}"
