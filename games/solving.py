"""The site's door to the solver. Few requests work at a time, so that guesses stay quick.

There are two queues, so that a hint on any but a large board does not wait behind reviews.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from random import SystemRandom
from threading import BoundedSemaphore
from typing import Any, TypeVar

from django.utils.translation import gettext_lazy

from . import solver
from .engine import Board, Code, Rules, Turn
from .solver import analysis, verdicts
from .solver.reasons import hints
from .transactions import slow_step
from .wording import SiteError

_Answer = TypeVar("_Answer")


class SolverBusy(SiteError):
    pass


class _Queue:
    """One piece of work runs, and the others wait."""

    def __init__(self, length: int) -> None:
        self.length = length
        self._places = BoundedSemaphore(length)
        # Always the same thread, since each thread keeps the most memory that it has ever used.
        self._worker = ThreadPoolExecutor(max_workers=1)

    def run(self, work: Callable[[], _Answer]) -> _Answer:
        if not self._places.acquire(blocking=False):
            reason = gettext_lazy("The solver is busy with other players. Try again in a moment.")
            raise SolverBusy(reason, code="solver_busy", retry_after=2)
        try:
            with slow_step():
                return self._worker.submit(work).result()
        finally:
            self._places.release()


_MOVES, _LONG_WORK = _Queue(8), _Queue(4)

QUEUE_LENGTH = _MOVES.length + _LONG_WORK.length
"""How many requests of one process may be solving or waiting to. Each holds a server thread."""


def in_turn(work: Callable[[], _Answer], *, one_move_under: Rules | None = None) -> _Answer:
    """Wait for the solver to do the work, or raise SolverBusy at once. Hold no lock meanwhile.

    On all but large boards, work that is one move has a queue of its own.
    """
    is_quick = one_move_under is not None and solver.is_listed(one_move_under)
    return (_MOVES if is_quick else _LONG_WORK).run(work)


def _queued(solve: Callable[..., _Answer], *, is_one_move: bool) -> Callable[..., _Answer]:
    """The same question always has the same answer, so it is remembered. Pass turns as a tuple."""

    @lru_cache(maxsize=256)
    def wait_and_solve(rules: Rules, *question: Any) -> _Answer:
        work = partial(solve, rules, *question)
        return in_turn(work, one_move_under=rules if is_one_move else None)

    return wait_and_solve


def _perfect_game(rules: Rules, secret: Code) -> Board:
    """The solver's own game on this code. Like any player, it is given only the marks."""
    board = Board(rules, secret)
    while not board.is_over:
        board = board.guess(solver.best_guess(rules, board.turns))
    return board


def new_puzzle(rules: Rules, level: int | None) -> tuple[Turn, ...]:
    """Raises InvalidRules or SolverBusy."""
    return in_turn(partial(solver.make_puzzle, rules, SystemRandom(), level))


advise = _queued(solver.advise, is_one_move=True)
find_clue = _queued(solver.find_clue, is_one_move=True)
judge_guess = _queued(solver.judge_guess, is_one_move=True)
next_hint = _queued(hints.next_hint, is_one_move=True)
step_behind = _queued(hints.step_behind, is_one_move=True)
step_against = _queued(hints.step_against, is_one_move=True)
reason_out = _queued(solver.reason_out, is_one_move=True)
count_remaining = _queued(solver.count_remaining, is_one_move=True)
codes_left_by = _queued(verdicts.codes_left_by, is_one_move=True)
review = _queued(solver.review, is_one_move=False)
explain_review = _queued(solver.explain_review, is_one_move=False)
perfect_game = _queued(_perfect_game, is_one_move=False)
# Anyone can ask the analysis board anything, as often as they like, so it cannot crowd out hints.
analyze = _queued(analysis.analyze, is_one_move=False)
analyze_steps = _queued(solver.reason_out, is_one_move=False)
suspect_turns = _queued(solver.suspect_turns, is_one_move=False)
