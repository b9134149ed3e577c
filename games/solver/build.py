"""Writes tables.json: `python -m games.solver.build [PATTERN]`.

All boards take about an hour of CPU. A regular expression, such as `hard`, limits the work to the
boards whose keys it matches.
"""

import json
import re
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np

from games.engine import LIMITS, Code, Rules, Turn, disagreements, score, to_keys

from . import estimate, tables
from .exact import Search, is_exact
from .position import LISTED, Position
from .replies import all_codes, as_code
from .symmetry import openings, representatives

_GAMES = 400  # Par is measured on every code, or on this many if they are too many to list.
_OPENINGS_TRIED = 3


def boards() -> list[Rules]:
    sizes = product(*(range(low, high + 1) for low, high in (LIMITS["pegs"], LIMITS["colors"])))
    return [
        Rules(pegs, colors, repeats=repeats, hard=hard)
        for pegs, colors in sizes
        for repeats, hard in product((True, False), (False, True))
        if repeats or colors >= pegs
    ]


def book(rules: Rules) -> dict[str, tuple[int, str]]:
    """Search every position that belongs in the book, under one labeling each."""
    search, guesses = Search(rules), all_codes(rules.pegs, rules.colors)
    entries: dict[str, tuple[int, str]] = {}

    def visit(codes: int, turns: list[Turn]) -> None:
        if not tables.is_in_book(turns, codes.bit_count()):
            return
        key, names = tables.book_key(rules, turns)
        if key in entries:
            return
        history = tuple(guess for guess, _ in turns)
        best = names.apply(search.best_guess(codes, history))
        entries[key] = search.total(codes, history), to_keys(best)
        if not tables.may_lead_into_book(turns, codes.bit_count()):
            return
        for guess in map(as_code, guesses[representatives(rules, guesses, history)]):
            if rules.hard and disagreements(guess, turns):
                continue
            for marks, part in search.split(codes, guess).items():
                if part != codes:
                    visit(part, [*turns, Turn(guess, marks)])

    visit(search.everything, [])
    return dict(sorted(entries.items()))


def opening_and_par(rules: Rules) -> tuple[str, float]:
    """Play the most promising openings out, and keep the one that does best."""
    start = Position.after_all(rules, ())
    shapes = np.array(openings(rules), dtype=np.uint8)
    ranked = shapes[estimate.expected_guesses(rules, shapes, start.sample, start.count).argsort()]
    if start.count <= LISTED:
        numbers, tried = np.arange(start.count), ranked[:_OPENINGS_TRIED]
    else:  # So few games cannot tell good openings apart.
        numbers, tried = np.random.default_rng(0).choice(start.count, _GAMES), ranked[:1]
    secrets = [start.code(number) for number in numbers.tolist()]
    total, opening = min((_total(start, as_code(row), secrets), as_code(row)) for row in tried)
    return to_keys(opening), round(total / len(secrets), 4)


def _total(position: Position, guess: Code, secrets: list[Code]) -> int:
    parts = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            parts[score(secret, guess)].append(secret)
    total = len(secrets)
    for marks, part in parts.items():
        after = position.after(Turn(guess, marks))
        history = tuple(guess for guess, _ in after.turns)
        best = estimate.best_guess(after.rules, after.sample, after.count, history)
        total += _total(after, best, part)
    return total


def _main(pattern: str = "") -> None:
    chosen = [rules for rules in boards() if re.search(pattern, tables.board_key(rules))]
    exact = [rules for rules in chosen if is_exact(rules)]
    others = [rules for rules in chosen if not is_exact(rules)]
    with ProcessPoolExecutor() as pool:
        books, pars = pool.map(book, exact), pool.map(opening_and_par, others)
        built = {
            "books": dict(zip(map(tables.board_key, exact), books, strict=True)),
            "pars": dict(zip(map(tables.board_key, others), pars, strict=True)),
        }
    kept = json.loads(tables.PATH.read_text())
    content = {part: dict(sorted((kept[part] | built[part]).items())) for part in built}
    # An entry on each line, so that a change shows in a diff.
    text = re.sub(r"\[\s+(\S+)\s+(\S+)\s+\]", r"[\1 \2]", json.dumps(content, indent=1))
    tables.PATH.write_text(f"{text}\n")


if __name__ == "__main__":
    _main(*sys.argv[1:])
