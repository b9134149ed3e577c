"""What a viewer may see of a game. Pages get these views, and never a Game."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from .engine import Code, Feedback, Rules, Status, Turn, describe_secret, describe_turn, to_keys
from .models import Game, Player


class Row(NamedTuple):
    number: int
    guess: Code
    keys: str
    feedback: Feedback
    sentence: str


@dataclass(frozen=True)
class GameView:
    id: UUID
    rules: Rules
    status: Status
    turns: tuple[Turn, ...]
    secret: Code | None
    """None while the viewer may not know it."""
    created: datetime
    finished: datetime | None

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def rounds_left(self) -> int:
        return self.rules.rounds - len(self.turns)

    @property
    def next_number(self) -> int:
        return len(self.turns) + 1

    @property
    def rows(self) -> list[Row]:
        return [
            Row(number, turn.guess, to_keys(turn.guess), turn.feedback, describe_turn(number, turn))
            for number, turn in enumerate(self.turns, start=1)
        ]

    @property
    def unplayed_numbers(self) -> range:
        """The rows below the one being built."""
        return range(self.next_number + (not self.is_over), self.rules.rounds + 1)

    @property
    def secret_sentence(self) -> str:
        return describe_secret(self.secret) if self.secret and self.is_over else ""

    @property
    def announcement(self) -> str:
        """What a screen reader says after a move: the last row, and how the game stands."""
        last = describe_turn(len(self.turns), self.turns[-1]) if self.turns else ""
        rows = "1 row" if self.rounds_left == 1 else f"{self.rounds_left} rows"
        return f"{last} {self.secret_sentence or f'{rows} left.'}".strip()


def present(game: Game, viewer: Player | None) -> GameView:
    board = game.board
    is_breaking = viewer is not None and viewer.pk == game.breaker_id and not board.is_over
    return GameView(
        id=game.public_id,
        rules=board.rules,
        status=board.status,
        turns=board.turns,
        secret=None if is_breaking else board.secret,
        created=game.created,
        finished=game.finished,
    )
