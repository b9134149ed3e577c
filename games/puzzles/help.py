"""The help for a puzzle, piece by piece: its steps, and then the pegs of a code that fits."""

from random import Random

from games.engine import Code, Rules, Turn
from games.solver import casual_guess
from games.solver.reasons.steps import Step
from games.web import solving

Help = Step | Code
"""A step, or the first pegs of a code."""


def code_to_show(rules: Rules, turns: tuple[Turn, ...]) -> Code:
    """One that fits. It is always the same for these rows."""
    return casual_guess(rules, turns, Random(0))


def help_for(rules: Rules, turns: tuple[Turn, ...]) -> list[Help]:
    """Raises SolverBusy."""
    steps = solving.puzzle_steps(rules, turns)
    if steps and steps[-1].after.code:
        return [*steps]
    code = code_to_show(rules, turns)
    return [*steps, *(code[:length] for length in range(1, rules.pegs))]
