"""Starting a solo game, and the moves of a person who breaks a code."""

from contextlib import suppress
from dataclasses import replace
from random import SystemRandom
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy

from games.engine import Board, Code, InvalidCode, Rules, Status, to_keys
from games.models.kinds import Kind
from games.play.models import Game
from games.play.moves import end_game, game_over, lock_game, play_guess, solo_kind, start
from games.players.locks import lock_player
from games.players.models import Player
from games.solver import devious_secret
from games.web.wording import read_code
from games.web.wording.errors import Conflict

_FIRST_GAMES = 3


def is_newcomer(player: Player) -> bool:
    """Whether the newest row's marks should be put in words unasked."""
    if player.knows_the_marks:
        return False
    return not Game.objects.broken_by(player).over()[_FIRST_GAMES - 1 :].exists()


def start_game(
    *,
    breaker: Player,
    rules: Rules,
    first_guess: Code | None = None,
    devious: bool = False,
    guided: bool = False,
) -> Game:
    """Raises InvalidRules or InvalidInput if this cannot be played against a devious maker."""
    kind = solo_kind(rules, devious=devious, guided=guided)
    secret = rules.random_code(SystemRandom())
    if devious and first_guess:
        secret = devious_secret(rules, (), first_guess, SystemRandom())
    with transaction.atomic():
        breaker = lock_player(breaker)
        if not breaker.knows_the_marks and not is_newcomer(breaker):
            breaker.knows_the_marks = True
            breaker.save(update_fields=["knows_the_marks"])
        game = start(kind, rules, secret, breaker=breaker)
        return play_guess(game, first_guess) if first_guess else game


def submit_guess(*, game_id: UUID, breaker: Player | None, number: int, code: str) -> Game:
    """Play the typed code in row `number`. Repeating the call changes nothing.

    Raises Game.DoesNotExist, InvalidCode or Conflict.
    """
    games = Game.objects.broken_by(breaker)
    with transaction.atomic():
        game = lock_game(games, game_id)
        if not (guess := _new_guess(game.board, number, code)):
            return game
        if not Kind(game.kind).traits.is_devious:
            return play_guess(game, guess)
    # The new secret is found with no lock held. That is quick, so it does not queue for the solver.
    secret = devious_secret(game.rules, game.board.turns, guess, SystemRandom())
    with transaction.atomic():
        game = lock_game(games, game_id)
        if not _new_guess(game.board, number, code):
            return game
        game.secret, game.board = to_keys(secret), replace(game.board, secret=secret)
        game.save(update_fields=["secret"])
        return play_guess(game, guess)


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
    return end_game(game)


def _new_guess(board: Board, number: int, code: str) -> Code | None:
    """Read a guess for the open row. Return None for one that has already been played."""
    # This comes before the check for the end, so that a winning guess can be sent again.
    if _was_played(board, number, code):
        return None
    if board.is_over:
        raise game_over()
    # The client names the row. Numbering it here would spend two rows on a double click.
    current = len(board.turns) + 1
    if number != current:
        if 1 <= number < current:
            reason = gettext_lazy("Row %(number)s was already played. You are on row %(current)s.")
        else:
            reason = gettext_lazy("Row %(number)s is not open. You are on row %(current)s.")
        raise Conflict(reason, code="wrong_row", number=number, current=current)
    return read_code(board.rules, code)


def _was_played(board: Board, number: int, code: str) -> bool:
    with suppress(InvalidCode):
        if 1 <= number <= len(board.turns):
            return board.turns[number - 1].guess == read_code(board.rules, code)
    return False
