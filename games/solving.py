"""The site's door to the solver. Few requests work at a time, so that guesses stay quick.

There are two queues, so that a hint on any but a large board does not wait behind reviews.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from threading import BoundedSemaphore, Lock
from typing import Any, TypeVar

from django.db import close_old_connections

from . import solver
from .engine import PlayerError, Rules

_Answer = TypeVar("_Answer")


class SolverBusy(PlayerError):
    pass


class _Queue:
    """One request works, and the others wait."""

    def __init__(self, length: int) -> None:
        self.length = length
        self._places, self._working = BoundedSemaphore(length), Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            reason = "The solver is busy with other players. Try again in a moment."
            raise SolverBusy(reason, code="solver_busy", retry_after=2)
        try:
            if self._working.locked():
                close_old_connections()  # This gives a pooled connection back.
            with self._working:
                yield
        finally:
            self._places.release()


_MOVES, _LONG_WORK = _Queue(8), _Queue(4)

QUEUE_LENGTH = _MOVES.length + _LONG_WORK.length
"""How many requests of one process may be solving or waiting to. Each holds a server thread."""


def solver_turn(rules: Rules | None = None) -> AbstractContextManager[None]:
    """Wait for the solver, or raise SolverBusy at once. Never do this inside a transaction.

    Give the rules if the work is one move. On all but large boards, that has a queue of its own.
    """
    return (_MOVES if rules and solver.is_listed(rules) else _LONG_WORK).turn()


def _queued(solve: Callable[..., _Answer], *, is_one_move: bool) -> Callable[..., _Answer]:
    """The same question always has the same answer, so it is remembered. Pass turns as a tuple."""

    @lru_cache(maxsize=256)
    def wait_and_solve(rules: Rules, *question: Any) -> _Answer:
        with solver_turn(rules if is_one_move else None):
            return solve(rules, *question)

    return wait_and_solve


advise = _queued(solver.advise, is_one_move=True)
find_clue = _queued(solver.find_clue, is_one_move=True)
judge_guess = _queued(solver.judge_guess, is_one_move=True)
review = _queued(solver.review, is_one_move=False)
explain_review = _queued(solver.explain_review, is_one_move=False)
# Anyone can ask the assistant anything, as often as they like, so it cannot crowd out the hints.
assist = _queued(solver.advise, is_one_move=False)
suspect_turns = _queued(solver.suspect_turns, is_one_move=False)
