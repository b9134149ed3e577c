"""The bank's puzzles in the order of their difficulty, and which of them comes next."""

from bisect import bisect
from collections.abc import Container
from functools import cache
from heapq import nsmallest
from math import inf
from random import Random
from typing import NamedTuple

from games.solver.bank import BankPuzzle, Size, bank
from games.solver.ideas import Idea

NOT_AGAIN_WITHIN = 200

# The difficulties at which a board is on the ladder. So boards grow with the rating, and a
# beginner who is ready for Classic gets that, and not a knotty puzzle on three pegs.
_RUNGS: dict[Size, tuple[int, float]] = {
    **{(2, colors, True): (0, 600) for colors in (3, 4, 5, 6)},
    (3, 3, True): (420, 720),
    (3, 4, True): (450, 850),
    (3, 5, True): (600, 950),
    (3, 6, True): (650, 950),
    (4, 4, True): (700, 1000),
    (4, 5, True): (800, 1000),
    (4, 6, True): (850, inf),
    (4, 10, False): (1400, inf),
    (5, 6, True): (1450, inf),
    (5, 8, True): (1550, inf),
}
# The next puzzle is one of this many that are nearest to the difficulty that is wanted.
_NEAREST = 8


class Rung(NamedTuple):
    difficulty: int
    key: str
    puzzle: BankPuzzle


@cache
def ladder(idea: Idea | None = None) -> list[Rung]:
    return sorted(
        Rung(puzzle.difficulty, puzzle.key, puzzle)
        for size, (lowest, highest) in _RUNGS.items()
        for puzzle in bank()[size]
        if lowest <= puzzle.difficulty <= highest and idea in (None, *puzzle.ideas)
    )


@cache
def puzzles_by_key() -> dict[str, BankPuzzle]:
    return {rung.key: rung.puzzle for rung in ladder()}


def choose_puzzle(
    difficulty: int, met: Container[str], rng: Random, idea: Idea | None = None
) -> BankPuzzle:
    """One near this difficulty, whose key is not among the NOT_AGAIN_WITHIN that were `met`."""
    rungs, reach = ladder(idea), NOT_AGAIN_WITHIN + _NEAREST
    at = bisect(rungs, difficulty, key=lambda rung: rung.difficulty)
    fresh = (rung for rung in rungs[max(at - reach, 0) : at + reach] if rung.key not in met)
    nearest = nsmallest(_NEAREST, fresh, key=lambda rung: abs(rung.difficulty - difficulty))
    return rng.choice(nearest).puzzle
