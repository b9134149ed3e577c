"""Positions to train on."""

import random
from collections.abc import Iterable

from games.engine import Rules, Turn, score

from .position import Position
from .symmetry import Relabeling

_TRIES = 4  # For each row. More would give puzzles with fewer rows.


def make_puzzle(rules: Rules, rng: random.Random) -> tuple[Turn, ...]:
    """Return turns that exactly one code fits. None is that code, and none can be left out."""
    secret, position = rules.random_code(rng), Position.after_all(rules, ())
    while position.count > 1:
        # Guesses that all fit would make dull rows, each a peg away from the last. But one that
        # fits rules out itself at the least, so it is there to fall back on.
        guesses = [rules.random_code(rng) for _ in range(_TRIES)]
        guesses.append(position.code(rng.randrange(position.count)))
        after = [position.after(Turn(g, score(secret, g))) for g in guesses if g != secret]
        position = min([position, *after], key=lambda each: each.count)
    turns = list(position.turns)
    # One pass is enough: a turn that is needed stays needed when others go.
    for turn in position.turns:
        others = [other for other in turns if other != turn]
        if Position.after_all(rules, others).count == 1:
            turns = others
    return tuple(turns)


def disguise(rules: Rules, turns: Iterable[Turn], rng: random.Random) -> tuple[Turn, ...]:
    """Return the same position under other colors and places, so that memory does not help."""
    turns = disguised = tuple(turns)
    while turns and disguised == turns:
        disguised = Relabeling.drawn(rules, rng).of_turns(turns)
    return disguised
