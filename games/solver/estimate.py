"""Strong play on boards too large to search: look one guess ahead, and judge parts by size."""

from functools import lru_cache
from math import perm

import numpy as np
from numpy.typing import NDArray

from games.engine import Code, Rules

from .position import LISTED
from .replies import Codes, all_codes, as_code, part_sizes, ranks
from .symmetry import representatives

# Work is limited by counts and never by the clock, so that answers repeat.
_HEAT_PAIRS = 6_000_000  # Guesses × codes, to pick the finalists.
_FINAL_PAIRS = 1_500_000
_SEEDS = 2_000  # On a larger board: fitting codes to try, each also with two mutations.
_FITTING = 4_000  # In hard mode: the most fitting codes to try.

# The shape of _by_size, tuned on 5×8. The choice of guess is not sensitive to it.
_CURVE = 1.5
_SLOPE = 0.14


def is_listed(rules: Rules) -> bool:
    """Whether the board is small enough for every guess to get a look."""
    return board_size(rules) <= LISTED


def best_guess(rules: Rules, codes: Codes, count: int, history: tuple[Code, ...]) -> Code:
    """Choose a guess, given the codes left or a fair sample of them, and their true count."""
    if (sure := _tells_all_apart(rules, codes)) is not None:
        return sure
    rng = np.random.default_rng(count)
    return best_of(rules, contenders(rules, codes, history, rng), codes, count, rng)


def best_of(
    rules: Rules, guesses: Codes, codes: Codes, count: int, rng: np.random.Generator
) -> Code:
    """Choose among these guesses. A tie goes to the earlier one."""
    if len(guesses) * len(codes) > _HEAT_PAIRS + _FINAL_PAIRS:
        few = rng.permutation(codes)[: _HEAT_PAIRS // len(guesses)]
        order = expected_guesses(rules, guesses, few, count).argsort(kind="stable")
        guesses = guesses[order[: _FINAL_PAIRS // len(codes)]]
    return as_code(guesses[expected_guesses(rules, guesses, codes, count).argmin()])


def expected_guesses(
    rules: Rules, guesses: Codes, codes: Codes, count: int, slope: float = _SLOPE
) -> NDArray[np.float64]:
    """Estimate, for each guess, the guesses that the game takes from here if it is played next."""
    # In a sample, each code stands for several.
    sizes = np.linspace(0, count, len(codes) + 1, dtype=np.float64)
    # Whole numbers, so that equal splits tie exactly, whatever the order of the sum.
    totals = np.rint(sizes * _by_size(sizes, slope) * 1024).astype(np.int64)
    misses = part_sizes(rules, guesses, codes)[:, :-1]
    expected: NDArray[np.float64] = 1 + totals[misses].sum(axis=1) / (1024 * count)
    return expected


def slope_for(rules: Rules, par: float) -> float:
    """Return the slope at which the whole board's estimate is its measured par."""
    size = np.array([float(board_size(rules))])
    flat, unit = _by_size(size, 0)[0], _by_size(size, 1)[0]
    return float((par - flat) / (unit - flat)) if unit > flat else 0.0


def board_size(rules: Rules) -> int:
    return rules.colors**rules.pegs if rules.repeats else perm(rules.colors, rules.pegs)


def _by_size(sizes: NDArray[np.float64], slope: float) -> NDArray[np.float64]:
    """Guesses needed with this many codes left: exact for one or two, then near logarithmic."""
    sizes = np.maximum(sizes, 1)
    needed: NDArray[np.float64] = 2 - 1 / sizes + slope * np.log(np.maximum(sizes / 2, 1)) ** _CURVE
    return needed


def _tells_all_apart(rules: Rules, codes: Codes) -> Code | None:
    """A code that fits, and gets a different reply from every other, cannot be bettered."""
    if len(codes) > rules.pegs**2:
        return None
    perfect = codes[part_sizes(rules, codes, codes).max(axis=1) == 1]
    return as_code(perfect[0]) if len(perfect) else None


def contenders(
    rules: Rules, codes: Codes, history: tuple[Code, ...], rng: np.random.Generator
) -> Codes:
    """List the guesses that get a look."""
    if rules.hard:
        return codes if len(codes) <= _FITTING else rng.permutation(codes)[:_FITTING]
    if is_listed(rules):
        guesses = _listed(rules.pegs, rules.colors, rules.repeats)
        return guesses[representatives(rules, guesses, history)]
    seeds = np.resize(rng.permutation(codes), (_SEEDS, rules.pegs))
    once = _mutate(rules, seeds, rng)
    guesses = np.vstack([seeds, once, _mutate(rules, once, rng)])
    return guesses[np.unique(ranks(guesses, rules.colors), return_index=True)[1]]


def _mutate(rules: Rules, codes: Codes, rng: np.random.Generator) -> Codes:
    """Recolor one peg of each code. Half the time, or if repeats are banned, swap instead."""
    rows, places = np.arange(len(codes)), rng.integers(rules.pegs, size=len(codes))
    colors = rng.integers(rules.colors, size=len(codes), dtype=np.uint8)
    holders = codes == colors[:, None]
    swaps = holders.any(axis=1) & ((rows % 2 == 0) | (not rules.repeats))
    mutants = codes.copy()
    mutants[rows[swaps], holders.argmax(axis=1)[swaps]] = codes[rows, places][swaps]
    mutants[rows, places] = colors
    return mutants


@lru_cache(maxsize=8)
def _listed(pegs: int, colors: int, repeats: bool) -> Codes:
    return all_codes(pegs, colors, repeats=repeats)
