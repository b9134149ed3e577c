from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from django.db import migrations

_RULES = "pegs", "colors", "rounds", "repeats", "hard"


def make_matches(apps: Any, schema_editor: Any) -> None:
    """Each run of games at one screen becomes a match of just that many games."""
    games = apps.get_model("games", "Game").objects.exclude(turn_at_screen=None)
    matches = apps.get_model("games", "Match").objects
    for host, own in groupby(games.order_by("breaker", "pk"), lambda game: game.breaker_id):
        *earlier, latest = _sittings(own)
        # A game that was left for a later one must not come back as a match that waits.
        played = ([game for game in sitting if game.finished] for sitting in earlier)
        for legs in filter(None, [*played, latest]):
            match = matches.create(
                host_id=host,
                against="screen",
                guided=legs[-1].kind == "guided",
                legs=len(legs),
                created=legs[0].created,
                started=legs[0].created,
                **{name: getattr(legs[-1], name) for name in _RULES},
            )
            for number, game in enumerate(legs, start=1):
                games.filter(pk=game.pk).update(match=match, leg=number)


def _sittings(games: Iterable[Any]) -> Iterator[list[Any]]:
    """A later game took the number of one that was left unfinished, which then had no points."""
    by_turn: dict[int, Any] = {}
    for game in games:
        if game.turn_at_screen == 1 and by_turn:
            yield list(by_turn.values())
            by_turn = {}
        by_turn[game.turn_at_screen] = game
    yield list(by_turn.values())


class Migration(migrations.Migration):
    dependencies = [("games", "0025_opponents")]

    operations = [migrations.RunPython(make_matches, migrations.RunPython.noop)]
