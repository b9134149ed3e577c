"""Deleting the data of players who cannot return."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from django.db.models import PROTECT, Exists, ManyToOneRel, Model, OuterRef, QuerySet
from django.utils import timezone

from games.players.lifecycle import Stakes, lifecycles
from games.players.models import Player

# A database limits the values in one statement.
_BATCH = 500


def prune_players(*, keep: set[int]) -> tuple[int, int]:
    """Delete players who cannot return, except from what they share with players who can.

    `keep` is the guests who still have a session. Returns the players and the games deleted.
    """
    # A new guest's session is saved a moment after their Player.
    settled = Player.objects.filter(created__lt=timezone.now() - timedelta(minutes=10))
    gone = (
        set(settled.filter(user=None, token=None, has_card=False).values_list("pk", flat=True))
        - keep
    )
    deleted = delete_unshared(leaving=sorted(gone), gone=gone)
    return deleted["games.Player"], deleted["games.Game"]


def delete_unshared(*, leaving: Sequence[int], gone: set[int]) -> Counter[str]:
    """Delete what the leaving players share with nobody but gone ones, and count it by model.

    What stays is left as it is, names included, so that nobody else's results change.
    """
    deleted = Counter[str]()
    # Deleting a row can free the one that it protected, so this goes on until nothing is left.
    while more := _delete_unprotected(leaving, gone):
        deleted += more
    for batch in _batches(leaving):
        deleted.update(_unprotected(Player).filter(pk__in=batch).delete()[1])
    return deleted


def _delete_unprotected(leaving: Sequence[int], gone: set[int]) -> Counter[str]:
    deleted = Counter[str]()
    for stakes in (stakes for each in lifecycles() for stakes in each.stakes):
        for batch in _batches(_abandoned(stakes, leaving, gone)):
            deleted.update(stakes.model._default_manager.filter(pk__in=batch).delete()[1])
    return deleted


def _abandoned(stakes: Stakes, leaving: Sequence[int], gone: set[int]) -> list[Any]:
    """The ids of the rows in which a leaving player has a stake, and nobody who can return."""
    rows, nobody = _unprotected(stakes.model), gone | {None}
    found: set[Any] = set()
    for batch in _batches(leaving):
        # There is a query for each lookup, since no index serves an OR across a join.
        for lookup in stakes.players:
            theirs = rows.filter(**{f"{lookup}__in": batch}).values_list("pk", *stakes.players)
            found.update(pk for pk, *players in theirs if nobody >= {*players})
    return sorted(found)


def _unprotected(model: type[Model]) -> QuerySet[Any]:
    """The rows to which no other row points with PROTECT."""
    rows = model._default_manager.all()
    for relation in model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is PROTECT:
            pointing = {relation.field.name: OuterRef("pk")}
            rows = rows.exclude(Exists(relation.field.model._default_manager.filter(**pointing)))
    return rows


def _batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))
