"""The marks that a guess has earned."""

from typing import NamedTuple

from .codes import Code


class Feedback(NamedTuple):
    black: int
    white: int


class Turn(NamedTuple):
    guess: Code
    feedback: Feedback


class Misfit(NamedTuple):
    """Why a code cannot be the secret."""

    number: int
    """The turn, from 1, that it would have marked otherwise."""
    would_earn: Feedback
    earned: Feedback
