"""Scoring a match."""

from .board import Status


def maker_points(status: Status, *, rows: int, rounds: int) -> int:
    """The code maker's points for a game: one a row, or the rounds plus one if the code held.

    A game that is still running has earned none yet.
    """
    if status == Status.PLAYING:
        return 0
    return rows if status == Status.WON else rounds + 1
