"""Deleting the players who cannot return."""

from collections import Counter
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Challenge, Game, Match, Player

_BATCH = 500
_SEATS: list[tuple[Any, str]] = [
    (Game, "breaker"),
    (Game, "maker"),
    (Challenge, "maker"),
    (Match, "host"),
    (Match, "opponent"),
    (Match, "invited"),
]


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
