"""What to play next."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

import numpy as np

from games.engine import Code, Rules, Turn, disagreements

from .endgame import judge_for
from .exact import is_exact
from .judges import is_proved
from .position import Position, consistent_position
from .replies import part_sizes
from .symmetry import Relabeling


@dataclass(frozen=True)
class Advice:
    remaining: int
    few_codes: tuple[Code, ...]
    """The codes that fit, when they are few."""
    guess: Code
    is_exact: bool
    """Whether the guess is proved best."""
    is_probe: bool
    """The guess cannot be the code. It is played for what its marks will tell."""
    most_left: int
    """The codes left after its least helpful marks."""
    is_sampled: bool
    """Whether that figure comes from a sample of the codes."""
    rows_left: int = 0
    """The rounds less the turns. At 1 or 2, the guess has the best chance of winning in time."""


def count_remaining(rules: Rules, turns: Iterable[Turn]) -> int:
    """Count exactly the codes that earn all these marks: 0 if the marks contradict each other."""
    return Position.after_all(rules, turns).count


def suspect_turns(rules: Rules, turns: Iterable[Turn]) -> list[int]:
    """If no code fits: the turns, from 1, of which any one could be corrected so that some does."""
    turns, suspects = tuple(turns), []
    if count_remaining(rules, turns):
        return []
    before = Position.after_all(rules, ())
    for number, turn in enumerate(turns, start=1):
        if reduce(Position.after, turns[number:], before).count:
            suspects.append(number)
        before = before.after(turn)
    return suspects


def best_guess(rules: Rules, turns: Iterable[Turn]) -> Code:
    """Return the guess that needs the fewest guesses on average, or raise Contradiction.

    On the last two rows, the best chance of winning in time comes first.
    """
    return judge_for(rules).best_guess(consistent_position(rules, turns))


def advise(rules: Rules, turns: Iterable[Turn]) -> Advice:
    """Return the best guess with its reasons, or raise Contradiction."""
    position = consistent_position(rules, turns)
    guess = judge_for(rules).best_guess(position)
    largest = part_sizes(rules, np.array([guess], dtype=np.uint8), position.sample).max()
    return Advice(
        remaining=position.count,
        few_codes=position.few_codes,
        guess=guess,
        is_exact=is_proved(position),
        is_probe=bool(disagreements(guess, position.turns)),
        most_left=round(int(largest) * position.count / len(position.sample)),
        is_sampled=len(position.sample) < position.count,
        rows_left=position.rows_left,
    )


def casual_guess(rules: Rules, turns: Iterable[Turn], rng: random.Random) -> Code:
    """Return any code that fits, each as likely as the others."""
    position = consistent_position(rules, turns)
    return position.code(rng.randrange(position.count))


def varied_best_guess(rules: Rules, turns: Iterable[Turn], seed: int) -> Code:
    """Return a best guess, with places and colors relabeled by the seed. Keep one seed a game."""
    turns = tuple(turns)
    if turns and not is_exact(rules):
        # An estimate depends a little on the labels, and a review would fault the difference.
        return best_guess(rules, turns)
    names = Relabeling.drawn(rules, random.Random(seed))
    relabeled = names.of_turns(Turn(rules.check(guess), marks) for guess, marks in turns)
    return names.undo(best_guess(rules, relabeled))
