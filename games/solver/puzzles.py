"""Positions to train on."""

import random
from collections.abc import Iterable, Iterator, Sequence

from games.engine import Code, InvalidRules, Rules, Turn, score

from .estimate import is_listed
from .position import Position
from .reasons.reasoner import each_step, tidied
from .symmetry import Relabeling

LEVELS = 1, 2, 3

_GUESSES_FOR_A_ROW = 4  # More would give puzzles with fewer rows.
# With more, a solution is a chore, though each of them is short.
_MOST_SUPPOSITIONS = 2
_TRIES = 60
# On some small boards, only one puzzle in 100 has level 2. A try is quick there.
_LAST_TRIES = 500


def make_puzzle(rules: Rules, rng: random.Random, level: int | None = None) -> tuple[Turn, ...]:
    """Return turns from which one code can be reasoned out, with this level as the hardest step.

    No turn is that code, and each is needed. Raises InvalidRules if it finds no puzzle of the
    level, as on a very small board.
    """
    if level not in (None, *LEVELS):
        raise InvalidRules.of("out_of_range", setting="level", low=LEVELS[0], high=LEVELS[-1])
    up_to = level or LEVELS[-1]
    for turns in _candidates(rules, rng, up_to):
        if (hardest := level_of(rules, turns, up_to=up_to)) and level in (None, hardest):
            return tuple(turns)
    raise InvalidRules.of("no_such_puzzle", level=level)


def level_of(rules: Rules, turns: Sequence[Turn], *, up_to: int = LEVELS[-1]) -> int | None:
    """The level of the hardest step to the code. None if such steps do not reach it."""
    steps = []
    for step in each_step(rules, turns, up_to=up_to):
        steps.append(step)
        if sum(each.level > 2 for each in steps) > _MOST_SUPPOSITIONS:
            return None
    if not (steps and steps[-1].after.code):
        return None
    return max(step.level for step in tidied(steps))


def disguise(rules: Rules, turns: Iterable[Turn], rng: random.Random) -> tuple[Turn, ...]:
    """Return the same position under other colors and places, so that memory does not help."""
    turns = disguised = tuple(turns)
    while turns and disguised == turns:
        disguised = Relabeling.drawn(rules, rng).of_turns(turns)
    return disguised


def _candidates(rules: Rules, rng: random.Random, level: int) -> Iterator[list[Turn]]:
    def fewest(tries: int) -> Iterator[list[Turn]]:
        # On a large board, the fewest rows can hardly ever be reasoned out.
        if is_listed(rules):
            for _ in range(tries):
                yield _fewest_rows(rules, rules.random_code(rng), rng)

    yield from fewest(_TRIES)
    for _ in range(_TRIES):
        yield _helpful_rows(rules, rules.random_code(rng), rng, level)
    yield from fewest(_LAST_TRIES)


def _fewest_rows(rules: Rules, secret: Code, rng: random.Random) -> list[Turn]:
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


def _helpful_rows(rules: Rules, secret: Code, rng: random.Random, level: int) -> list[Turn]:
    """Rows that lead to the secret. Without any one of them, steps of this level would not."""

    def doubt(turns: list[Turn]) -> int:
        steps = list(each_step(rules, turns, up_to=min(level, 2)))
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
        if level_of(rules, others, up_to=level):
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
