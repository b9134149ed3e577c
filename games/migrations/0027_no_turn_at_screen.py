from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0026_sittings_become_matches")]

    operations = [migrations.RemoveField(model_name="game", name="turn_at_screen")]
