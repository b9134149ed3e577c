"""Stored states that the code no longer makes, and so would no longer mend."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def forget_unanswered_forms(apps: Any, schema_editor: Any) -> None:
    """A kill used to leave a receipt with no answer."""
    apps.get_model("games", "Receipt").objects.filter(location="").delete()


def count_games_of_removed_members(apps: Any, schema_editor: Any) -> None:
    """Removal used to make a game practice, and bringing the member back undid that."""
    games = apps.get_model("games", "Game").objects
    games.filter(challenge__gathering__isnull=False, challenge__revealed=None).update(
        practice=False
    )


def link_rematches(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("games", "Match").objects
    earlier = matches.filter(rematch=OuterRef("pk")).values("pk")
    matches.filter(pk__in=matches.values("rematch")).update(rematch_of=Subquery(earlier))


class Migration(migrations.Migration):
    dependencies = [("games", "0009_keys_and_forwardings")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (forget_unanswered_forms, count_games_of_removed_members, link_rematches)
    ]
