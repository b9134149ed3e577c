"""What happens to games when their player deletes the account."""

from collections import Counter
from collections.abc import Iterable

from django.db import transaction
from django.db.models import OuterRef, Q
from django.utils import timezone

from games.common.locks import lock_contests, lock_player
from games.engine import Status
from games.models.counting import count_of
from games.models.game import Game, Guess
from games.models.gathering import Gathering
from games.models.match import Match
from games.models.player import Player
from games.wording.errors import Conflict

from .guests import player_of
from .pruning import delete_unshared
from .tokens import revoke_token


@transaction.atomic
def what_would_go(*, user_ids: Iterable[int]) -> Counter[str]:
    """Count by model what `retire_player` would delete. It changes nothing."""
    deleted = sum(map(_retire, user_ids), Counter[str]())
    transaction.set_rollback(True)
    return deleted


@transaction.atomic
def retire_player(*, user_id: int) -> None:
    """Before an account is deleted: leave nobody waiting for it, and delete what nobody shares."""
    _retire(user_id)


def _retire(user_id: int) -> Counter[str]:
    try:
        # Created if need be, so that a first game that is starting right now meets this lock.
        player = lock_player(player_of(user_id=user_id))
    except Conflict:  # Another request has retired it already.
        return Counter()
    lock_contests(player)
    revoke_token(player=player)
    player.games_as_breaker.exclude(share_token=None).update(share_token=None)
    for gathering in Gathering.objects.filter(pk__in=player.challenges.values("gathering")):
        gathering.end()
    _leave_contests(player)
    player.memberships.update(name="", own_name="")
    player.retired = True
    player.save(update_fields=["retired"])
    retired = Player.objects.filter(retired=True).values_list("pk", flat=True)
    return delete_unshared(leaving=[player.pk], gone=set(retired))


def _leave_contests(player: Player) -> None:
    """Cancel, resign and give up in bulk, since other players' guesses may be waiting."""
    running = Game.objects.seating(player).playing()
    # Locked first, as a match's last guess may be arriving right now.
    list(running.select_for_update().order_by("pk").values("pk"))
    matches = Match.objects.filter(pk__in=Match.objects.involving(player).unfinished())
    matches.filter(opponent=None).update(canceled=True, canceled_by=player)
    matches.update(resigned_by=player)
    running.filter(maker=player).exclude(match=None).update(practice=True)
    shared = Q(match__isnull=False) | Q(challenge__maker__isnull=False)
    length = count_of(Guess.objects.filter(game=OuterRef("pk")))
    running.filter(shared, breaker=player).update(
        status=Status.GAVE_UP, finished=timezone.now(), length=length
    )
