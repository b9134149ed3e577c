"""Searches for rows from which one code can be reasoned out."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from time import thread_time

from games.engine import Code, Rules, Turn, score

from .estimate import is_listed
from .position import Position
from .reasons.reasoner import each_step, tidied
from .reasons.steps import Step

LEVELS = 1, 2, 3

_GUESSES_FOR_A_ROW = 4  # More would give puzzles with fewer rows.
# With more, a solution is a chore, though each of them is short.
_MOST_SUPPOSITIONS = 2
_TRIES = 20


class _OutOfTimeError(Exception):
    pass


def search_puzzle(
    rules: Rules, rng: random.Random, level: int, *, seconds: float
) -> tuple[Turn, ...] | None:
    """Return None if this much processor time finds no puzzle with a hardest step of this level."""
    deadline = thread_time() + seconds
    with suppress(_OutOfTimeError):
        for turns in _candidates(rules, rng, level, deadline):
            if level_of(rules, turns, up_to=level, deadline=deadline) == level:
                return tuple(turns)
    return None


def level_of(
    rules: Rules, turns: Sequence[Turn], *, up_to: int = LEVELS[-1], deadline: float = inf
) -> int | None:
    """The level of the hardest step to the code. None if such steps do not reach it."""
    steps = []
    for step in _steps(rules, turns, up_to, deadline):
        steps.append(step)
        if sum(each.level > 2 for each in steps) > _MOST_SUPPOSITIONS:
            return None
    if not (steps and steps[-1].after.code):
        return None
    return max(step.level for step in tidied(steps))


def _steps(rules: Rules, turns: Sequence[Turn], up_to: int, deadline: float) -> Iterator[Step]:
    steps = each_step(rules, turns, up_to=up_to)
    while thread_time() < deadline:
        if not (step := next(steps, None)):
            return
        yield step
    raise _OutOfTimeError


def _candidates(
    rules: Rules, rng: random.Random, level: int, deadline: float
) -> Iterator[list[Turn]]:
    while True:
        # On a large board, the fewest rows can hardly ever be reasoned out.
        for _ in range(_TRIES if is_listed(rules) else 0):
            yield fewest_rows(rules, rules.random_code(rng), rng)
        yield _helpful_rows(rules, rules.random_code(rng), rng, level, deadline)


def fewest_rows(rules: Rules, secret: Code, rng: random.Random) -> list[Turn]:
    """Rows that only the secret fits. Without any one of them, another code would."""
    position = Position.after_all(rules, ())
    while position.count > 1:
        # Guesses that all fit would make dull rows, each a peg away from the last. But one that
        # fits rules out itself at the least, so it is there to fall back on.
        guesses = [rules.random_code(rng) for _ in range(_GUESSES_FOR_A_ROW)]
        guesses.append(position.code(rng.randrange(position.count)))
        after = [position.after(Turn(g, score(secret, g))) for g in guesses if g != secret]
        position = min([position, *after], key=lambda each: each.count)
    turns = list(position.turns)
    # One pass is enough: a turn that is needed stays needed when others go.
    for turn in position.turns:
        others = [other for other in turns if other != turn]
        if Position.after_all(rules, others).count == 1:
            turns = others
    return turns


def _helpful_rows(
    rules: Rules, secret: Code, rng: random.Random, level: int, deadline: float
) -> list[Turn]:
    """Rows that lead to the secret. Without any one of them, steps of this level would not."""

    def doubt(turns: list[Turn]) -> int:
        steps = list(_steps(rules, turns, min(level, 2), deadline))
        places = steps[-1].places if steps else [range(rules.colors)] * rules.pegs
        return sum(len(colors) - 1 for colors in places)

    turns: list[Turn] = []
    left = doubt(turns)
    while left:
        guesses = [_next_guess(rules, turns, rng) for _ in range(_GUESSES_FOR_A_ROW)]
        longer = [[*turns, Turn(g, score(secret, g))] for g in guesses if g != secret]
        left, turns = min(
            [(left, turns), *((doubt(each), each) for each in longer)], key=lambda pair: pair[0]
        )
    for turn in rng.sample(turns, len(turns)):
        others = [other for other in turns if other != turn]
        if level_of(rules, others, up_to=level, deadline=deadline):
            turns = others
    return turns


def _next_guess(rules: Rules, turns: Sequence[Turn], rng: random.Random) -> Code:
    """Half the time, an earlier guess with one peg changed, so that the two can be compared."""
    fresh = rules.random_code(rng)
    if not turns or rng.random() < 0.5:
        return fresh
    changed, place = list(rng.choice(turns).guess), rng.randrange(rules.pegs)
    if rules.repeats or fresh[place] not in changed:
        changed[place] = fresh[place]
    return tuple(changed)
