"""Guesses that differ only by a relabeling that the history cannot see are equally good."""

import random
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple, Self

import numpy as np

from games.engine import Code, Rules, Turn

from .replies import Codes, Integers, as_code


class Relabeling(NamedTuple):
    """Another name for each place and each color. It changes no marks."""

    places: Sequence[int]
    colors: Sequence[int]

    @classmethod
    def drawn(cls, rules: Rules, rng: random.Random) -> Self:
        return cls(*(rng.sample(range(size), size) for size in (rules.pegs, rules.colors)))

    def apply(self, code: Code) -> Code:
        return tuple(self.colors[code[place]] for place in self.places)

    def undo(self, code: Code) -> Code:
        return tuple(self.colors.index(code[self.places.index(at)]) for at in range(len(code)))

    def of_turns(self, turns: Iterable[Turn]) -> tuple[Turn, ...]:
        return tuple(Turn(self.apply(guess), marks) for guess, marks in turns)


def representatives(rules: Rules, guesses: Codes, history: Sequence[Code]) -> Integers:
    """Return the rows of the guesses that no symmetry moves earlier in dictionary order.

    The first guess of each family always stays. Testing single swaps lets a few others through,
    but listing every symmetry would take factorial time.
    """
    return _unmoved(rules, guesses, _symmetries(rules, history))


def set_representatives(rules: Rules, guesses: Codes, codes: Codes) -> Integers:
    """Like `representatives`, by the swaps of two places or two colors that keep a small set."""
    places, colors = list(range(rules.pegs)), list(range(rules.colors))
    swaps = [(_swapped(rules.pegs, *pair), colors) for pair in combinations(places, 2)]
    swaps += [(places, _swapped(rules.colors, *pair)) for pair in combinations(colors, 2)]
    members = set(map(as_code, codes))
    keeping = (swap for swap in swaps if members.issuperset(map(Relabeling(*swap).apply, members)))
    return _unmoved(rules, guesses, keeping)


def _unmoved(
    rules: Rules, guesses: Codes, symmetries: Iterable[tuple[list[int], list[int]]]
) -> Integers:
    weights = rules.colors ** np.arange(rules.pegs)[::-1]
    rows = np.arange(len(guesses))
    for places, colors in symmetries:
        # What each peg adds to the code's rank when it is moved and recolored.
        gain = np.outer(weights[places], colors) - np.outer(weights, range(rules.colors))
        pegs = guesses[rows].T
        rows = rows[sum(gain[place].take(pegs[place]) for place in range(rules.pegs)) >= 0]
    return rows


def pattern(guess: Code, history: Sequence[Code]) -> Hashable:
    """Guesses with one pattern differ only in unplayed colors, and in places played alike."""
    played = {peg for past in history for peg in past}
    places: dict[int, list[Code]] = {}
    for place, color in enumerate(guess):
        places.setdefault(color, []).append(tuple(past[place] for past in history))
    return tuple(sorted((c if c in played else -1, *sorted(at)) for c, at in places.items()))


def openings(rules: Rules) -> list[Code]:
    """One first guess of each shape: 1111, 1112, 1122, 1123, 1234."""

    def shapes(pegs: int, color: int, longest: int) -> Iterator[Code]:
        if not pegs:
            yield ()
        elif color < rules.colors:
            for run in range(min(pegs, longest), 0, -1):
                yield from ((color,) * run + rest for rest in shapes(pegs - run, color + 1, run))

    return list(shapes(rules.pegs, 0, rules.pegs if rules.repeats else 1))


def _symmetries(rules: Rules, history: Sequence[Code]) -> Iterator[tuple[list[int], list[int]]]:
    """Yield new places and new colors that, applied together, leave every past guess as it was."""
    played = {peg for guess in history for peg in guess}
    unplayed = [color for color in range(rules.colors) if color not in played]
    for a, b in pairwise(unplayed):
        yield list(range(rules.pegs)), _swapped(rules.colors, a, b)
    for i, j in combinations(range(rules.pegs), 2):
        places = _swapped(rules.pegs, i, j)
        recolor = {(guess[k], guess[places[k]]) for guess in history for k in range(rules.pegs)}
        if len(recolor) == len(played):  # Each color has just one image.
            images = dict(recolor)
            yield places, [images.get(color, color) for color in range(rules.colors)]


def _swapped(length: int, a: int, b: int) -> list[int]:
    return [b if item == a else a if item == b else item for item in range(length)]
