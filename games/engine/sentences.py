"""The game in plain words, the same in every interface."""

from .board import Turn
from .codes import Code, to_names


def describe_turn(number: int, turn: Turn) -> str:
    black, white = turn.feedback
    return f"Guess {number}: {to_names(turn.guess)}. {black} black, {white} white."


def describe_secret(secret: Code) -> str:
    return f"The code was {to_names(secret)}."
