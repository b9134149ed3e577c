"""Two ways to answer the same three questions: by proof, or by estimate.

V is the expected number of further guesses under the best play, and Q is the same when a given
guess is played first. A guess *costs* Q − V. Both judges ignore the limit on rounds.
"""

from collections import Counter
from typing import Protocol

import numpy as np

from games.engine import Code, Rules, Turn

from . import estimate, tables
from .exact import Search, is_exact
from .last_codes import FEW, FewSearch, Numbers, is_large_preset
from .position import Position
from .replies import Codes, all_codes
from .symmetry import openings

# Estimates for equally good guesses differ by this much, from sampling alone.
_NOISE = 0.02


class Judge(Protocol):
    def best_guess(self, position: Position) -> Code: ...

    def value(self, position: Position) -> float:
        """V."""

    def cost(self, position: Position, guess: Code) -> float:
        """What the guess gives up against the best one, from 0."""


class UnhurriedJudge(Judge, Protocol):
    """Ignores the limit on rounds, and can compare guesses for a judge that does not."""

    def contenders(self, position: Position) -> Codes:
        """The guesses worth a look."""

    def best_of(self, position: Position, guesses: Codes) -> Code:
        """Of these contenders, one with the least Q; of those, one that could be the code."""

    def cost_over(self, position: Position, guess: Code, other: Code) -> float:
        """Q of the guess − Q of the other, kept from 0 to 1."""


def unhurried_judge(rules: Rules) -> UnhurriedJudge:
    if is_exact(rules):
        return _ExactJudge(rules)
    judge = _PresetJudge(rules) if is_large_preset(rules) else _EstimatingJudge(rules)
    return _StrategyJudge(rules, judge) if tables.has_strategy(rules) else judge


def is_proved(position: Position) -> bool:
    """Whether the best guess and every cost are exact here."""
    rules = position.rules
    return is_exact(rules) or (is_large_preset(rules) and position.count <= FEW)


class _ExactJudge:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._search = Search(rules)
        self._replays: dict[Position, tuple[int, list[Turn]]] = {}

    def best_guess(self, position: Position) -> Code:
        codes, turns = self._replay(position)
        if entry := tables.look_up(self._rules, turns, position.count):
            return entry.guess
        return self._search.best_guess(codes, tuple(guess for guess, _ in turns))

    def value(self, position: Position) -> float:
        return self._total(*self._replay(position)) / position.count

    def cost(self, position: Position, guess: Code) -> float:
        codes, turns = self._replay(position)
        return (self._total_after(codes, turns, guess) - self._total(codes, turns)) / position.count

    def contenders(self, position: Position) -> Codes:
        rules = self._rules
        return position.sample if rules.hard else all_codes(rules.pegs, rules.colors)

    def best_of(self, position: Position, guesses: Codes) -> Code:
        codes, turns = self._replay(position)
        entry = tables.look_up(self._rules, turns, position.count)
        if entry and (guesses == entry.guess).all(axis=1).any():
            return entry.guess
        return self._search.best_of(codes, tuple(guess for guess, _ in turns), guesses)

    def cost_over(self, position: Position, guess: Code, other: Code) -> float:
        codes, turns = self._replay(position)
        extra = self._total_after(codes, turns, guess) - self._total_after(codes, turns, other)
        return max(extra, 0) / position.count

    def _total_after(self, codes: int, turns: list[Turn], guess: Code) -> int:
        return codes.bit_count() + sum(
            self._total(part, turns if part == codes else [*turns, Turn(guess, marks)])
            for marks, part in self._search.split(codes, guess).items()
        )

    def _total(self, codes: int, turns: list[Turn]) -> int:
        if entry := tables.look_up(self._rules, turns, codes.bit_count()):
            return entry.total
        return self._search.total(codes, tuple(guess for guess, _ in turns))

    def _replay(self, position: Position) -> tuple[int, list[Turn]]:
        """Return the codes left, and the turns that ruled any out: players waste guesses."""
        if position not in self._replays:
            codes, telling = self._search.everything, []
            for turn in position.turns:
                parts = self._search.split(codes, turn.guess)
                # The split leaves out the code that won, so that remains if no part matches.
                left = parts.get(turn.feedback) or codes - sum(parts.values())
                if left != codes:
                    telling.append(turn)
                codes = left
            self._replays[position] = codes, telling
        return self._replays[position]


