from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from games.engine import (
    Code,
    Feedback,
    Rules,
    Status,
    Turn,
    describe_secret,
    describe_turn,
    to_keys,
)
from games.models import Game, Player

from .match import MatchView, present_match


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
    is_maker: bool
    """Whether the viewer set the code."""
    is_solo: bool
    assisted: bool
    level: str
    """How the computer plays, when it is the breaker."""
    practice: bool
    opponent: str
    """The name of the person in the other seat, if there is one."""
    day: date | None
    """The date, for a daily puzzle."""
    challenge_url: str
    leg: int | None
    match: MatchView | None
    version: str

    @property
    def can_guess(self) -> bool:
        return not self.is_over and not self.is_maker

    @property
    def is_watched(self) -> bool:
        return not self.is_over and self.is_maker

    @property
    def is_victory(self) -> bool:
        """Whether the viewer's side won."""
        return self.is_over and (self.status is Status.WON) != self.is_maker

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def title(self) -> str:
        return self.match.title if self.match else f"{self.rules.name} game"

    @property
    def verdict(self) -> str:
        """How a finished game went, told to the viewer."""
        guesses = "1 guess" if len(self.turns) == 1 else f"{len(self.turns)} guesses"
        if self.is_maker:
            return "Your code held" if self.is_victory else f"Broken in {guesses}"
        if self.is_victory:
            return f"You won in {guesses}"
        return "You gave up" if self.status is Status.GAVE_UP else "You lost"

    @property
    def points(self) -> int:
        """What the game earned its maker in a match."""
        return self.match.legs[self.leg - 1].points if self.match and self.leg else 0

    @property
    def rounds_left(self) -> int:
        return self.rules.rounds - len(self.turns)

    @property
    def next_number(self) -> int:
        return len(self.turns) + 1

    @property
    def rows(self) -> list[Row]:
        return rows_of(self.turns)

    @property
    def unplayed_numbers(self) -> range:
        """The rows below the one being built."""
        return range(self.next_number + self.can_guess, self.rules.rounds + 1)

    @property
    def secret_sentence(self) -> str:
        return describe_secret(self.secret) if self.secret and self.is_over else ""

    @property
    def announcement(self) -> str:
        """What a screen reader says after a move: the last row, and how the game stands."""
        last = describe_turn(len(self.turns), self.turns[-1]) if self.turns else ""
        rows = "1 row" if self.rounds_left == 1 else f"{self.rounds_left} rows"
        return f"{last} {self.secret_sentence or f'{rows} left.'}".strip()


def game_seen_by(player: Player | None, game_id: UUID) -> GameView:
    """Raises Game.DoesNotExist unless the player holds a seat in it."""
    return present(Game.objects.seating(player).get(public_id=game_id), player)


def present_all(games: Iterable[Game], viewer: Player | None) -> list[GameView]:
    """For lists, which show no match scores. Fetch the games with `for_display`."""
    return [present(game, viewer, with_match=False) for game in games]


def present(game: Game, viewer: Player | None, *, with_match: bool = True) -> GameView:
    """Show the game to one who holds a seat in it."""
    board = game.board
    is_maker = viewer is not None and viewer.pk == game.maker_id
    opponent = game.breaker if is_maker else game.maker
    return GameView(
        id=game.public_id,
        rules=board.rules,
        status=board.status,
        turns=board.turns,
        secret=board.secret if is_maker or board.is_over else None,
        created=game.created,
        finished=game.finished,
        is_maker=is_maker,
        is_solo=game.is_solo,
        assisted=game.assisted,
        level=game.level,
        practice=game.practice,
        opponent=str(opponent or ""),
        day=game.challenge.day if game.challenge else None,
        challenge_url=game.challenge.get_absolute_url() if game.challenge else "",
        leg=game.leg,
        version=game.version,
        match=present_match(game.match, viewer) if with_match and game.match and viewer else None,
    )
