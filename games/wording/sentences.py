"""Rows, marks and clues in words."""

from games.engine import Code, Feedback, Misfit, Turn, sentences
from games.solver import Clue

from .formats import TRANSLATED


def describe_turn(number: int, turn: Turn) -> str:
    return sentences.describe_turn(number, turn, TRANSLATED)


def describe_marks(marks: Feedback) -> str:
    return sentences.describe_marks(marks, TRANSLATED)


def describe_secret(secret: Code) -> str:
    return sentences.describe_secret(secret, TRANSLATED)


def describe_misfit(misfit: Misfit) -> str:
    return sentences.describe_misfit(misfit, TRANSLATED)


def describe_clue(clue: Clue) -> str:
    return clue.describe(TRANSLATED)
