"""Lists in which games, sent challenges and hosted gatherings stand together.

A list is sorted and paged as *entries*, which hold only a time, an id and a table, since that is
quicker. Only the entries of one page are then fetched as lines.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from django.db.models import Expression, F, Model, QuerySet, Value
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.challenges.presenters import sent_challenges
from games.coach.presenters.result import Result
from games.engine import Rules
from games.gatherings.presenters.seats import hosted_by
from games.play.models import Game
from games.play.presenters import GameView, for_a_list, present
from games.players.models import Player

Entries = QuerySet[Any, tuple[datetime, int, str]]
Entry = tuple[datetime, int, str]


class GameLine(NamedTuple):
    game: GameView
    result: Result


class SentLine(NamedTuple):
    url: str
    rules: Rules
    note: str
    created: datetime
    badge: str
    name: str = ""


def entries_of(rows: QuerySet[Any], time: Expression | F) -> Entries:
    tagged: QuerySet[Any] = rows.annotate(time=time, table=Value(rows.model.__name__))
    return tagged.values_list("time", "id", "table")


def newest_first(first: Entries, *others: Entries) -> Entries:
    return (first.union(*others, all=True) if others else first).order_by("-time", "-id")


def sent_entries(player: Player) -> Entries:
    return entries_of(player.challenges.filter(is_hosted=False), F("created"))


def hosted_entries(player: Player) -> Entries:
    return entries_of(player.gatherings.all(), F("created"))


def ids_in(entries: Iterable[Entry], model: type[Model]) -> list[int]:
    return [pk for _, pk, table in entries if table == model.__name__]


def lines_of(entries: Sequence[Entry], player: Player) -> list[GameLine | SentLine]:
    makers: list[tuple[QuerySet[Any], Callable[[Any], GameLine | SentLine]]] = [
        (for_a_list(Game.objects.all()), partial(_game_line, viewer=player)),
        (sent_challenges(player), _challenge_line),
        (hosted_by(player), _gathering_line),
    ]
    lines = {
        (row.pk, rows.model.__name__): make_line(row)
        for rows, make_line in makers
        if (ids := ids_in(entries, rows.model))
        for row in rows.filter(pk__in=ids)
    }
    return [lines[pk, table] for _, pk, table in entries]


def game_lines(games: Iterable[Game], viewer: Player) -> list[GameLine]:
    """Fetch the games with `for_a_list`."""
    return [_game_line(game, viewer) for game in games]


def _game_line(game: Game, viewer: Player) -> GameLine:
    view = present(game, viewer)
    return GameLine(view, view.present_with(Result))


def _challenge_line(challenge: Any) -> SentLine:
    note, badge = gettext("Your challenge"), gettext("Not tried yet")
    if challenge.tries:
        badge = ngettext(
            "%(count)s of %(tries)s broke it", "%(count)s of %(tries)s broke it", challenge.broken
        ) % {"count": challenge.broken, "tries": challenge.tries}
    return SentLine(challenge.get_absolute_url(), challenge.rules, note, challenge.created, badge)


def _gathering_line(gathering: Any) -> SentLine:
    players = ngettext("%(count)s player", "%(count)s players", gathering.players)
    return SentLine(
        reverse("games:wall", args=[gathering.token]),
        gathering.rules,
        gettext("Your gathering"),
        gathering.created,
        players % {"count": gathering.players},
        gathering.name,
    )