class _EstimatingJudge:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._opening, self._par = tables.opening_and_par(rules)
        self._slope = estimate.slope_for(rules, self._par)
        # In one game, positions with the same count are the same position.
        self._best: dict[int, Code] = {}

    def best_guess(self, position: Position) -> Code:
        if not position.turns:
            return self._opening
        if position.count not in self._best:
            history = tuple(guess for guess, _ in position.turns)
            self._best[position.count] = estimate.best_guess(
                self._rules, position.sample, position.count, history
            )
        return self._best[position.count]

    def value(self, position: Position) -> float:
        if not position.turns:
            return self._par
        return self._expected(position, self.best_guess(position))

    def cost(self, position: Position, guess: Code) -> float:
        return self.cost_over(position, guess, self.best_guess(position))

    def contenders(self, position: Position) -> Codes:
        if not position.turns:
            return np.array(openings(self._rules), dtype=np.uint8)
        history = tuple(guess for guess, _ in position.turns)
        rng = np.random.default_rng(position.count)
        return estimate.contenders(self._rules, position.sample, history, rng)

    def best_of(self, position: Position, guesses: Codes) -> Code:
        guesses = guesses[(~position.fits(guesses)).argsort(kind="stable")]
        rng = np.random.default_rng(position.count)
        return estimate.best_of(self._rules, guesses, position.sample, position.count, rng)

    def cost_over(self, position: Position, guess: Code, other: Code) -> float:
        if not position.turns and _shape(guess) == _shape(other):
            return 0.0  # The same guess under other labels.
        extra = self._expected(position, guess) - self._expected(position, other)
        # A guess may beat the one that we found; and even a useless one costs only itself.
        return min(extra, 1.0) if extra > _NOISE else 0.0

    def _expected(self, position: Position, guess: Code) -> float:
        guesses = np.array([guess], dtype=np.uint8)
        return float(
            estimate.expected_guesses(
                self._rules, guesses, position.sample, position.count, self._slope
            )[0]
        )


class _PresetJudge(_EstimatingJudge):
    """Proves its answers once few codes are left."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._search = FewSearch(rules)

    def best_guess(self, position: Position) -> Code:
        if codes := self._few(position):
            return self._search.code(self._search.best(codes).guess)
        return super().best_guess(position)

    def value(self, position: Position) -> float:
        if codes := self._few(position):
            return self._search.best(codes).total / position.count
        return super().value(position)

    def best_of(self, position: Position, guesses: Codes) -> Code:
        if codes := self._few(position):
            return self._search.code(self._search.best_of(codes, self._search.numbers(guesses)))
        return super().best_of(position, guesses)

    def cost_over(self, position: Position, guess: Code, other: Code) -> float:
        if codes := self._few(position):
            numbers = map(self._search.number, (guess, other))
            own, others = (self._search.total_after(codes, number) for number in numbers)
            return max(own - others, 0) / position.count
        return super().cost_over(position, guess, other)

    def _few(self, position: Position) -> Numbers:
        """The codes that fit, or none if they are too many to search."""
        return self._search.numbers(position.sample) if position.count <= FEW else ()


class _StrategyJudge:
    """Follows the stored strategy where it reaches, and leaves the rest to another judge."""

    def __init__(self, rules: Rules, other: UnhurriedJudge) -> None:
        self._rules, self._other = rules, other
        self.contenders, self.best_of = other.contenders, other.best_of
        self.cost_over = other.cost_over

    def best_guess(self, position: Position) -> Code:
        entry = tables.look_up_strategy(self._rules, position.turns)
        return entry.guess if entry else self._other.best_guess(position)

    def value(self, position: Position) -> float:
        entry = tables.look_up_strategy(self._rules, position.turns)
        return entry.total / position.count if entry else self._other.value(position)

    def cost(self, position: Position, guess: Code) -> float:
        return self.cost_over(position, guess, self.best_guess(position))


def _shape(guess: Code) -> list[int]:
    return sorted(Counter(guess).values())
