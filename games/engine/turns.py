"""What the turns so far say of any code, and how they are written as text."""

from collections.abc import Iterable

from .codes import Code, to_keys
from .marks import Feedback, Misfit, Turn
from .scoring import score


def disagreements(code: Code, turns: Iterable[Turn]) -> dict[int, Feedback]:
    """Find the turns, numbered from 1, that this code would have marked otherwise, and how."""
    marked = enumerate(((score(code, guess), given) for guess, given in turns), start=1)
    return {number: earned for number, (earned, given) in marked if earned != tuple(given)}


def find_misfit(code: Code, turns: Iterable[Turn]) -> Misfit | None:
    """Return the first reason why this code cannot be the secret, or None if it fits."""
    turns = tuple(turns)
    for number, would_earn in disagreements(code, turns).items():
        return Misfit(number, would_earn, Feedback(*turns[number - 1][1]))
    return None


def write_turn(turn: Turn) -> str:
    return f"{to_keys(turn.guess)}-{turn.feedback[0]}-{turn.feedback[1]}"


def write_turns(turns: Iterable[Turn]) -> str:
    return ".".join(map(write_turn, turns))
