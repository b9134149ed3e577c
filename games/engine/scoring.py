"""The marks that a guess earns."""

from collections.abc import Iterator, Sequence
from typing import Literal

from .errors import InvalidCode
from .marks import Feedback

Mark = Literal["black", "white"]


def score(secret: Sequence[int], guess: Sequence[int]) -> Feedback:
    """Mark a guess: black for the right color in the right place, white for the wrong place."""
    black = sum(hidden == guessed for hidden, guessed in _paired(secret, guess))
    # A peg counts once at most, so a color matches as often as the side with fewer has it.
    matches = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Feedback(black, matches - black)


def peg_marks(secret: Sequence[int], guess: Sequence[int]) -> tuple[Mark | None, ...]:
    """For each peg of the guess, its mark. Where several could earn a white, the leftmost does."""
    unmatched = [hidden for hidden, guessed in _paired(secret, guess) if hidden != guessed]
    marks: list[Mark | None] = []
    for hidden, guessed in _paired(secret, guess):
        if hidden == guessed:
            marks.append("black")
        elif guessed in unmatched:
            unmatched.remove(guessed)
            marks.append("white")
        else:
            marks.append(None)
    return tuple(marks)


def _paired(secret: Sequence[int], guess: Sequence[int]) -> Iterator[tuple[int, int]]:
    if len(secret) != len(guess):
        reason = f"The code has {len(secret)} pegs, but the guess has {len(guess)}."
        raise InvalidCode(reason, code="wrong_length", pegs=len(secret), given=len(guess))
    return zip(secret, guess, strict=True)
