"""A code maker who has not chosen a code, and keeps as many as possible."""

import random
from collections.abc import Iterable

import numpy as np

from games.engine import Code, InvalidRules, Rules, Turn

from .estimate import is_listed
from .position import LISTED, Position, consistent_position
from .replies import as_code, reply_table


def check_devious(rules: Rules) -> None:
    """Raise InvalidRules if the board has too many codes to score them all on each guess."""
    if not is_listed(rules):
        codes = Position.after_all(rules, ()).count
        raise InvalidRules.of("too_many_codes", limit=LISTED, codes=codes)


def devious_secret(rules: Rules, turns: Iterable[Turn], guess: Code, rng: random.Random) -> Code:
    """Return a code that fits, and whose marks for this guess leave the most codes.

    It is the guess itself only if no other code fits. Raises InvalidRules or Contradiction.
    """
    check_devious(rules)
    guesses = np.array([rules.check(guess)], dtype=np.uint8)
    codes = consistent_position(rules, turns).list_codes()
    others = codes[(codes != guesses).any(axis=1)]
    if not len(others):
        return as_code(codes[0])
    [replies] = reply_table(rules, guesses, others)
    left = np.bincount(replies)[replies]
    # The best replies have as many codes each, so drawing a code draws fairly among them too.
    return as_code(others[rng.choice(np.flatnonzero(left == left.max()).tolist())])
