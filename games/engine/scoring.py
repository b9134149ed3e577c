"""The marks that a guess earns."""

from collections.abc import Sequence

from .errors import InvalidCode
from .marks import Feedback


def score(secret: Sequence[int], guess: Sequence[int]) -> Feedback:
    """Mark a guess: black for the right color in the right place, white for the wrong place."""
    if len(secret) != len(guess):
        reason = f"The code has {len(secret)} pegs, but the guess has {len(guess)}."
        raise InvalidCode(reason, code="wrong_length", pegs=len(secret), given=len(guess))
    black = sum(hidden == guessed for hidden, guessed in zip(secret, guess, strict=True))
    # A peg counts once at most, so a color matches as often as the side with fewer has it.
    matches = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Feedback(black, matches - black)
