"""All that the features keep about a player, as JSON in pieces."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from games.players.lifecycle import Describe, Section, lifecycles
from games.players.models import Player
from games.web.concurrency import slow_step

_AT_ONCE = 50
_working = Lock()


def export_pieces(player: Player, head: dict[str, Any]) -> Iterator[str]:
    """One JSON object: the head's keys, and then a list for each key of a section."""
    features = lifecycles()[::-1]
    sections = defaultdict[str, list[Section]](list)
    for section in (section for each in features for section in each.export(player)):
        sections[section.key].append(section)
    yield _json(head).removesuffix("}")
    for key, parts in sections.items():
        more = [add for each in features if (add := each.more_fields(player).get(key))]
        yield f', "{key}": ['
        batches = (batch for section in parts for batch in _batches(section, more) if batch)
        for number, batch in enumerate(batches):
            yield f", {batch}" if number else batch
        yield "]"
    yield "}"


def _batches(section: Section, more: list[Describe]) -> Iterator[str]:
    """A batch is empty if its rows have been deleted meanwhile."""
    ids = list(section.rows.values_list("pk", flat=True))
    for start in range(0, len(ids), _AT_ONCE):
        with _giving_way():
            described = [
                {
                    name: value
                    for add in [section.describe, *more]
                    for name, value in add(row).items()
                }
                for row in section.rows.filter(pk__in=ids[start : start + _AT_ONCE])
            ]
            written = _json(described)[1:-1]
        yield written


@contextmanager
def _giving_way() -> Iterator[None]:
    """All exports together take half of the process's time at most, so that guesses stay quick."""
    with slow_step(), _working:
        began = time.monotonic()
        yield
        with slow_step():
            time.sleep(time.monotonic() - began)


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder)
