"""The computer as code breaker."""

import random
from functools import partial
from uuid import UUID

from django.db import transaction

from games.engine import Code, Rules, Turn
from games.models import Game, Kind, Level, Player
from games.solver import casual_guess, varied_best_guess
from games.solving import in_turn

from ._locks import lock_game, lock_player
from ._moves import play_guess, start


@transaction.atomic
def start_computer_game(*, maker: Player, rules: Rules, secret: Code, level: Level) -> Game:
    return start(Kind.COMPUTER, rules, secret, maker=lock_player(maker), level=level)


def play_computer_guess(*, game_id: UUID, maker: Player | None, number: int) -> Game:
    """Have the computer play round `number`, if that is the open one.

    Raises Game.DoesNotExist or SolverBusy.
    """
    games = Game.objects.made_by(maker).filter(breaker=None)
    seen = games.get(public_id=game_id)
    if seen.board.is_over or number != len(seen.board.turns) + 1:
        return seen
    choose = partial(_choose, seen.rules, seen.board.turns, Level(seen.level), seed=game_id.int)
    code = in_turn(choose, one_move_under=seen.rules)
    with transaction.atomic():
        game = lock_game(games, game_id)
        # Another tab may have asked for the same round while this one was solving.
        return play_guess(game, code) if game.board == seen.board else game


def _choose(rules: Rules, turns: tuple[Turn, ...], level: Level, seed: int) -> Code:
    if level is Level.PERFECT:
        return varied_best_guess(rules, turns, seed)
    return casual_guess(rules, turns, random.SystemRandom())
