"""Runs the solver for the site. Few requests work at a time, so that guesses stay quick.

There are two queues, so that a hint on any but a large board does not wait behind reviews.
A move, such as a hint, waits for its turn. Other work is refused once a few requests are waiting,
and its page then asks again by itself.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import lru_cache, partial
from random import SystemRandom
from threading import BoundedSemaphore, Lock
from typing import Any, TypeVar

from django.utils.translation import gettext_lazy

from games import solver
from games.engine import Board, Code, Rules, Turn
from games.solver import analysis, ideas, ranking, verdicts
from games.solver.ideas import Idea
from games.solver.puzzles import make_puzzles
from games.solver.reasons import building, hints, notes
from games.web.concurrency import slow_step
from games.web.wording import SiteError

_Result = TypeVar("_Result")


class SolverBusy(SiteError):
    pass


class _Queue:
    def __init__(self) -> None:
        self.lock = Lock()
        # One thread does all the work, since a thread keeps the most memory that it ever used.
        self.worker = ThreadPoolExecutor(max_workers=1)


_QUICK, _SLOW = _Queue(), _Queue()
_MOST_MOVES, _MOST_OTHERS = 120, 4
_places_for_moves, _other_places = BoundedSemaphore(_MOST_MOVES), BoundedSemaphore(_MOST_OTHERS)
_locked_queue = ContextVar[_Queue | None]("locked_queue", default=None)

MOST_WAITING = _MOST_MOVES + _MOST_OTHERS
"""How many requests of one process may be solving or waiting to. Each holds a server thread."""


@contextmanager
def solver_lock(one_move_under: Rules | None = None) -> Iterator[_Queue]:
    """Wait until the solver is free, or raise SolverBusy at once. Hold no database lock meanwhile.

    A view can take this lock before it does anything else. Then a class that asks all at once has
    one request at work, and another player's guess does not wait behind the rest.
    """
    if queue := _locked_queue.get():
        yield queue
        return
    queue = _QUICK if one_move_under and solver.is_listed(one_move_under) else _SLOW
    places = _places_for_moves if one_move_under else _other_places
    if not places.acquire(blocking=False):
        reason = gettext_lazy("The solver is busy with other players. Try again in a moment.")
        raise SolverBusy(reason, code="solver_busy", retry_after=2)
    with ExitStack() as at_the_end:
        at_the_end.callback(places.release)
        with slow_step():
            at_the_end.enter_context(queue.lock)
        at_the_end.callback(_locked_queue.reset, _locked_queue.set(queue))
        yield queue


def solve(work: Callable[[], _Result], *, one_move_under: Rules | None = None) -> _Result:
    """Have the solver's thread do the work. Raises SolverBusy."""
    with solver_lock(one_move_under) as queue, slow_step():
        return queue.worker.submit(work).result()


def _queued(function: Callable[..., _Result], *, is_one_move: bool) -> Callable[..., _Result]:
    """The same question always has the same result, so it is remembered. Pass turns as a tuple."""

    @lru_cache(maxsize=256)
    def wait_and_solve(rules: Rules, *question: Any) -> _Result:
        work = partial(function, rules, *question)
        return solve(work, one_move_under=rules if is_one_move else None)

    return wait_and_solve


def _perfect_game(rules: Rules, secret: Code) -> Board:
    """The solver's own game on this code. Like any player, it is given only the marks."""
    board = Board(rules, secret)
    while not board.is_over:
        board = board.guess(solver.best_guess(rules, board.turns))
    return board


def new_puzzles(
    rules: Rules, count: int = 1, *, level: int | None = None, idea: Idea | None = None
) -> list[tuple[Turn, ...]]:
    """Raises InvalidRules or SolverBusy."""
    work = partial(make_puzzles, rules, SystemRandom(), count, level=level, idea=idea)
    return solve(work, one_move_under=rules)


advise = _queued(solver.advise, is_one_move=True)
judge_guess = _queued(solver.judge_guess, is_one_move=True)
next_hint = _queued(hints.next_hint, is_one_move=True)
sound_notes = _queued(notes.sound_notes, is_one_move=True)
wrong_note = _queued(notes.wrong_note, is_one_move=True)
code_to_build = _queued(building.code_to_build, is_one_move=True)
what_to_change = _queued(building.what_to_change, is_one_move=True)
compare_guesses = _queued(ranking.compare_guesses, is_one_move=True)
step_against = _queued(hints.step_against, is_one_move=True)
puzzle_steps = _queued(ideas.puzzle_steps, is_one_move=True)
count_remaining = _queued(solver.count_remaining, is_one_move=True)
codes_left_by = _queued(verdicts.codes_left_by, is_one_move=True)
review = _queued(solver.review, is_one_move=False)
explain_review = _queued(solver.explain_review, is_one_move=False)
perfect_game = _queued(_perfect_game, is_one_move=False)
# Anyone can ask the analysis board anything, as often as they like, so it cannot crowd out hints.
analyze = _queued(analysis.analyze, is_one_move=False)
analyze_steps = _queued(solver.reason_out, is_one_move=False)
suspect_turns = _queued(solver.suspect_turns, is_one_move=False)
