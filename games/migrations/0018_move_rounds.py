"""Gives each gathering its own rounds, and writes stored rows as an address has them.

It has a migration to itself, because PostgreSQL cannot alter a table in the transaction that has
just changed its rows.
"""

import re
from collections.abc import Iterable
from typing import Any

from django.db import migrations

_RULES = "pegs", "colors", "rounds", "repeats", "hard"
_OF_A_ROUND = *_RULES, "number", "token", "step_shown", "answer_shown", "created", "revealed"


def _rewritten(position: str) -> str:
    """From `1122:10 1233:01` to `1122-1-0.1233-0-1`."""
    return ".".join(re.sub(r":(\d)(\d)", r"-\1-\2", row) for row in position.split())


def _copied(challenge: Any, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(challenge, name) for name in names}


def move_rounds(apps: Any, schema_editor: Any) -> None:
    answers, challenges, gatherings, rounds = (
        apps.get_model("games", name).objects
        for name in ("Answer", "Challenge", "Gathering", "Round")
    )
    for gathering in gatherings.all():
        own = list(challenges.filter(gathering=gathering).order_by("number"))
        if not own:  # No address leads to it.
            gathering.members.all().delete()
            gathering.delete()
            continue
        first = own[0]
        columns = _copied(first, [*_RULES, "token", "created"])
        gatherings.filter(pk=gathering.pk).update(host=first.maker_id, **columns)
        # The lobby was the round with the number 0.
        for challenge in (each for each in own if each.number):
            columns = _copied(challenge, _OF_A_ROUND)
            if challenge.position:
                columns |= {
                    "position": _rewritten(challenge.position),
                    "solution": challenge.secret,
                }
            else:
                columns["challenge"] = challenge
            round_ = rounds.create(gathering=gathering, **columns)
            answers.filter(challenge=challenge).update(round=round_, challenge=None)
    hosted = challenges.exclude(gathering=None)
    hosted.filter(round=None).delete()
    hosted.update(is_hosted=True)


def rewrite_exercises(apps: Any, schema_editor: Any) -> None:
    for exercise in apps.get_model("games", "Exercise").objects.iterator():
        exercise.position = _rewritten(exercise.position)
        exercise.original = _rewritten(exercise.original)
        exercise.save(update_fields=["position", "original"])


class Migration(migrations.Migration):
    dependencies = [("games", "0017_rounds")]

    operations = [migrations.RunPython(move_rounds), migrations.RunPython(rewrite_exercises)]
