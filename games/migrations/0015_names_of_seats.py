"""A member's name is now kept from when they joined, with its number among namesakes."""

from collections import Counter
from typing import Any

from django.db import migrations


def keep_names(apps: Any, schema_editor: Any) -> None:
    seen = Counter[tuple[int, str]]()
    members = apps.get_model("games", "Member").objects.select_related("player__user")
    # The wall numbered only those who were not removed.
    for member in members.order_by("removed", "pk"):
        player = member.player
        member.own_name = player.user.username if player.user else player.name
        key = member.gathering_id, (member.name or member.own_name).casefold()
        seen[key] += 1
        member.namesake = seen[key]
        member.save(update_fields=["own_name", "namesake"])


class Migration(migrations.Migration):
    dependencies = [("games", "0014_classes")]

    operations = [migrations.RunPython(keep_names, migrations.RunPython.noop)]
