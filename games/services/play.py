"""Starting a game, and the breaker's moves."""

import random
from contextlib import suppress
from uuid import UUID

from django.db import transaction

from games.engine import Board, Code, InvalidCode, Rules, Status
from games.models import Game, Kind, Player

from ._locks import lock_game, lock_player
from ._moves import advance, play_guess, start
from .errors import Conflict, game_over


@transaction.atomic
def start_game(*, breaker: Player, rules: Rules, first_guess: Code | None = None) -> Game:
    secret = rules.random_code(random.SystemRandom())
    game = start(Kind.SOLO, rules, secret, breaker=lock_player(breaker))
    return play_guess(game, first_guess) if first_guess else game


@transaction.atomic
def start_practice_game(*, breaker: Player, rules: Rules, secret: Code) -> Game:
    """Start a game on a code that someone set at the breaker's own screen."""
    return start(Kind.HAND_OVER, rules, secret, breaker=lock_player(breaker))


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
        raise game_over()
    # The client names the round. Numbering it here would spend two rounds on a double click.
    current = len(board.turns) + 1
    if number != current:
        state = "was already played" if 1 <= number < current else "is not open"
        reason = f"Row {number} {state}. You are on row {current}."
        raise Conflict(reason, code="wrong_row", number=number, current=current)
    return play_guess(game, board.rules.parse(code))


@transaction.atomic
def give_up(*, game_id: UUID, breaker: Player | None) -> Game:
    """End the game as a loss. Repeating the call changes nothing.

    Raises Game.DoesNotExist or Conflict.
    """
    game = lock_game(Game.objects.broken_by(breaker), game_id)
    if game.board.status is Status.GAVE_UP:
        return game
    if game.board.is_over:
        raise game_over()
    return advance(game, game.board.give_up())


def _was_played(board: Board, number: int, code: str) -> bool:
    with suppress(InvalidCode):
        if 1 <= number <= len(board.turns):
            return board.turns[number - 1].guess == board.rules.parse(code)
    return False
