"""The site's door to the solver. It lets one request work at a time, so that guesses stay quick."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from threading import BoundedSemaphore, Lock

from . import solver
from .engine import PlayerError, Rules, Turn

QUEUE_LENGTH = 8
"""How many requests of one process may be solving or waiting to. Each holds a server thread."""

_places = BoundedSemaphore(QUEUE_LENGTH)
_working = Lock()


class SolverBusy(PlayerError):
    pass


@contextmanager
def solver_turn() -> Iterator[None]:
    """Wait for the solver, or raise SolverBusy at once. Never do this inside a transaction."""
    if not _places.acquire(blocking=False):
        reason = "The solver is busy with other players. Try again in a moment."
        raise SolverBusy(reason, code="solver_busy", retry_after=2)
    try:
        with _working:
            yield
    finally:
        _places.release()


@lru_cache(maxsize=256)
def review(rules: Rules, turns: tuple[Turn, ...]) -> solver.Review:
    with solver_turn():
        return solver.review(rules, turns)


@lru_cache(maxsize=256)
def advise(rules: Rules, turns: tuple[Turn, ...]) -> solver.Advice:
    with solver_turn():
        return solver.advise(rules, turns)


@lru_cache(maxsize=256)
def suspect_turns(rules: Rules, turns: tuple[Turn, ...]) -> tuple[int, ...]:
    with solver_turn():
        return tuple(solver.suspect_turns(rules, turns))
