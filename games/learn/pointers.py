"""Which lesson would have helped."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games import solving
from games.engine import Rules, Turn, find_misfit
from games.solver import Fault

from .lessons import PATH, Lesson, lesson_on

# Of each game's guesses that did not fit. Later ones mostly repeat the fault.
_MOST_READ = 3


def lesson_for(rules: Rules, games: Iterable[Sequence[Turn]]) -> Lesson:
    """The one whose idea these games ignored most often. Raises SolverBusy."""
    ignored = Counter[int]()
    for turns in map(tuple, games):
        misfits = [at for at, (guess, _) in enumerate(turns) if find_misfit(guess, turns[:at])]
        for at in misfits[:_MOST_READ]:
            step = solving.step_against(rules, turns[:at], turns[at].guess)
            ignored[PATH.index(lesson_on(step.technique if step else Fault.RULED_OUT))] += 1
    if not ignored:
        return lesson_on(Fault.WEAK_SPLIT)
    # In a tie, the earlier lesson.
    return PATH[max(sorted(ignored), key=ignored.__getitem__)]
