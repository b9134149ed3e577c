import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_plain_challenges"),
    ]

    operations = [
        migrations.CreateModel(
            name="PuzzleRating",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.player",
                    ),
                ),
                ("points", models.PositiveIntegerField()),
                ("misses", models.PositiveIntegerField()),
                ("run", models.PositiveIntegerField()),
                ("best_run", models.PositiveIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="exercise",
            name="change",
            field=models.SmallIntegerField(
                blank=True, help_text="What it did to the rating, once it has counted.", null=True
            ),
        ),
        migrations.AddField(
            model_name="exercise",
            name="counted",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="exercise",
            name="difficulty",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="exercise",
            name="ended",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="exercise",
            name="idea",
            field=models.CharField(
                blank=True,
                db_default="",
                help_text="The idea that its first wrong answer overlooked, or else its hardest.",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="exercise",
            name="points",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="The rating after it, unless the account had met it too.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="exercise",
            name="source",
            field=models.TextField(blank=True, db_default="", help_text="Its key in the bank."),
        ),
        migrations.AddField(
            model_name="exercise",
            name="topic",
            field=models.CharField(
                blank=True,
                db_default="",
                help_text="The idea that the player asked for.",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="exercise",
            name="level",
            field=models.PositiveSmallIntegerField(
                db_default=0, default=0, help_text="A puzzle’s hardest step, if one code fits."
            ),
        ),
    ]
