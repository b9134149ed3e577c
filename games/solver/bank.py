"""The stored puzzles, and how hard each is taken to be. `build_bank` writes their file."""

import csv
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import cache
from math import log2
from pathlib import Path
from typing import NamedTuple

from games.engine import PRESETS, Feedback, Rules, Turn, from_keys
from games.solver.estimate import board_size

from .ideas import Idea

FIGURES = "fitting", "level", "steps", "unsettled", "lines"
PATH = Path(__file__).with_name("bank.csv")

Size = tuple[int, int, bool]
"""A board's pegs, its colors, and whether they may repeat. Nothing else matters to a puzzle."""


def size_of(rules: Rules) -> Size:
    return rules.pegs, rules.colors, rules.repeats


@cache
def rules_of(size: Size) -> Rules:
    pegs, colors, repeats = size
    presets = (rules for rules in PRESETS.values() if size_of(rules) == size)
    return next(presets, Rules(pegs, colors, repeats=repeats))


class BankPuzzle(NamedTuple):
    size: Size
    rows: str
    """Each as its guess, its blacks and its whites, as in `1122-1-0.1233-0-1`."""
    fitting: int
    """How many codes fit."""
    level: int
    """That of its hardest step if one code fits, 4 for long chains, and 0 if several codes fit."""
    ideas: tuple[Idea, ...]
    """Those that its steps use, the hardest last."""
    steps: int
    unsettled: int
    """How many codes are still in question when the steps that need no supposition are used up."""
    lines: int
    """In all its suppositions together."""

    @property
    def rules(self) -> Rules:
        return rules_of(self.size)

    @property
    def turns(self) -> tuple[Turn, ...]:
        rows = (row.split("-") for row in self.rows.split("."))
        return tuple(Turn(from_keys(keys), Feedback(int(b), int(w))) for keys, b, w in rows)

    @property
    def key(self) -> str:
        """It stays the same when the bank is built again."""
        return "{}x{}{}.".format(*self.size[:2], "" if self.size[2] else "-norepeats") + self.rows

    @property
    def difficulty(self) -> int:
        """On the scale of ratings. The weights are a model: no player's results went into them."""
        codes = board_size(self.rules)
        return round(
            60
            + 35 * log2(codes)
            + 45 * log2(codes / self.fitting)
            + 70 * log2(self.unsettled / self.fitting)
            + 40 * self.rows.count(".")
            + 12 * self.steps
            + 60 * (Idea.COMPARE in self.ideas)
            + 25 * self.lines
        )


@cache
def bank() -> dict[Size, list[BankPuzzle]]:
    by_size = defaultdict[Size, list[BankPuzzle]](list)
    with PATH.open(newline="") as file:
        for line in csv.DictReader(file):
            size = int(line["pegs"]), int(line["colors"]), line["repeats"] == "yes"
            figures = {name: int(line[name]) for name in FIGURES}
            ideas = tuple(map(Idea, line["ideas"].split()))
            by_size[size].append(BankPuzzle(size, line["rows"], ideas=ideas, **figures))
    return dict(by_size)


def fingerprint(turns: Sequence[Turn]) -> Hashable:
    """It is the same under any other colors, places or order of rows."""
    colors = {
        color: tuple(sorted((marks, guess.count(color)) for guess, marks in turns))
        for color in {peg for guess, _ in turns for peg in guess}
    }
    places = [
        tuple(sorted((marks, colors[guess[place]]) for guess, marks in turns))
        for place in range(len(turns[0].guess))
    ]
    return frozenset(Counter(places).items())
