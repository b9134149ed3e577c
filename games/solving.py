"""The site's door to the solver. It lets one request work at a time, so that guesses stay quick."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from threading import BoundedSemaphore, Lock
from typing import ParamSpec, TypeVar

from . import solver
from .engine import PlayerError

QUEUE_LENGTH = 8
"""How many requests of one process may be solving or waiting to. Each holds a server thread."""

_places = BoundedSemaphore(QUEUE_LENGTH)
_working = Lock()

_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")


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


def _in_turn(solve: Callable[_Arguments, _Answer]) -> Callable[_Arguments, _Answer]:
    @wraps(solve)
    def wait_and_solve(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Answer:
        with solver_turn():
            return solve(*args, **kwargs)

    return wait_and_solve


# The same question always has the same answer. Pass the turns as a tuple.
_remembered = lru_cache(maxsize=256)
review = _remembered(_in_turn(solver.review))
explain_review = _remembered(_in_turn(solver.explain_review))
judge_guess = _remembered(_in_turn(solver.judge_guess))
advise = _remembered(_in_turn(solver.advise))
find_clue = _remembered(_in_turn(solver.find_clue))
suspect_turns = _remembered(_in_turn(solver.suspect_turns))
