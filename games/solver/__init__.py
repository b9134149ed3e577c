"""The best play, from rules and turns alone: the solver never sees a secret.

Read it in this order: replies, position, symmetry, exact, last_codes, estimate, tables, judges,
endgame, and then what it offers: advice, reviews, deductions, verdicts, ranking, puzzles,
devious, strengths and bench.
Planner, build and build_bank run only ahead of time.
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
from .deductions import Clue, Deduction, Knowledge, find_clue, possible_colors
from .devious import check_devious, devious_secret
from .estimate import is_listed
from .position import Contradiction
from .puzzles import disguise, make_puzzle
from .reasons.reasoner import reason_out
from .reviews import (
    FIGURES_VERSION,
    Fault,
    Grade,
    Review,
    ReviewedTurn,
    accuracy_of,
    grade_of,
    review,
    whole_percent,
)
from .reviews import HIGHEST_SOUND_COST as HIGHEST_SOUND_COST
from .verdicts import Verdict, explain_review, judge_guess

__all__ = [
    "FIGURES_VERSION",
    "Advice",
    "Clue",
    "Contradiction",
    "Deduction",
    "Fault",
    "Grade",
    "Knowledge",
    "Review",
    "ReviewedTurn",
    "Verdict",
    "accuracy_of",
    "advise",
    "best_guess",
    "casual_guess",
    "check_devious",
    "count_remaining",
    "devious_secret",
    "disguise",
    "explain_review",
    "find_clue",
    "grade_of",
    "is_listed",
    "judge_guess",
    "make_puzzle",
    "possible_colors",
    "reason_out",
    "review",
    "suspect_turns",
    "varied_best_guess",
    "whole_percent",
]
