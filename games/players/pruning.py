"""Deleting the data of players who cannot return."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models.answer import Answer
from games.models.challenge import Challenge
from games.models.exercise import Exercise
from games.models.forwarding import Forwarding
from games.models.game import Game
from games.models.gathering import Gathering, Member
from games.models.lesson import LessonProgress
from games.models.match import Match
from games.models.player import Player

# A database limits the values in one statement.
_BATCH = 500
_SEATS: dict[Any, tuple[str, ...]] = {
    # The host of a drawn code holds no seat, but has a stake in the results.
    Game: ("breaker", "maker", "challenge__maker"),
    Match: ("host", "opponent", "invited"),
    Challenge: ("maker",),
    Answer: ("player", "challenge__maker"),
    Member: ("player", "gathering__rounds__maker"),
}


def prune_players(*, keep: set[int]) -> tuple[int, int]:
    """Delete players who cannot return, except from what they share with players who can.

    `keep` is the guests who still have a session. Returns the players and the games deleted.
    """
    # A new guest's session is saved a moment after their Player.
    settled = Player.objects.filter(created__lt=timezone.now() - timedelta(minutes=10))
    gone = set(settled.filter(user=None, token=None).values_list("pk", flat=True)) - keep
    deleted = delete_unshared(leaving=sorted(gone), gone=gone)
    return deleted["games.Player"], deleted["games.Game"]


def delete_unshared(*, leaving: Sequence[int], gone: set[int]) -> Counter[str]:
    """Delete what the leaving players share with nobody but gone ones, and count it by model.

    What stays is left as it is, names included, so that nobody else's results change.
    """
    deleted = Counter[str]()
    # A game whose result others have to beat stays for as long as its challenge does.
    passed_on = Exists(Challenge.objects.filter(source=OuterRef("pk")))
    games = Game.objects.exclude(passed_on)
    # These go after the games and the answers, because they stay as long as they have one.
    emptied = Match.objects.filter(games=None), Challenge.objects.filter(games=None, answers=None)
    for rows in (games, Answer.objects.all(), Member.objects.all(), *emptied, games):
        for batch in _batches(_abandoned(rows, leaving, gone)):
            deleted.update(rows.model.objects.filter(pk__in=batch).delete()[1])
    Gathering.objects.filter(rounds=None).delete()
    for batch in _batches(leaving):
        for model in (Exercise, Forwarding, LessonProgress):
            deleted.update(model.objects.filter(player__in=batch).delete()[1])
        deleted.update(_players_without_a_seat().filter(pk__in=batch).delete()[1])
    return deleted


def _abandoned(rows: QuerySet[Any], leaving: Sequence[int], gone: set[int]) -> list[int]:
    """The ids of the rows that seat a leaving player, and nobody who can return."""
    seats, nobody = _SEATS[rows.model], gone | {None}
    found: set[int] = set()
    for batch in _batches(leaving):
        # A query for each seat, since no index serves an OR across a join.
        for seat in seats:
            theirs = rows.filter(**{f"{seat}__in": batch}).values_list("pk", *seats)
            found.update(pk for pk, *seated in theirs if nobody >= {*seated})
    return sorted(found)


def _players_without_a_seat() -> QuerySet[Player]:
    players = Player.objects.all()
    for model, seats in _SEATS.items():
        for seat in seats:
            players = players.exclude(Exists(model.objects.filter(**{seat: OuterRef("pk")})))
    return players


def _batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))
