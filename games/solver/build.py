"""Writes tables.json: `python -m games.solver.build [PATTERN]`.

All boards take over an hour of CPU. A regular expression, such as `hard`, limits the work to the
boards whose keys it matches.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np

from games.engine import LIMITS, Code, Rules, Turn, disagreements, from_keys, score, to_keys

from . import estimate, tables
from .exact import Search, is_exact
from .judges import is_proved
from .last_codes import FewSearch
from .planner import Plan, Planner
from .position import LISTED, Position
from .replies import all_codes, as_code
from .symmetry import openings, representatives

_GAMES = 400  # Par is measured on every code, or on this many if they are too many to list.
_OPENINGS_TRIED = 3
_WIDTHS = 19, 24, 16
_SPECIAL_PLANS = {
    "4x10 no repeats": Plan([from_keys("1234")], (19, 64, 32), most_guesses=7),
    # In a narrower search, 11223 beat 11234 and 12345.
    "5x8": Plan([from_keys("11223")], (6, 12, 8), most_guesses=7),
    # Its marks tell so little that the usual widths take too long.
    "6x7 no repeats": Plan([from_keys("123456")], (6, 6, 4)),
}

_Entries = dict[str, tuple[int, str]]


def boards() -> list[Rules]:
    sizes = product(*(range(low, high + 1) for low, high in (LIMITS["pegs"], LIMITS["colors"])))
    return [
        Rules(pegs, colors, repeats=repeats, hard=hard)
        for pegs, colors in sizes
        for repeats, hard in product((True, False), (False, True))
        if repeats or colors >= pegs
    ]


def book_positions(rules: Rules) -> dict[str, tuple[int, list[Turn]]]:
    """Find the codes and turns of every position that belongs in the book, under one labeling."""
    search, guesses = Search(rules), all_codes(rules.pegs, rules.colors)
    positions: dict[str, tuple[int, list[Turn]]] = {}

    def visit(codes: int, turns: list[Turn]) -> None:
        if not tables.is_in_book(rules, len(turns), codes.bit_count()):
            return
        key, _ = tables.position_key(rules, turns)
        if key in positions:
            return
        positions[key] = codes, turns
        if not tables.is_in_book(rules, len(turns) + 1, codes.bit_count()):
            return
        history = tuple(guess for guess, _ in turns)
        for guess in map(as_code, guesses[representatives(rules, guesses, history)]):
            if rules.hard and disagreements(guess, turns):
                continue
            for marks, part in search.split(codes, guess).items():
                if part != codes:
                    visit(part, [*turns, Turn(guess, marks)])

    visit(search.everything, [])
    return positions


def search_entries(rules: Rules, positions: Iterable[tuple[int, list[Turn]]]) -> _Entries:
    search, found = Search(rules), []
    for codes, turns in positions:
        history = tuple(guess for guess, _ in turns)
        found.append((turns, search.total(codes, history), search.best_guess(codes, history)))
    return _entries(rules, found)


def book(rules: Rules) -> _Entries:
    return search_entries(rules, book_positions(rules).values())


def strategy(rules: Rules) -> _Entries:
    plan = _SPECIAL_PLANS.get(tables.board_key(rules)) or Plan(_best_openings(rules), _WIDTHS)
    return _entries(rules, Planner(rules, plan).positions())


def _best_openings(rules: Rules) -> list[Code]:
    """By the estimate, the best first."""
    start, shapes = Position.after_all(rules, ()), np.array(openings(rules), dtype=np.uint8)
    ranked = shapes[estimate.expected_guesses(rules, shapes, start.sample, start.count).argsort()]
    return [*map(as_code, ranked[:_OPENINGS_TRIED])]


def _entries(rules: Rules, found: Iterable[tuple[Sequence[Turn], int, Code]]) -> _Entries:
    entries = {}
    for turns, total, guess in found:
        key, names = tables.position_key(rules, turns)
        entries[key] = total, to_keys(names.apply(guess))
    return dict(sorted(entries.items()))


def opening_and_par(rules: Rules) -> tuple[str, float]:
    """Play the most promising openings out, and keep the one that does best."""
    start, ranked = Position.after_all(rules, ()), _best_openings(rules)
    if start.count <= LISTED:
        numbers, tried = np.arange(start.count), ranked
    else:  # So few games cannot tell good openings apart.
        numbers, tried = np.random.default_rng(0).choice(start.count, _GAMES), ranked[:1]
    secrets = [start.code(number) for number in numbers.tolist()]
    total, opening = min((_total(start, guess, secrets), guess) for guess in tried)
    return to_keys(opening), round(total / len(secrets), 4)


def _total(position: Position, guess: Code, secrets: list[Code]) -> int:
    parts = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            parts[score(secret, guess)].append(secret)
    total = len(secrets)
    for marks, part in parts.items():
        after = position.after(Turn(guess, marks))
        total += _total(after, _next_guess(after), part)
    return total


def _next_guess(position: Position) -> Code:
    """The judges cannot be asked, as they need the par that is being measured."""
    if is_proved(position):
        search = FewSearch(position.rules)
        return search.code(search.best(search.numbers(position.sample)).guess)
    history = tuple(guess for guess, _ in position.turns)
    return estimate.best_guess(position.rules, position.sample, position.count, history)


def _main(pattern: str = "") -> None:
    chosen = [rules for rules in boards() if re.search(pattern, tables.board_key(rules))]
    jobs: dict[str, tuple[Callable[[Rules], object], list[Rules]]] = {
        "books": (book, [r for r in chosen if is_exact(r)]),
        "pars": (
            opening_and_par,
            [r for r in chosen if not (is_exact(r) or tables.has_strategy(r))],
        ),
        "strategies": (strategy, [r for r in chosen if tables.has_strategy(r)]),
    }
    with ProcessPoolExecutor() as pool:
        started = {
            part: {tables.board_key(rules): pool.submit(job, rules) for rules in wanted}
            for part, (job, wanted) in jobs.items()
        }
    built = {part: {key: job.result() for key, job in started[part].items()} for part in started}
    kept = json.loads(tables.PATH.read_text())
    rebuilt = {key for part in built.values() for key in part}
    content = {
        part: dict(
            sorted(({k: v for k, v in kept[part].items() if k not in rebuilt} | new).items())
        )
        for part, new in built.items()
    }
    # An entry on each line, so that a change shows in a diff.
    text = re.sub(r"\[\s+(\S+)\s+(\S+)\s+\]", r"[\1 \2]", json.dumps(content, indent=1))
    tables.PATH.write_text(f"{text}\n")


if __name__ == "__main__":
    _main(*sys.argv[1:])
