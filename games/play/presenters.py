"""What a viewer may see of a game. Pages and JSON are drawn from this, never from a Game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from random import Random
from typing import Any, TypeVar
from uuid import UUID

from django.utils.translation import ngettext

from games.engine import Board, Code, Rules, Status, Turn
from games.engine.scoring import Mark
from games.models.kinds import Kind
from games.play.models import Game, GameQuerySet
from games.play.occasion import Occasion, occasion_of
from games.play.outcome import Outcome, Seat, outcome_for
from games.players.models import Player
from games.web.rows import Row, marks_by_peg, rows_of
from games.web.wording import describe_secret, describe_turn, joined
from games.web.wording.sentences import describe_peg_marks

_BLANK_ID = UUID(int=0)
_FETCHED_FOR_LISTS = ["breaker__user", "maker__user"]

_Presenter = TypeVar("_Presenter")


@dataclass(frozen=True)
class GameView:
    id: UUID
    kind: Kind
    rules: Rules
    status: Status
    turns: tuple[Turn, ...]
    secret: Code | None
    """None while the viewer may not know it."""
    created: datetime
    finished: datetime | None
    is_maker: bool
    """Whether the viewer set the code."""
    assisted: bool
    practice: bool
    level: str
    """How the computer plays, when it is the breaker."""
    earned: Mapping[int, tuple[Mark | None, ...]]
    """In a guided game: for each row's number, the mark of each peg."""
    occasion: Occasion
    _game: Game = field(repr=False)

    def present_with(self, presenter: Callable[["GameView", Game], _Presenter]) -> _Presenter:
        """Let another feature's presenter read its own rows of this game."""
        return presenter(self, self._game)

    @property
    def is_blank(self) -> bool:
        """Whether this is the empty board that a first guess will turn into a game."""
        return self.id == _BLANK_ID

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def can_guess(self) -> bool:
        return not self.is_over and not self.is_maker

    @property
    def is_watched(self) -> bool:
        return not self.is_over and self.is_maker

    @property
    def is_victory(self) -> bool:
        return self.occasion.is_victory

    @property
    def outcome(self) -> Outcome:
        seat: Seat = "maker" if self.is_maker else "breaker"
        rows, timed_out = len(self.turns), self.occasion.timed_out
        return outcome_for(seat, self.status, rows, self.rules.rounds, timed_out=timed_out)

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
        if self.earned:
            last = joined(last, describe_peg_marks(self.earned[len(self.turns)]))
        left = ngettext("%(count)s row left.", "%(count)s rows left.", self.rounds_left)
        return joined(last, self.secret_sentence or left % {"count": self.rounds_left})


def secret_for(game: Game, occasion: Occasion) -> Code | None:
    """Who may see a code: its maker at any time, and anyone else once the game is over."""
    return game.board.secret if game.board.is_over or occasion.is_maker else None


def present(game: Game, viewer: Player | None) -> GameView:
    """Show the game to one who may open it."""
    board, occasion = game.board, occasion_of(game, viewer)
    return GameView(
        id=game.public_id,
        kind=Kind(game.kind),
        rules=board.rules,
        status=board.status,
        turns=board.turns,
        secret=secret_for(game, occasion),
        created=game.created,
        finished=game.finished,
        is_maker=occasion.is_maker,
        assisted=game.assisted,
        practice=game.practice,
        level=game.level,
        earned=marks_by_peg(board.secret, board.turns) if occasion.traits.is_guided else {},
        occasion=occasion,
        _game=game,
    )


def present_to_anyone(game: Game) -> GameView:
    """A finished board, with nothing of its players or its occasion."""
    kind = Kind.DEVIOUS if Kind(game.kind).traits.is_devious else Kind.SOLO
    return replace(_unstored(game.board, kind, assisted=game.assisted), is_maker=True)


def blank_board(
    rules: Rules, kind: Kind = Kind.SOLO, viewer: Player | None = None, **columns: Any
) -> GameView:
    # It is never stored or marked against, so any code will do.
    return _unstored(Board(rules, rules.random_code(Random(0))), kind, viewer, **columns)


def _unstored(board: Board, kind: Kind, viewer: Player | None = None, **columns: Any) -> GameView:
    game = Game(public_id=_BLANK_ID, kind=kind, **asdict(board.rules), **columns)
    game.board = board
    return present(game, viewer)


def game_seen_by(player: Player | None, game_id: UUID) -> GameView:
    """Raises Game.DoesNotExist unless the player holds a seat in it."""
    return present(Game.objects.seating(player).get(public_id=game_id), player)


def fetch_with_games(*relations: str) -> None:
    """A feature names here what its presenters read of a game, so that lists fetch it at once."""
    _FETCHED_FOR_LISTS.extend(relations)


def for_a_list(games: GameQuerySet) -> GameQuerySet:
    return games.select_related(*_FETCHED_FOR_LISTS).prefetch_related("guesses")


def present_all(games: Iterable[Game], viewer: Player | None) -> list[GameView]:
    """Fetch the games with `for_a_list`."""
    return [present(game, viewer) for game in games]
