"""The steps that every move shares, whoever makes it. Call them inside a transaction."""

from django.utils import timezone

from games.engine import Board, Code, to_keys
from games.models import Game, Guess


def play_guess(game: Game, code: Code) -> Game:
    board = game.board.guess(code)
    black, white = board.turns[-1].feedback
    Guess.objects.create(
        game=game, number=len(board.turns), code=to_keys(code), black=black, white=white
    )
    return advance(game, board)


def advance(game: Game, board: Board) -> Game:
    game.board = board
    if board.is_over:
        game.status = board.status
        game.finished = timezone.now()
        game.save(update_fields=["status", "finished"])
    return game
