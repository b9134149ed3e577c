"""Starting a game, and the moves of its breaker, who may be the computer."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import SystemRandom
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy

from games.engine import Board, Code, InvalidCode, Rules, Status, Turn, to_keys
from games.models.kinds import Kind
from games.play.models import Game, Level
from games.play.moves import end_game, game_over, lock_game, play_guess, solo_kind, start
from games.play.one_screen import sitting_of
from games.players.locks import lock_player
from games.players.models import Player
from games.solver import casual_guess, devious_secret, varied_best_guess
from games.web.solving import solve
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


@transaction.atomic
def start_practice_game(
    *, breaker: Player, rules: Rules, secret: Code, guided: bool = False, anew: bool = False
) -> Game:
    """Start a game on a code that someone set at the breaker's own screen.

    It goes on with the sitting, unless that is to start `anew`.
    """
    kind, breaker = Kind.GUIDED if guided else Kind.HAND_OVER, lock_player(breaker)
    turn = 1 if anew else sitting_of(breaker).turn
    return start(kind, rules, secret, breaker=breaker, turn_at_screen=turn)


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


@transaction.atomic
def start_computer_game(*, maker: Player, rules: Rules, secret: Code, level: Level) -> Game:
    return start(Kind.COMPUTER, rules, secret, maker=lock_player(maker), level=level)


def play_computer_guess(*, game_id: UUID, maker: Player | None, number: int) -> Game:
    """Have the computer play row `number`, if that is the open one.

    Raises Game.DoesNotExist or SolverBusy.
    """
    games = Game.objects.made_by(maker).filter(breaker=None)
    seen = games.get(public_id=game_id)
    if seen.board.is_over or number != len(seen.board.turns) + 1:
        return seen
    choose = partial(_choose, seen.rules, seen.board.turns, Level(seen.level), seed=game_id.int)
    code = solve(choose, one_move_under=seen.rules)
    with transaction.atomic():
        game = lock_game(games, game_id)
        # Another tab may have asked for the same row while this one was solving.
        return play_guess(game, code) if game.board == seen.board else game


def _choose(rules: Rules, turns: tuple[Turn, ...], level: Level, seed: int) -> Code:
    if level is Level.PERFECT:
        return varied_best_guess(rules, turns, seed)
    return casual_guess(rules, turns, random.SystemRandom())
