"""What happens to games when their player is gone."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Challenge, Game, Match, Player

from .errors import Conflict
from .matches import cancel_match, resign_match
from .tokens import revoke_token

_BATCH = 500
_SEATS: list[tuple[Any, str]] = [
    (Game, "breaker"),
    (Game, "maker"),
    (Challenge, "maker"),
    (Match, "host"),
    (Match, "opponent"),
    (Match, "invited"),
]


def retire_player(*, user_id: int) -> None:
    """Before an account is deleted: shut its way in, and leave nobody waiting for its move."""
    player = Player.objects.filter(user_id=user_id).first()
    if player is None:
        return
    player.retired = True
    player.save(update_fields=["retired"])
    revoke_token(player=player)
    for match in Match.objects.involving(player).unfinished():
        leave = cancel_match if match.is_open else resign_match
        with suppress(Conflict):  # It moved on just now.
            leave(token=match.token, player=player)


def prune_players(*, keep: set[int]) -> tuple[int, int]:
    """Delete players who cannot return, except from what they share with players who can.

    `keep` is the guests who still have a session. Returns the players and the games deleted.
    """
    # A new guest's session is saved a moment after their Player.
    settled = Player.objects.filter(created__lt=timezone.now() - timedelta(minutes=10))
    gone = set(settled.filter(user=None, token=None).values_list("pk", flat=True)) - keep
    nobody = gone | {None}
    ids = sorted(gone)
    batches = [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]
    deleted = Counter[str]()

    def delete_abandoned(rows: QuerySet[Any], *seats: str) -> None:
        for batch in batches:
            theirs = rows.filter(Q(_connector=Q.OR, **{f"{seat}__in": batch for seat in seats}))
            found = [pk for pk, *seated in theirs.values_list("pk", *seats) if nobody >= {*seated}]
            for start in range(0, len(found), _BATCH):
                doomed = rows.model.objects.filter(pk__in=found[start : start + _BATCH])
                deleted.update(doomed.delete()[1])

    delete_abandoned(Game.objects.all(), "breaker", "maker")
    delete_abandoned(Match.objects.filter(games=None), "host", "opponent", "invited")
    delete_abandoned(Challenge.objects.filter(games=None), "maker")
    unseated = Player.objects.filter(
        *(~Exists(model.objects.filter(**{seat: OuterRef("pk")})) for model, seat in _SEATS)
    )
    delete_abandoned(unseated, "id")
    return deleted["games.Player"], deleted["games.Game"]
