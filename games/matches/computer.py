"""The computer's moves. It sees only the marks, and sets its codes at random."""

from functools import partial
from random import SystemRandom
from uuid import UUID

from django.db import transaction

from games.matches.models import Match
from games.matches.services import start_leg
from games.play.models import Game, Level
from games.play.moves import lock_game, play_guess
from games.players.locks import lock_player
from games.players.models import Player
from games.solver import varied_best_guess
from games.solver.strengths import Strategy, strengths_for
from games.web.solving import solve


def play_computer_guess(*, game_id: UUID, maker: Player, number: int) -> Game:
    """Have the computer play row `number`, if that is the open one.

    Raises Game.DoesNotExist or SolverBusy.
    """
    seen = _game(game_id, maker)
    return _play_row(seen, maker) if number == len(seen.board.turns) + 1 else seen


def play_to_the_end(*, game_id: UUID, maker: Player) -> Game:
    """Raises Game.DoesNotExist or SolverBusy."""
    game = _game(game_id, maker)
    while not game.board.is_over:
        game = _play_row(game, maker)
    return game


def _game(game_id: UUID, maker: Player) -> Game:
    return Game.objects.made_by(maker).get(public_id=game_id, breaker=None)


def _play_row(seen: Game, maker: Player) -> Game:
    if seen.board.is_over:
        return seen
    code = solve(partial(_strategy(seen), seen.rules, seen.board.turns), one_move_under=seen.rules)
    with transaction.atomic():
        maker = lock_player(maker)
        match = Match.objects.select_for_update().filter(pk=seen.match_id or 0).first()
        game = lock_game(Game.objects.made_by(maker), seen.public_id)
        # Another tab may have asked for the same row while this one was solving.
        if game.board != seen.board:
            return game
        game = play_guess(game, code)
        if match and game.finished and not match.is_over:
            start_leg(match, match.leg_number, match.rules.random_code(SystemRandom()))
        return game


def _strategy(game: Game) -> Strategy:
    """Perfect varies from game to game, so that no code is always hard for it."""
    if game.level == Level.PERFECT:
        return partial(varied_best_guess, seed=game.public_id.int)
    return strengths_for(game.rules)[game.level]
