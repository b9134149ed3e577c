"""Which step to show a player."""

from collections.abc import Collection, Sequence

from games.engine import Code, Rules, Turn
from games.solver.position import consistent_position

from .facts import Fact, Known
from .findings import merged
from .reasoner import each_step, is_slight, origins_of
from .steps import Step, steps_of

# A longer supposition is too much to read in the middle of a game.
HARDEST_HINT = 3


def next_hint(rules: Rules, turns: Sequence[Turn], told: Collection[Fact]) -> list[Step]:
    """The most useful step that goes past these facts, after any others that it rests on.

    It is empty if no short step is left. Raises Contradiction.
    """
    position = consistent_position(rules, turns)
    steps = list(each_step(rules, turns, up_to=2, given=told))
    if news := [index for index, step in enumerate(steps) if not is_slight(step)]:
        return leading_to(_most_useful(news, steps, turns), steps)
    given = [*told, *(fact for step in steps for fact in step.finding.conclusion)]
    if Known.at_the_start(rules).adding(given).places == position.possible_colors:
        return []
    for step in each_step(rules, turns, up_to=HARDEST_HINT, given=given):
        steps.append(step)
        if not is_slight(step):
            return leading_to(len(steps) - 1, steps)
    return []


def leading_to(index: int, steps: Sequence[Step]) -> list[Step]:
    """This step after those that it rests on. Each takes in any others with the same argument."""
    start, goal = steps[0].before, steps[index].finding
    needed = sorted({index} | origins_of(goal.premises, steps))
    in_order = [*needed, *(at for at in range(len(steps)) if at not in needed)]
    walk = steps_of(start, merged(start, (steps[at].finding for at in in_order)))
    last = next(at for at, step in enumerate(walk) if all(map(step.after.holds, goal.conclusion)))
    return walk[: last + 1]


def step_against(rules: Rules, turns: Sequence[Turn], guess: Code) -> Step | None:
    """The first step with no supposition that shows that this guess cannot be the code."""
    for step in each_step(rules, turns, up_to=2):
        if not all(fact.is_true_of(guess) for fact in step.finding.conclusion):
            return step
    return None


def _most_useful(news: list[int], steps: Sequence[Step], turns: Sequence[Turn]) -> int:
    """One that the player has not acted on, that rests on no such step, and that says much."""
    rests_on = {index: origins_of(steps[index].finding.premises, steps) for index in news}

    def was_heeded(index: int) -> bool:
        rows = [number for each in {index} | rests_on[index] for number in steps[each].rows]
        later, facts = turns[max(rows, default=0) :], steps[index].finding.conclusion
        return bool(later) and all(fact.is_true_of(guess) for guess, _ in later for fact in facts)

    unheeded = {index for index in news if not was_heeded(index)} or set(news)
    return min(
        unheeded,
        key=lambda at: (len(rests_on[at] & unheeded), steps[at].level, -_worth(steps[at]), at),
    )


def _worth(step: Step) -> int:
    """The colors that it takes from places, and the pegs that it finds."""
    before, after = step.before, step.after
    ruled_out = sum(map(len, before.places)) - sum(map(len, after.places))
    return ruled_out + before.rules.pegs * (sum(after.least) - sum(before.least))
