"""Row locks on people, for use inside a transaction. docs/design.md has the order of all locks."""

from django.contrib.auth import get_user_model
from django.utils.translation import gettext_lazy

from games.players.models import Player
from games.web.wording.errors import Conflict


def lock_user(user_id: int) -> None:
    """Hold off the account's deletion. Raises Conflict if that came first."""
    if not get_user_model().objects.select_for_update(no_key=True).filter(pk=user_id).exists():
        raise _account_deleted()


def lock_player(player: Player) -> Player:
    """Return who should take a new seat, and hold off their log-in or deletion until they have it.

    A guest who has just logged in gives way to the account's player.
    """
    locked = Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
    if locked is None or locked.retired:
        raise _account_deleted()
    return lock_player(locked.merged_into) if locked.merged_into else locked


def _account_deleted() -> Conflict:
    return Conflict(gettext_lazy("This account has just been deleted."), code="_account_deleted")
