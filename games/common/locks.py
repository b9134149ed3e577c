"""Row locks, for use inside a transaction.

To avoid deadlocks, take them in this order: User, Player, Gathering, Match or Challenge, Game.
"""

from uuid import UUID

from django.contrib.auth import get_user_model

from games.models.challenge import Challenge
from games.models.game import Game, GameQuerySet
from games.models.gathering import Gathering
from games.models.match import Match
from games.models.player import Player

from .errors import account_deleted


def lock_user(user_id: int) -> None:
    """Hold off the account's deletion. Raises Conflict if that came first."""
    if not get_user_model().objects.select_for_update(no_key=True).filter(pk=user_id).exists():
        raise account_deleted()


def lock_player(player: Player) -> Player:
    """Return who should take a new seat, and hold off their log-in or deletion until they have it.

    A guest who has just logged in gives way to the account's player.
    """
    locked = Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
    if locked is None or locked.retired:
        raise account_deleted()
    return lock_player(locked.heir) if locked.heir else locked


def lock_contests(player: Player) -> None:
    """Hold off other people, who could start a game with the player or offer them a rematch."""
    joined, hosted = player.memberships.values("gathering"), player.challenges.values("gathering")
    gatherings = Gathering.objects.filter(pk__in=joined.union(hosted))
    list(gatherings.select_for_update(no_key=True).order_by("pk").values("pk"))
    list(Match.objects.involving(player).select_for_update().order_by("pk").values("pk"))
    list(player.challenges.select_for_update().order_by("pk").values("pk"))


def lock_round(challenge: Challenge) -> Challenge:
    """Re-read the challenge under a lock, with its gathering. Raises Challenge.DoesNotExist."""
    gatherings = Gathering.objects.select_for_update(no_key=True, of=("self",))
    gathering = gatherings.filter(rounds=challenge).first()
    locked = Challenge.objects.select_for_update(no_key=True).get(pk=challenge.pk)
    if gathering:
        locked.gathering = gathering
    return locked


def lock_game(games: GameQuerySet, game_id: UUID) -> Game:
    """Re-read the game under a lock, so that a win and a give-up cannot both be accepted."""
    return games.select_for_update(of=("self",)).get(public_id=game_id)
