"""A puzzle for any board, drawn from the bank or else searched for."""

import random
from collections.abc import Iterable
from time import thread_time

from games.engine import InvalidRules, Rules, Turn
from games.solver.bank import fingerprint

from .bank import BankPuzzle, bank, size_of
from .ideas import Idea
from .puzzle_search import LEVELS, search_puzzle
from .symmetry import Relabeling

# With fewer stored puzzles of a level than this, a fresh one is worth a search.
_PLENTY = 12
_SECONDS_TO_SEARCH = 0.7
# Of the puzzles that use an idea, so many of the plainest are drawn from.
_PLAINEST = 36
# With fewer, a class would soon meet the same puzzle again.
_FEWEST_ON_AN_IDEA = 6


def make_puzzle(rules: Rules, rng: random.Random, level: int | None = None) -> tuple[Turn, ...]:
    """Return turns from which one code can be reasoned out, with this level as the hardest step.

    No turn is that code, and each is needed. Raises InvalidRules if the board lacks the level.
    """
    return make_puzzles(rules, rng, 1, level=level)[0]


def make_puzzles(
    rules: Rules,
    rng: random.Random,
    count: int,
    *,
    level: int | None = None,
    idea: Idea | None = None,
) -> list[tuple[Turn, ...]]:
    """Like `make_puzzle`. They all differ, so on a board with few stored ones there may be fewer.

    An idea takes the place of the level. Several codes fit a puzzle on `Idea.FITS`.
    """
    if level not in (None, *LEVELS):
        raise InvalidRules.of("out_of_range", setting="level", low=LEVELS[0], high=LEVELS[-1])
    stored = _on_idea(rules, idea) if idea else _of_level(rules, level)
    if not stored:
        raise InvalidRules.of("no_such_puzzle", levels=levels_of(rules))
    drawn = [puzzle.turns for puzzle in rng.sample(stored, min(count, len(stored)))]
    if len(stored) < _PLENTY and not idea:
        drawn = _searched(rules, rng, count, rng.choice(stored).level) + drawn
    distinct = [*{fingerprint(turns): turns for turns in drawn}.values()]
    return [disguise(rules, turns, rng) for turns in distinct[:count]]


def levels_of(rules: Rules) -> list[int]:
    return sorted({puzzle.level for puzzle in _of_level(rules, None)})


def ideas_of(rules: Rules) -> list[Idea]:
    return [idea for idea in Idea if _on_idea(rules, idea)]


def _of_level(rules: Rules, level: int | None) -> list[BankPuzzle]:
    wanted = [level] if level else LEVELS
    return [puzzle for puzzle in bank()[size_of(rules)] if puzzle.level in wanted]


def _on_idea(rules: Rules, idea: Idea) -> list[BankPuzzle]:
    levels = [0] if idea is Idea.FITS else LEVELS
    using = [p for p in bank()[size_of(rules)] if p.level in levels and idea in p.ideas]
    using.sort(key=lambda puzzle: ([*Idea].index(puzzle.ideas[-1]), puzzle.difficulty))
    if len(using) < _FEWEST_ON_AN_IDEA:
        return []
    return using if idea is Idea.FITS else using[:_PLAINEST]


def _searched(rules: Rules, rng: random.Random, count: int, level: int) -> list[tuple[Turn, ...]]:
    deadline = thread_time() + _SECONDS_TO_SEARCH
    found: list[tuple[Turn, ...]] = []
    while len(found) < count:
        if not (turns := search_puzzle(rules, rng, level, seconds=deadline - thread_time())):
            break
        found.append(turns)
    return found


def disguise(rules: Rules, turns: Iterable[Turn], rng: random.Random) -> tuple[Turn, ...]:
    """Return the same position under other colors and places, so that memory does not help."""
    turns = disguised = tuple(turns)
    while turns and disguised == turns:
        disguised = Relabeling.drawn(rules, rng).of_turns(turns)
    return disguised
