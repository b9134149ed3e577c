"""Builds the bank of puzzles: `python -m games.solver.build_bank`."""

import csv
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import inf
from typing import NamedTuple

import numpy as np

from games.engine import LIMITS, Rules, Turn, score
from games.engine.turns import write_turns
from games.solver.bank import fingerprint

from .bank import FIGURES, PATH, BankPuzzle, Size, rules_of
from .estimate import is_listed
from .ideas import ideas_in, puzzle_steps
from .position import Position
from .puzzle_search import LEVELS, fewest_rows, level_of, search_puzzle
from .reasons.facts import Known
from .reasons.reasoner import each_step
from .replies import color_counts


class _Order(NamedTuple):
    """How many tries to make at each kind of puzzle. Those that repeat another are dropped."""

    with_several_codes: int
    of_each_level: int
    with_fewest_rows: int = 0


_ORDERS = {
    **{(2, colors, True): _Order(300, 30) for colors in (3, 4, 5, 6)},
    (3, 3, True): _Order(250, 30),
    (3, 4, True): _Order(350, 50),
    (3, 5, True): _Order(200, 20),
    (3, 6, True): _Order(200, 20),
    (4, 4, True): _Order(200, 40),
    (4, 5, True): _Order(200, 20),
    (4, 6, True): _Order(550, 70, 250),
    (4, 10, False): _Order(180, 30, 130),
    (5, 6, True): _Order(140, 12, 60),
    (5, 8, True): _Order(180, 30, 200),
}
# Every other board gets one puzzle of each level that this many seconds of searching find.
_SECONDS = 2
_LONG_CHAINS = 4


def measured(size: Size, turns: Sequence[Turn]) -> BankPuzzle | None:
    """None if one code fits, and the steps do not reach it."""
    rules = rules_of(size)
    fitting, steps = Position.after_all(rules, turns).count, puzzle_steps(rules, turns)
    if fitting == 1 and not (steps and steps[-1].after.code):
        return None
    return BankPuzzle(
        size,
        rows=write_turns(turns),
        fitting=fitting,
        level=0 if fitting > 1 else level_of(rules, turns) or _LONG_CHAINS,
        ideas=ideas_in(steps, fitting=fitting),
        steps=len(steps),
        unsettled=_unsettled(rules, turns) if is_listed(rules) else fitting,
        lines=sum(len(step.finding.chain) for step in steps),
    )


def _unsettled(rules: Rules, turns: Sequence[Turn]) -> int:
    steps = list(each_step(rules, turns, up_to=2))
    known = steps[-1].after if steps else Known.at_the_start(rules)
    codes = np.array([*product(*known.places)], dtype=np.uint8)
    counts = color_counts(codes, rules.colors).T
    return int(((counts >= known.least) & (counts <= known.most)).all(axis=1).sum())


def _with_several_codes(rules: Rules, rng: random.Random) -> list[Turn]:
    """Some rows of a game, each of which rules out a code."""
    secret, position = rules.random_code(rng), Position.after_all(rules, ())
    for _ in range(rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 5][: 2 * rules.pegs])):
        guess = rules.random_code(rng)
        after = position.after(Turn(guess, score(secret, guess)))
        position = after if 1 < after.count < position.count else position
    return list(position.turns)


def _candidates(size: Size) -> Iterator[Sequence[Turn]]:
    rules, order = rules_of(size), _ORDERS.get(size, _Order(0, 1))
    rng = random.Random(str(size))
    for level in LEVELS:
        # Every board must have a puzzle, however long the search takes.
        search = partial(search_puzzle, seconds=inf if level == LEVELS[0] else _SECONDS)
        for _ in range(order.of_each_level):
            if not (turns := search(rules, rng, level)):
                break
            yield turns
    for _ in range(order.with_several_codes):
        yield _with_several_codes(rules, rng)
    for _ in range(order.with_fewest_rows):
        yield fewest_rows(rules, rules.random_code(rng), rng)


def _build(size: Size) -> list[BankPuzzle]:
    distinct = {fingerprint(turns): turns for turns in _candidates(size) if turns}
    puzzles = filter(None, (measured(size, turns) for turns in distinct.values()))
    return sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.rows))


def every_size() -> list[Size]:
    pegs, colors = (range(LIMITS[name][0], LIMITS[name][1] + 1) for name in ("pegs", "colors"))
    return [size for size in product(pegs, colors, [True, False]) if size[2] or size[1] >= size[0]]


def _main() -> None:
    with ProcessPoolExecutor() as pool:
        built = [puzzle for puzzles in pool.map(_build, every_size()) for puzzle in puzzles]
    with PATH.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["pegs", "colors", "repeats", "rows", "ideas", *FIGURES])
        for puzzle in built:
            pegs, colors, repeats = puzzle.size
            board = pegs, colors, "yes" if repeats else "no"
            figures = (getattr(puzzle, name) for name in FIGURES)
            writer.writerow([*board, puzzle.rows, " ".join(puzzle.ideas), *figures])


if __name__ == "__main__":
    _main()
