"""The computer's three strengths. Each is a *strategy*: it gives a guess for rules and turns."""

import random
from collections.abc import Callable

import numpy as np

from games.engine import Code, Rules, Turn

from .advice import best_guess, casual_guess
from .estimate import board_size
from .position import consistent_position
from .replies import all_codes, as_code, part_sizes
from .symmetry import representatives

Strategy = Callable[[Rules, tuple[Turn, ...]], Code]

MOST_CODES_FOR_KNUTH = 5040
"""It marks every guess against every code that fits, which takes too long on a larger board."""


def casual(rules: Rules, turns: tuple[Turn, ...]) -> Code:
    """Any code that fits."""
    return casual_guess(rules, turns, random.SystemRandom())


def knuth(rules: Rules, turns: tuple[Turn, ...]) -> Code:
    """The smallest largest group. Ties go to a code that fits, and then to the lowest."""
    position = consistent_position(rules, turns)
    codes = position.sample
    guesses = codes if rules.hard else all_codes(rules.pegs, rules.colors, repeats=rules.repeats)
    guesses = guesses[representatives(rules, guesses, [guess for guess, _ in turns])]
    largest = part_sizes(rules, guesses, codes).max(axis=1)
    # The last key counts most.
    order = np.lexsort([*guesses.T[::-1], ~position.fits(guesses), largest])
    return as_code(guesses[order[0]])


def perfect(rules: Rules, turns: tuple[Turn, ...]) -> Code:
    """The fewest guesses on average that we know."""
    return best_guess(rules, turns)


def strengths_for(rules: Rules) -> dict[str, Strategy]:
    """Those that move at once on this board, the weakest first."""
    is_small = board_size(rules) <= MOST_CODES_FOR_KNUTH
    return {"casual": casual} | ({"knuth": knuth} if is_small else {}) | {"perfect": perfect}
