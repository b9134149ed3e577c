"""The game in plain words, the same in every interface."""

from .codes import Code, to_names
from .scoring import Feedback
from .turns import Misfit, Turn


def describe_turn(number: int, turn: Turn) -> str:
    black, white = turn.feedback
    return f"Guess {number}: {to_names(turn.guess)}. {black} black, {white} white."


def describe_secret(secret: Code) -> str:
    return f"The code was {to_names(secret)}."


def describe_misfit(misfit: Misfit) -> str:
    number, would_earn, earned = misfit
    return (
        f"If that were the code, row {number} would have earned {_marks(would_earn)}. "
        f"It earned {_marks(earned)}."
    )


def _marks(marks: Feedback) -> str:
    return " and ".join(f"{n} {mark}" for mark, n in marks._asdict().items() if n) or "no marks"
