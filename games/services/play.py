"""Starting a game, and the breaker's moves."""

import random
from contextlib import suppress
from dataclasses import asdict
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.engine import Board, GameOver, InvalidCode, Rules, Status, to_keys
from games.models import Game, Guess, Player

from .errors import Conflict


def start_game(*, breaker: Player, rules: Rules) -> Game:
    secret = rules.random_code(random.SystemRandom())
    return Game.objects.create(breaker=breaker, secret=to_keys(secret), **asdict(rules))


@transaction.atomic
def submit_guess(*, game_id: UUID, breaker: Player | None, number: int, code: str) -> Game:
    """Play the typed code in round `number`. Repeating the call changes nothing.

    Raises Game.DoesNotExist, InvalidCode or Conflict.
    """
    game = _lock(game_id, breaker)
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
    board = board.guess(board.rules.parse(code))
    guess, (black, white) = board.turns[-1]
    Guess.objects.create(game=game, number=number, code=to_keys(guess), black=black, white=white)
    return _advance(game, board)


@transaction.atomic
def give_up(*, game_id: UUID, breaker: Player | None) -> Game:
    """End the game as a loss. Repeating the call changes nothing.

    Raises Game.DoesNotExist or Conflict.
    """
    game = _lock(game_id, breaker)
    if game.board.status is Status.GAVE_UP:
        return game
    try:
        return _advance(game, game.board.give_up())
    except GameOver as error:
        raise Conflict(str(error)) from error


def _lock(game_id: UUID, breaker: Player | None) -> Game:
    """Re-read the game under a lock, so that a win and a give-up cannot both be accepted."""
    return Game.objects.broken_by(breaker).select_for_update(of=("self",)).get(public_id=game_id)


def _was_played(board: Board, number: int, code: str) -> bool:
    with suppress(InvalidCode):
        if 1 <= number <= len(board.turns):
            return board.turns[number - 1].guess == board.rules.parse(code)
    return False


def _advance(game: Game, board: Board) -> Game:
    game.board = board
    if board.is_over:
        game.status = board.status
        game.finished = timezone.now()
        game.save(update_fields=["status", "finished"])
    return game
