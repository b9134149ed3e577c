"""Plays a strategy on many codes, and finds where it loses most against our best play."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import index
from time import process_time
from typing import Any, NamedTuple

from games.engine import Board, Code, InvalidCode, Rules, Status, Turn, maker_points

from .endgame import judge_for
from .estimate import board_size
from .position import consistent_position
from .replies import all_codes, as_code
from .strengths import Strategy

MOST_CODES = 5040
SAMPLE = 200
"""So many codes are played on a board that has more than MOST_CODES."""

_MOVES_JUDGED = 200

Turns = tuple[Turn, ...]


class StrategyFailed(Exception):
    """It raised, which is then the cause, or it played no legal code."""

    def __init__(self, reason: str, turns: Turns) -> None:
        super().__init__(reason)
        self.turns = turns


class Loss(NamedTuple):
    turns: Turns
    guess: Code
    games: int
    cost: float
    """In each of those games, on average."""


@dataclass
class Result:
    rules: Rules
    lengths: Counter[int] = field(default_factory=Counter)
    """Games by their guesses. One that was lost counts as one more than the rows."""
    seconds: float = 0.0
    """The CPU time in the strategy."""
    first_lost: Board | None = None
    moves: Counter[tuple[Turns, Code]] = field(default_factory=Counter)

    @property
    def total(self) -> int:
        return sum(self.lengths.elements())

    @property
    def mean(self) -> float:
        return self.total / self.lengths.total()

    @property
    def lost(self) -> int:
        return self.lengths[self.rules.rounds + 1]

    def greatest_loss(self) -> Loss | None:
        """Among the moves that were played most often. None if each of those was a best one."""
        losses = []
        for (turns, guess), games in self.moves.most_common(_MOVES_JUDGED):
            position = consistent_position(self.rules, turns)
            if cost := judge_for(self.rules).cost(position, guess):
                losses.append(Loss(turns, guess, games, cost))
        return max(losses, key=lambda loss: loss.games * loss.cost, default=None)


def codes_to_play(rules: Rules, most: int | None = None) -> list[Code]:
    """Every code, or a sample that is the same on every run."""
    size = board_size(rules)
    count = min(size, most or (size if size <= MOST_CODES else SAMPLE))
    if count == size:
        return [*map(as_code, all_codes(rules.pegs, rules.colors, repeats=rules.repeats))]
    start = consistent_position(rules, ())
    return [*map(start.code, random.Random(0).sample(range(size), count))]


def bench(strategy: Strategy, rules: Rules, secrets: Iterable[Code]) -> Result:
    """Play each game by itself, from its first row. Raises StrategyFailed."""
    result = Result(rules)
    for secret in secrets:
        board = Board(rules, secret)
        while not board.is_over:
            began = process_time()
            guess = _ask(strategy, rules, board.turns)
            result.seconds += process_time() - began
            result.moves[board.turns, guess] += 1
            board = board.guess(guess)
        result.lengths[maker_points(board.status, rows=len(board.turns), rounds=rules.rounds)] += 1
        if board.status is Status.LOST and not result.first_lost:
            result.first_lost = board
    return result


def _ask(strategy: Strategy, rules: Rules, turns: Turns) -> Code:
    try:
        answer: Any = strategy(rules, turns)
        answer = tuple(answer) if isinstance(answer, Iterator) else answer
    except (Exception, SystemExit, KeyboardInterrupt) as error:
        raise StrategyFailed(f"It stopped with {type(error).__name__}.", turns) from error
    try:
        # `index` takes NumPy's integers too.
        pegs = rules.parse(answer) if isinstance(answer, str) else tuple(map(index, answer))
        if set(pegs) <= set(range(rules.colors)):
            return rules.check_guess(pegs, turns)
        why = f"In a tuple, the colors run from 0 to {rules.colors - 1}."
    except InvalidCode as error:
        why = str(error)
    except TypeError:
        why = "That is no tuple of colors."
    raise StrategyFailed(f"It returned {answer!r}. {why}", turns)
