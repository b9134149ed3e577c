"""What an admin may see, who may also be a player."""

from typing import NamedTuple

from games.common.rows import Row, rows_of
from games.engine import Code, from_keys
from games.models.challenge import Challenge
from games.models.game import Game
from games.models.player import Player


class Inspection(NamedTuple):
    secret: Code | None
    """None while the admin is breaking it."""
    rows: list[Row]
    is_spoiler: bool
    """Whether this is a daily that the admin might yet want to play."""


def inspect_challenge(challenge: Challenge, admin: Player | None) -> Inspection:
    own = challenge.games.broken_by(admin).first()
    if own and not own.board.is_over:
        return Inspection(None, [], is_spoiler=False)
    is_spoiler = own is None and challenge.day is not None and challenge.is_open
    return Inspection(from_keys(challenge.secret), [], is_spoiler)


def inspect_game(game: Game, admin: Player | None) -> Inspection:
    board = game.board
    rows = rows_of(board.turns)
    if admin and admin.pk == game.breaker_id:
        return Inspection(board.secret if board.is_over else None, rows, is_spoiler=False)
    challenge = game.challenge or Challenge.objects.filter(source=game).first()
    if challenge is None:
        return Inspection(board.secret, rows, is_spoiler=False)
    # Another player's rows on the same code would give it away as surely as the code itself.
    shared = inspect_challenge(challenge, admin)
    return shared._replace(secret=board.secret, rows=rows) if shared.secret else shared
