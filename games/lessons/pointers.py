"""Which lesson would have helped."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.engine import Code, Rules, Turn, find_misfit
from games.lessons.lesson import Lesson
from games.lessons.path import PATH, lesson_on
from games.solver import Fault
from games.solver.reasons.steps import Step
from games.web import solving

# Only so many of a game's misfits are read, since later ones mostly repeat the fault.
_MOST_READ = 3


class Slip(NamedTuple):
    """A guess that could not be the code."""

    position: tuple[Turn, ...]
    guess: Code
    step: Step | None
    """The one that it ignored, if that is an easy one."""


class Commonest(NamedTuple):
    lesson: Lesson
    slip: Slip | None
    """None if every guess fit."""
    games: int
    """How many had a slip that this lesson is about."""


def commonest_slip(rules: Rules, games: Iterable[tuple[Turn, ...]]) -> Commonest:
    """The lesson whose idea most of these games ignored, with an example. Raises SolverBusy."""
    slips, ignored_in = defaultdict[int, list[Slip]](list), defaultdict[int, set[int]](set)
    for game, turns in enumerate(games):
        for slip in _slips(rules, turns):
            at = PATH.index(lesson_on(slip.step.technique if slip.step else Fault.RULED_OUT))
            slips[at].append(slip)
            ignored_in[at].add(game)
    if not slips:
        return Commonest(lesson_on(Fault.WEAK_SPLIT), None, 0)
    # In a tie, the earlier lesson wins.
    at = max(slips, key=lambda at: (len(ignored_in[at]), len(slips[at]), -at))
    shared = Counter(slip.position for slip in slips[at])
    example = max(slips[at], key=lambda slip: (shared[slip.position], -len(slip.position)))
    return Commonest(PATH[at], example, len(ignored_in[at]))


def _slips(rules: Rules, turns: tuple[Turn, ...]) -> Iterator[Slip]:
    misfits = [at for at, (guess, _) in enumerate(turns) if find_misfit(guess, turns[:at])]
    for at in misfits[:_MOST_READ]:
        position, guess = turns[:at], turns[at].guess
        yield Slip(position, guess, solving.step_against(rules, position, guess))
