from typing import Any

from django.db import migrations


def mark_members(apps: Any, schema_editor: Any) -> None:
    """A second name in such a browser is then a second person, as it is for later members."""
    apps.get_model("games", "Player").objects.exclude(memberships=None).update(has_host=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0023_classes")]

    operations = [migrations.RunPython(mark_members, migrations.RunPython.noop)]
