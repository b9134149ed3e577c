"""The best play, from rules and turns alone: the solver never sees a secret.

Read it in this order: replies, position, symmetry, exact, estimate, tables, judges, endgame, and
then advice and reviews, which are what it offers.
"""

from .advice import (
    Advice,
    advise,
    best_guess,
    casual_guess,
    count_remaining,
    suspect_turns,
    varied_best_guess,
)
from .position import Contradiction
from .reviews import Grade, Review, ReviewedTurn, review

__all__ = [
    "Advice",
    "Contradiction",
    "Grade",
    "Review",
    "ReviewedTurn",
    "advise",
    "best_guess",
    "casual_guess",
    "count_remaining",
    "review",
    "suspect_turns",
    "varied_best_guess",
]
