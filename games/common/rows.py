from collections.abc import Iterable
from typing import NamedTuple

from games.engine import Code, Feedback, Turn, to_keys
from games.wording import describe_turn


class Row(NamedTuple):
    number: int
    guess: Code
    keys: str
    feedback: Feedback
    sentence: str


def rows_of(turns: Iterable[Turn]) -> list[Row]:
    return [
        Row(number, turn.guess, to_keys(turn.guess), turn.feedback, describe_turn(number, turn))
        for number, turn in enumerate(turns, start=1)
    ]
