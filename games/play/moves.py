"""The steps that every kind of game shares. Call them inside a transaction."""

from dataclasses import asdict
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.engine import Code, Rules, to_keys
from games.models.kinds import Kind
from games.play.models import Game, GameQuerySet, Guess
from games.players.models import Player
from games.solver import check_devious
from games.web.wording import InvalidInput
from games.web.wording.errors import Conflict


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


def lock_game(games: GameQuerySet, game_id: UUID) -> Game:
    """Re-read the game under a lock, so that a win and a give-up cannot both be accepted."""
    return games.select_for_update(of=("self",)).get(public_id=game_id)


def play_guess(game: Game, code: Code) -> Game:
    game.board = board = game.board.guess(code)
    black, white = board.turns[-1].feedback
    Guess.objects.create(
        game=game, number=len(board.turns), code=to_keys(code), black=black, white=white
    )
    return end_game(game) if board.is_over else game


def end_game(game: Game) -> Game:
    """Store the result of a locked game. If its board is still running, the breaker gives up."""
    board = game.board = game.board if game.board.is_over else game.board.give_up()
    game.status, game.length, game.finished = board.status, len(board.turns), timezone.now()
    game.save(update_fields=["status", "length", "finished"])
    return game


def give_up_all(games: GameQuerySet) -> None:
    for game in games.playing().select_for_update(of=("self",)).order_by("pk"):
        end_game(game)


def make_practice(games: GameQuerySet, breaker: Player) -> int:
    """Take games out of their occasion, because the breaker turns out to know the code."""
    alone = dict.fromkeys(["maker", "challenge", "match", "leg"])
    return games.update(kind=Kind.SECOND_GO, practice=True, breaker=breaker, **alone)


def game_over() -> Conflict:
    return Conflict(gettext_lazy("This game is already over."), code="game_over")
