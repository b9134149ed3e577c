"""What a viewer may see of a game. Pages and JSON are drawn from this, never from a Game."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import cached_property
from random import Random
from typing import Any
from uuid import UUID

from games.common.rows import marks_by_peg
from games.engine import Board, Code, Rules
from games.models.game import Game
from games.models.kinds import Kind
from games.models.player import Player

from .accuracy import Accuracy
from .occasion import OCCASIONS, Occasion
from .state import BLANK_ID, GameState


class GameView(GameState):
    """A game's state, with the words that its occasion has for it."""

    @cached_property
    def occasion(self) -> Occasion:
        return next((each for each in OCCASIONS if each.covers(self)), Occasion)(self)

    @property
    def title(self) -> str:
        return self.occasion.title

    @property
    def heading(self) -> str:
        return self.occasion.heading

    @property
    def note(self) -> str:
        return self.occasion.note

    @property
    def stakes(self) -> str:
        return self.occasion.stakes

    @property
    def remark(self) -> str:
        return self.occasion.remark

    @property
    def points(self) -> int:
        return self.occasion.points

    @property
    def time_taken(self) -> str:
        return self.occasion.time_taken

    @property
    def next_step(self) -> tuple[str, str]:
        """The label and the address of what follows."""
        label, address = self.occasion.next_step
        return str(label), str(address)


def secret_for(game: Game, viewer: Player | None) -> Code | None:
    """Who may see a code: its maker at any time, and anyone else once the game is over."""
    return game.board.secret if game.board.is_over or game.is_made_by(viewer) else None


def present(game: Game, viewer: Player | None, *, with_match: bool = True) -> GameView:
    """Show the game to one who may open it. A list turns `with_match` off, to save queries."""
    board, stored, is_maker = game.board, game.stored_review, game.is_made_by(viewer)
    facts: dict[str, Any] = {"opponent": str((game.breaker if is_maker else game.maker) or "")}
    for occasion in OCCASIONS:
        facts |= occasion.facts(game, viewer, in_full=with_match)
    return GameView(
        id=game.public_id,
        kind=Kind(game.kind),
        rules=board.rules,
        status=board.status,
        turns=board.turns,
        secret=secret_for(game, viewer),
        created=game.created,
        finished=game.finished,
        is_maker=is_maker,
        assisted=game.assisted,
        level=game.level,
        practice=game.practice,
        version=game.version,
        accuracy=Accuracy(stored.accuracy, stored.is_exact) if stored else None,
        computer=stored.computer if stored else None,
        is_rated=game.is_rated and not is_maker,
        earned=marks_by_peg(board.secret, board.turns) if Kind(game.kind).traits.is_guided else {},
        is_shared=game.share_token is not None,
        **facts,
    )


def present_to_anyone(game: Game) -> GameView:
    """A finished board, with nothing of its players or its occasion."""
    kind = Kind.DEVIOUS if Kind(game.kind).traits.is_devious else Kind.SOLO
    return replace(
        blank_board(game.rules, kind),
        status=game.board.status,
        turns=game.board.turns,
        secret=secret_for(game, None),
        assisted=game.assisted,
        is_maker=True,
    )


def game_seen_by(player: Player | None, game_id: UUID) -> GameView:
    """Raises Game.DoesNotExist unless the player holds a seat in it."""
    return present(Game.objects.seating(player).get(public_id=game_id), player)


def blank_board(rules: Rules, kind: Kind = Kind.SOLO) -> GameView:
    game = Game(public_id=BLANK_ID, kind=kind, **asdict(rules))
    # Never stored or marked against, so any code will do.
    game.board = Board(rules, rules.random_code(Random(0)))
    return present(game, None)


def present_all(games: Iterable[Game], viewer: Player | None) -> list[GameView]:
    """For lists, which show nothing of other games. Fetch the games with `for_display`."""
    return [present(game, viewer, with_match=False) for game in games]
