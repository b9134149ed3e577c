"""The last two rows, where winning in time comes before saving guesses.

On the last row, only a code that fits can win, and each is as likely as the others. So with two
rows left, a guess wins in time for just one code of each reply that it can get: its chance is its
number of distinct replies, divided by the number of codes that fit.
"""

import numpy as np

from games.engine import Code, Rules, disagreements

from .estimate import is_listed
from .judges import Judge, UnhurriedJudge, unhurried_judge
from .position import Position
from .replies import Codes, count_replies

# On a board too large to list, work is limited by counts, so that answers repeat.
_HEAT_PAIRS = 2_500_000  # Guesses × codes, to pick the finalists.
_FINAL_PAIRS = 2_500_000
_SAMPLED_FINALISTS = 4  # With too many codes to list, an exact count takes milliseconds.


def judge_for(rules: Rules, unhurried: UnhurriedJudge | None = None) -> Judge:
    """Return a judge for one question or review. It remembers its work, so do not keep it."""
    return _EndgameJudge(unhurried or unhurried_judge(rules))


class _EndgameJudge:
    """Overrules an unhurried judge on the last two rows."""

    def __init__(self, judge: UnhurriedJudge) -> None:
        self._judge = judge
        self._likeliest: dict[Position, Code] = {}

    def best_guess(self, position: Position) -> Code:
        if position.rows_left == 2:
            if position not in self._likeliest:
                guesses = _with_most_replies(position, self._judge.contenders(position))
                self._likeliest[position] = self._judge.best_of(position, guesses)
            return self._likeliest[position]
        if position.rows_left == 1 and position.turns:  # The usual opening fits, as all codes do.
            return position.code(0)
        return self._judge.best_guess(position)

    def value(self, position: Position) -> float:
        return self._judge.value(position)

    def cost(self, position: Position, guess: Code) -> float:
        if position.rows_left == 1:
            return 1.0 if disagreements(guess, position.turns) else 0.0
        if position.rows_left != 2:
            return self._judge.cost(position, guess)
        best = self.best_guess(position)
        replies, most = position.count_replies(np.array([guess, best], dtype=np.uint8)).tolist()
        if replies > most:  # On a large board, a guess may beat all those that we tried.
            return 0.0
        chance_lost: float = 1 - replies / most
        return max(self._judge.cost_over(position, guess, best), chance_lost)


def _with_most_replies(position: Position, guesses: Codes) -> Codes:
    # Hard mode's contenders include relabelings, so there are too many to count past a sample.
    is_crowded = position.rules.hard and position.count > len(position.sample)
    if is_crowded or not is_listed(position.rules):
        guesses = _finalists(position, guesses)
    replies = position.count_replies(guesses)
    most: Codes = guesses[replies == replies.max()]
    return most


def _finalists(position: Position, guesses: Codes) -> Codes:
    """Keep as many guesses as we can afford to count exactly, chosen on a few of the codes."""
    codes = position.sample
    places = _FINAL_PAIRS // len(codes) if len(codes) == position.count else _SAMPLED_FINALISTS
    if len(guesses) <= places:
        return guesses
    few = np.random.default_rng(position.count).permutation(codes)[: _HEAT_PAIRS // len(guesses)]
    order = (-count_replies(position.rules, guesses, few)).argsort(kind="stable")
    return guesses[order[:places]]
