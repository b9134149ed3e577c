"""All that can be said of a position, and of one guess in it."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine import Code, Feedback, Rules, Turn

from .advice import Advice, advise
from .deductions import Knowledge
from .position import consistent_position
from .ranking import RankedGuess, rank_guesses
from .verdicts import Verdict, codes_left_by, judge_guess


class Analysis(NamedTuple):
    known: Knowledge
    advice: Advice
    ranked: list[RankedGuess]
    verdict: Verdict | None
    replies: dict[Feedback, int]
    """For each answer that the guess can get, the codes that would still fit. The most first."""


def analyze(rules: Rules, turns: Iterable[Turn], guess: Code | None = None) -> Analysis:
    """Raises Contradiction."""
    position = consistent_position(rules, turns)
    known, advice = Knowledge.at(position), advise(rules, position.turns)
    ranked = rank_guesses(rules, position.turns)
    if not guess:
        return Analysis(known, advice, ranked, None, {})
    tried = rules, position.turns, guess
    return Analysis(known, advice, ranked, judge_guess(*tried), codes_left_by(*tried))
