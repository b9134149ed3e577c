"""The steps that every kind of game shares. Call them inside a transaction."""

from dataclasses import asdict
from random import SystemRandom

from django.utils import timezone

from games.engine import Board, Code, Rules, from_keys, to_keys
from games.models import Challenge, Game, Guess, Kind


def start(kind: Kind, rules: Rules, secret: Code, **columns: object) -> Game:
    """Create a game. The columns are its seats, and where its code came from."""
    columns = {"practice": not kind.traits.is_counted, **columns}
    columns["secret"] = to_keys(rules.check(secret))
    return Game.objects.create(kind=kind, **asdict(rules), **columns)


def code_columns(rules: Rules, secret: Code | None) -> dict[str, object]:
    """The columns of a challenge with this code, or with one that the site draws."""
    keys = to_keys(rules.check(secret) if secret else rules.random_code(SystemRandom()))
    return {"secret": keys, "is_drawn": not secret, **asdict(rules)}


def start_go(challenge: Challenge, breaker_id: int, kind: Kind = Kind.CHALLENGE) -> Game:
    """Start someone's game on a challenge's code. After the reveal, that is practice."""
    return start(
        kind,
        challenge.rules,
        from_keys(challenge.secret),
        challenge=challenge,
        breaker_id=breaker_id,
        maker_id=None if challenge.is_drawn else challenge.maker_id,
        practice=challenge.revealed is not None,
    )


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
