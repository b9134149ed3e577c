"""Stores sessions as plain JSON, so that they open under any secret key."""

import zlib

from django.apps.registry import Apps
from django.core.signing import b64_decode
from django.db import migrations


def remove_signatures(apps: Apps, schema_editor: object) -> None:
    """The signature is not checked, since the key that made it may be lost."""
    sessions = apps.get_model("sessions", "Session").objects
    for key, signed in list(sessions.values_list("pk", "session_data")):
        payload = signed.partition(":")[0]
        data = b64_decode(payload.removeprefix(".").encode())
        is_compressed = payload.startswith(".")
        plain = zlib.decompress(data) if is_compressed else data
        sessions.filter(pk=key).update(session_data=plain.decode())


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_forget_names_tried"), ("sessions", "0001_initial")]

    operations = [migrations.RunPython(remove_signatures)]
