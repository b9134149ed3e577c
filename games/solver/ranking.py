"""Guesses side by side, with the figures that a player can compare."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from games.engine import Code, Rules, Turn, disagreements

from .endgame import judge_for
from .estimate import expected_guesses
from .judges import unhurried_judge
from .position import Position, consistent_position
from .replies import Codes, as_code, part_sizes
from .reviews import cost_of

_MOST_RANKED = 5
_PAIRS = 3_000_000  # Guesses × codes, to find the promising ones.


class RankedGuess(NamedTuple):
    guess: Code
    cost: float
    average: float
    """The guesses to win, this one included, by the best play with no limit on rounds."""
    replies: int
    fits: bool


def rank_guesses(rules: Rules, turns: Iterable[Turn]) -> list[RankedGuess]:
    """The best guess, and up to four promising ones that really differ, by their cost.

    One of them fits. Raises Contradiction.
    """
    position = consistent_position(rules, turns)
    best = judge_for(rules).best_guess(position)
    guesses = list(islice(_unlike(position, [best, *_promising(position)]), _MOST_RANKED))
    if all(disagreements(guess, position.turns) for guess in guesses):
        guesses[_MOST_RANKED - 1 :] = [next(_in_order(position, position.sample))]
    compared = compare_guesses(rules, position.turns, guesses)
    useful = (each for each in compared if each.fits or each.cost < 1)  # The others waste a row.
    return sorted(useful, key=lambda each: each.cost)


def compare_guesses(
    rules: Rules, turns: Iterable[Turn], guesses: Iterable[Code]
) -> list[RankedGuess]:
    """Raises Contradiction."""
    position, unhurried = consistent_position(rules, turns), unhurried_judge(rules)
    judge, value, compared = judge_for(rules, unhurried), unhurried.value(position), []
    for guess in guesses:
        [replies] = position.count_replies(np.array([guess], dtype=np.uint8)).tolist()
        average = value + cost_of(unhurried, position, guess)
        fits = not disagreements(guess, position.turns)
        compared.append(RankedGuess(guess, cost_of(judge, position, guess), average, replies, fits))
    return compared


def _promising(position: Position) -> Iterable[Code]:
    """With one code left, no other guess is worth a look."""
    guesses = unhurried_judge(position.rules).contenders(position)
    return _in_order(position, guesses) if position.count > 1 else ()


def _in_order(position: Position, guesses: Codes) -> Iterator[Code]:
    """By a quick estimate, the best first."""
    rng = np.random.default_rng(position.count)
    codes = rng.permutation(position.sample)[: _PAIRS // len(guesses)]
    expected = expected_guesses(position.rules, guesses, codes, position.count)
    return map(as_code, guesses[expected.argsort(kind="stable")])


def _unlike(position: Position, guesses: list[Code]) -> Iterator[Code]:
    """Leave out a guess that is like an earlier one."""
    seen = set[Hashable]()
    for guess, kind in zip(guesses, _kinds(position, guesses), strict=True):
        if kind not in seen:
            seen.add(kind)
            yield guess


def _kinds(position: Position, guesses: list[Code]) -> Iterator[Hashable]:
    """Something that no change of colors or places alters, if it leaves the position as it is."""
    array = np.array(guesses, dtype=np.uint8)
    if len(position.sample) * len(guesses) <= _PAIRS and len(position.sample) == position.count:
        shapes = np.sort(part_sizes(position.rules, array, position.sample)).tolist()
    else:
        possible = frozenset[int]().union(*position.possible_colors)
        shapes = [sorted(Counter(filter(possible.__contains__, g)).values()) for g in guesses]
    return zip(position.fits(array).tolist(), map(tuple, shapes), strict=True)
