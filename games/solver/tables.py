"""What is worked out ahead of time. `python -m games.solver.build` writes it.

For a board that is searched exactly, a *book* gives the total and a best guess for the positions
that take longest to search. For any other board, there is an opening and the measured par.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

from games.engine import Code, Rules, Turn, from_keys, to_keys

from .symmetry import Relabeling

PATH = Path(__file__).with_name("tables.json")

# After 0, 1, 2 ... turns, a position is in the book if it has more codes than this.
_BOOK_SIZES = (2, 2, 100, 150)


class Entry(NamedTuple):
    total: int
    guess: Code


def board_key(rules: Rules) -> str:
    return f"{rules.pegs}x{rules.colors}{' no repeats' * (not rules.repeats)}{' hard' * rules.hard}"


def is_in_book(turns: Sequence[Turn], count: int) -> bool:
    """The turns are those that ruled something out, and the count is of the codes they left."""
    return len(turns) < len(_BOOK_SIZES) and count > _BOOK_SIZES[len(turns)]


def may_lead_into_book(turns: Sequence[Turn], count: int) -> bool:
    """Whether a position one turn later can be in the book."""
    return len(turns) + 1 < len(_BOOK_SIZES) and count > _BOOK_SIZES[len(turns) + 1]


def book_key(rules: Rules, turns: Sequence[Turn]) -> tuple[str, Relabeling]:
    """Write the turns under the relabeling that puts them first in dictionary order."""

    def written(places: Sequence[int]) -> tuple[str, Relabeling]:
        met = [guess[place] for guess, _ in turns for place in places]
        order = list(dict.fromkeys([*met, *range(rules.colors)]))
        names = Relabeling(places, [order.index(color) for color in range(rules.colors)])
        return " ".join(f"{to_keys(names.apply(g))}:{b}{w}" for g, (b, w) in turns), names

    return min(map(written, permutations(range(rules.pegs))))


def look_up(rules: Rules, turns: Sequence[Turn], count: int) -> Entry | None:
    """Return the book's entry for the position, if it has one."""
    if not is_in_book(turns, count):
        return None
    key, names = book_key(rules, turns)
    # Hard mode's books lack what only an illegal guess leads to.
    entry = _tables()["books"][board_key(rules)].get(key)
    return entry and Entry(entry[0], names.undo(from_keys(entry[1])))


def opening_and_par(rules: Rules) -> tuple[Code, float]:
    opening, par = _tables()["pars"][board_key(rules)]
    return from_keys(opening), par


@cache
def _tables() -> Any:
    return json.loads(PATH.read_text())
