from django.apps.registry import Apps
from django.db import migrations


def forget_names_tried(apps: Apps, schema_editor: object) -> None:
    """A name that is no account's may be a password that was typed into the wrong field."""
    names = apps.get_model("accounts", "User").objects.values("folded_name")
    for table in ("AccessAttempt", "AccessFailureLog"):
        apps.get_model("axes", table).objects.exclude(username__in=names).delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("axes", "0010_accessattemptexpiration")]

    operations = [migrations.RunPython(forget_names_tried, migrations.RunPython.noop)]
