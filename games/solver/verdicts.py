"""The grade of one guess, with the facts that explain it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.engine import Code, Feedback, Misfit, Rules, Turn, find_misfit

from .deductions import Knowledge
from .endgame import judge_for
from .judges import is_proved
from .position import Position, consistent_position
from .replies import part_sizes
from .reviews import Fault, Grade, Review, cost_of, fault_of, grade_of


class Split(NamedTuple):
    """How a guess parts the codes that fit. The reply that wins leaves none."""

    guess: Code
    misfit: Misfit | None
    most_left: int
    mean_left: float
    replies: int
    is_sampled: bool
    """Whether the codes left come from a sample. The count of replies is always exact."""


@dataclass(frozen=True)
class Verdict:
    cost: float
    is_exact: bool
    codes: int
    """How many fit before the guess."""
    rows_left: int
    played: Split
    best: Split
    fault: Fault
    """What its cost, if it has any, is put down to."""

    @property
    def grade(self) -> Grade:
        return grade_of(self.cost)


def judge_guess(rules: Rules, turns: Iterable[Turn], guess: Code) -> Verdict:
    """Grade a guess as a review would, with no need of its marks, or raise Contradiction."""
    position, judge, guess = consistent_position(rules, turns), judge_for(rules), rules.check(guess)
    return _verdict(position, guess, judge.best_guess(position), cost_of(judge, position, guess))


def explain_review(rules: Rules, review: Review) -> tuple[tuple[Verdict, Knowledge], ...]:
    """For each turn, the verdict on its guess, and what could be known after it."""
    position, explained = Position.after_all(rules, ()), []
    for step in review:
        verdict = _verdict(position, step.turn.guess, step.best, step.cost)
        position = position.after(step.turn)
        explained.append((verdict, Knowledge.at(position)))
    return tuple(explained)


def _verdict(position: Position, guess: Code, best: Code, cost: float) -> Verdict:
    guesses, codes = np.array([guess, best], dtype=np.uint8), position.list_codes()
    scale = position.count / len(codes)
    parts = part_sizes(position.rules, guesses, codes)[:, :-1]
    replies = position.count_replies(guesses).tolist()
    played, better = (
        Split(
            guess=code,
            misfit=find_misfit(code, position.turns),
            most_left=round(scale * int(sizes.max())),
            mean_left=scale * int((sizes**2).sum()) / len(codes),
            replies=count,
            is_sampled=scale > 1,
        )
        for code, sizes, count in zip((guess, best), parts, replies, strict=True)
    )
    fault = fault_of(position.turns, position.count, guess, best)
    is_exact = is_proved(position)
    return Verdict(cost, is_exact, position.count, position.rows_left, played, better, fault)


def codes_left_by(rules: Rules, turns: Iterable[Turn], guess: Code) -> dict[Feedback, int]:
    """For each answer that the guess can get, how many codes would still fit. The most first."""
    position, size = consistent_position(rules, turns), rules.pegs
    answers = [Feedback(b, w) for b in range(size + 1) for w in range(size + 1 - b)]
    left = {marks: position.after(Turn(guess, marks)).count for marks in answers}
    return {marks: left[marks] for marks in sorted(left, key=lambda m: -left[m]) if left[marks]}
