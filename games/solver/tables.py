"""What is worked out ahead of time. `python -m games.solver.build` writes it.

For a board that is searched exactly, a *book* gives the total and a best guess for the positions
that take longest to search. For Super and for the other small boards, a *strategy* gives the same
for each position that its own play reaches. Any other board has an opening and the measured par.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

from games.engine import Code, Rules, Turn, from_keys, to_keys

from .estimate import board_size
from .exact import is_exact
from .last_codes import is_large_preset
from .symmetry import Relabeling

PATH = Path(__file__).with_name("tables.json")

# Finding a position's key takes too long with more pegs, since it tries every order of the places.
_MOST_PLANNED_PEGS = 6
_MOST_PLANNED_CODES = 5040

# After 0, 1, 2 ... turns, a position is in the book if it has more codes than this.
_BOOK_SIZES = (2, 2, 100, 150)
# Most reviews are of Classic, and each asks about a dozen positions two turns deep.
_CLASSIC_BOOK_SIZES = (2, 2, 6, 150)


class Entry(NamedTuple):
    total: int
    guess: Code


def board_key(rules: Rules) -> str:
    repeats = "" if rules.repeats else " no repeats"
    hard = " hard" if rules.hard else ""
    return f"{rules.pegs}x{rules.colors}{repeats}{hard}"


def has_strategy(rules: Rules) -> bool:
    is_small = rules.pegs <= _MOST_PLANNED_PEGS and board_size(rules) <= _MOST_PLANNED_CODES
    return (is_small or is_large_preset(rules)) and not (rules.hard or is_exact(rules))


def is_in_book(rules: Rules, turns: int, count: int) -> bool:
    """The turns are those that ruled something out, and the count is of the codes they left."""
    sizes = _CLASSIC_BOOK_SIZES if (rules.pegs, rules.colors) == (4, 6) else _BOOK_SIZES
    return turns < len(sizes) and count > sizes[turns]


def position_key(rules: Rules, turns: Sequence[Turn]) -> tuple[str, Relabeling]:
    """Write the turns under the relabeling that puts them first in dictionary order."""
    guesses, names = _relabeled(rules.pegs, rules.colors, tuple(guess for guess, _ in turns))
    rows = (
        f"{keys}:{black}{white}" for keys, (_, (black, white)) in zip(guesses, turns, strict=True)
    )
    return " ".join(rows), names[0]


def look_up(rules: Rules, turns: Sequence[Turn], count: int) -> Entry | None:
    """Return the book's entry for the position, if it has one."""
    # Hard mode's books lack what only an illegal guess leads to.
    return _entry("books", rules, turns) if is_in_book(rules, len(turns), count) else None


def look_up_strategy(rules: Rules, turns: Sequence[Turn]) -> Entry | None:
    """Return the strategy's entry, if the turns are its own play under any labels."""
    if not has_strategy(rules):
        return None
    # A repeated guess changes nothing.
    return _entry("strategies", rules, list(dict.fromkeys(turns)))


def opening_and_par(rules: Rules) -> tuple[Code, float]:
    if entry := look_up_strategy(rules, ()):
        return entry.guess, entry.total / board_size(rules)
    opening, par = _tables()["pars"][board_key(rules)]
    return from_keys(opening), par


def _entry(part: str, rules: Rules, turns: Sequence[Turn]) -> Entry | None:
    key, names = position_key(rules, turns)
    entry = _tables()[part][board_key(rules)].get(key)
    return entry and Entry(entry[0], names.undo(from_keys(entry[1])))


@lru_cache(maxsize=256)
def _relabeled(
    pegs: int, colors: int, guesses: tuple[Code, ...]
) -> tuple[tuple[str, ...], tuple[Relabeling, ...]]:
    """Return the guesses as they are written first, and the relabelings that write them so.

    Colors are named in the order met, so only an order of places that was best for the earlier
    guesses can be best for all.
    """
    if not guesses:
        return (), tuple(Relabeling(places, range(colors)) for places in permutations(range(pegs)))
    earlier, tied = _relabeled(pegs, colors, guesses[:-1])
    by_keys = defaultdict(list)
    for places, _ in tied:
        met = [guess[place] for guess in guesses for place in places]
        order = list(dict.fromkeys([*met, *range(colors)]))
        names = Relabeling(places, [order.index(color) for color in range(colors)])
        by_keys[names.apply(guesses[-1])].append(names)
    first = min(by_keys)
    return (*earlier, to_keys(first)), tuple(by_keys[first])


@cache
def _tables() -> Any:
    return json.loads(PATH.read_text())
