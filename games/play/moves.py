"""The steps that every kind of game shares. Call them inside a transaction."""

from dataclasses import asdict

from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.engine import Board, Code, Rules, to_keys
from games.models.game import Game, Guess
from games.models.kinds import Kind
from games.solver import check_devious
from games.wording import InvalidInput


def solo_kind(rules: Rules, *, devious: bool, guided: bool) -> Kind:
    """Raises InvalidRules or InvalidInput if this cannot be played against a devious maker."""
    if not devious:
        return Kind.GUIDED if guided else Kind.SOLO
    if guided:
        reason = gettext_lazy("A guided game needs a fixed code, so its maker cannot be devious.")
        raise InvalidInput(reason, code="guided_and_devious")
    check_devious(rules)
    return Kind.DEVIOUS


def start(kind: Kind, rules: Rules, secret: Code, **columns: object) -> Game:
    """Create a game. The columns are its seats, and where its code came from."""
    columns = {"practice": not kind.traits.is_counted, **columns}
    columns["secret"] = to_keys(rules.check(secret))
    return Game.objects.create(kind=kind, **asdict(rules), **columns)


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
        game.status, game.length = board.status, len(board.turns)
        game.finished = timezone.now()
        game.save(update_fields=["status", "length", "finished"])
    return game
