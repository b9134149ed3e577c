"""Starting a game, and the breaker's moves."""

import random
from contextlib import suppress
from dataclasses import asdict
from uuid import UUID

from django.db import transaction

from games.engine import Board, Code, GameOver, InvalidCode, Rules, Status, to_keys
from games.models import Game, Player

from ._locks import lock_game, lock_player
from ._moves import advance, play_guess
from .errors import Conflict


@transaction.atomic
def start_game(*, breaker: Player, rules: Rules) -> Game:
    secret = rules.random_code(random.SystemRandom())
    return Game.objects.create(
        breaker=lock_player(breaker), secret=to_keys(secret), **asdict(rules)
    )


@transaction.atomic
def start_practice_game(*, breaker: Player, rules: Rules, secret: Code) -> Game:
    """Start a game on a code that someone set at the breaker's own screen."""
    keys = to_keys(rules.check(secret))
    return Game.objects.create(
        breaker=lock_player(breaker), secret=keys, practice=True, **asdict(rules)
    )


@transaction.atomic
def submit_guess(*, game_id: UUID, breaker: Player | None, number: int, code: str) -> Game:
    """Play the typed code in round `number`. Repeating the call changes nothing.

    Raises Game.DoesNotExist, InvalidCode or Conflict.
    """
    game = lock_game(Game.objects.broken_by(breaker), game_id)
    board = game.board
    # Before the check for the end, so that a retried winning guess succeeds.
    if _was_played(board, number, code):
        return game
    if board.is_over:
        raise Conflict("This game is already over.")
    # The client names the round. Numbering it here would spend two rounds on a double click.
    current = len(board.turns) + 1
    if number != current:
        reason = "was already played" if 1 <= number < current else "is not open"
        raise Conflict(f"Row {number} {reason}. You are on row {current}.")
    return play_guess(game, board.rules.parse(code))


@transaction.atomic
def give_up(*, game_id: UUID, breaker: Player | None) -> Game:
    """End the game as a loss. Repeating the call changes nothing.

    Raises Game.DoesNotExist or Conflict.
    """
    game = lock_game(Game.objects.broken_by(breaker), game_id)
    if game.board.status is Status.GAVE_UP:
        return game
    try:
        return advance(game, game.board.give_up())
    except GameOver as error:
        raise Conflict(str(error)) from error


def _was_played(board: Board, number: int, code: str) -> bool:
    with suppress(InvalidCode):
        if 1 <= number <= len(board.turns):
            return board.turns[number - 1].guess == board.rules.parse(code)
    return False
