"""Which step to show a player."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.engine import Code, Rules, Turn
from games.solver.position import consistent_position

from .facts import Fact, Known
from .reasoner import each_step, is_slight, origins_of
from .steps import Step

# A longer supposition is too much to read in the middle of a game.
_HARDEST = 3


class Hint(NamedTuple):
    step: Step | None
    is_all_said: bool = False
    """With no step: whether the steps so far rule out all that the marks do."""


def next_hint(rules: Rules, turns: Sequence[Turn], shown: Collection[Fact]) -> Hint:
    """The most useful step that says more than was shown. Raises Contradiction."""
    position, told = consistent_position(rules, turns), Known.at_the_start(rules).adding(shown)

    def is_news(step: Step) -> bool:
        return not (is_slight(step) or all(map(told.holds, step.finding.conclusion)))

    easy = list(each_step(rules, turns, up_to=2))
    if news := [index for index, step in enumerate(easy) if is_news(step)]:
        return Hint(easy[_most_useful(news, easy, turns)])
    # Going on from what was shown, no supposition is worked out twice.
    given = [*shown, *(fact for step in easy for fact in step.finding.conclusion)]
    if told.adding(given).places == position.possible_colors:
        return Hint(None, is_all_said=True)
    harder = each_step(rules, turns, up_to=_HARDEST, given=given)
    return Hint(next(filter(is_news, harder), None))


def step_behind(rules: Rules, turns: Sequence[Turn], fact: Fact) -> Step | None:
    """The step that first gives this fact."""
    steps = each_step(rules, turns, up_to=_HARDEST)
    return next((step for step in steps if step.after.holds(fact)), None)


def step_against(
    rules: Rules, turns: Sequence[Turn], guess: Code, up_to: int = _HARDEST
) -> Step | None:
    """The first step whose conclusion shows that this guess cannot be the code."""
    for step in each_step(rules, turns, up_to=up_to):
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
