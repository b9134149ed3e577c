from collections.abc import Mapping
from typing import NamedTuple


class Bar(NamedTuple):
    label: str
    games: int
    percent: int
    """The length of the bar, against the longest."""


def bars(games_by_label: Mapping[str, int]) -> list[Bar]:
    longest = max(games_by_label.values(), default=0) or 1
    return [Bar(label, n, round(100 * n / longest)) for label, n in games_by_label.items()]
