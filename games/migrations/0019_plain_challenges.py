import django.db.models.deletion
from django.db import migrations, models

import games.models.columns


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_move_rounds"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="answer",
            name="answers_once",
        ),
        migrations.RemoveConstraint(
            model_name="challenge",
            name="one_challenge_a_round",
        ),
        migrations.RemoveField(
            model_name="answer",
            name="challenge",
        ),
        migrations.RemoveField(
            model_name="challenge",
            name="answer_shown",
        ),
        migrations.RemoveField(
            model_name="challenge",
            name="gathering",
        ),
        migrations.RemoveField(
            model_name="challenge",
            name="number",
        ),
        migrations.RemoveField(
            model_name="challenge",
            name="position",
        ),
        migrations.RemoveField(
            model_name="challenge",
            name="step_shown",
        ),
        migrations.AlterField(
            model_name="gathering",
            name="colors",
            field=models.PositiveSmallIntegerField(),
        ),
        migrations.AlterField(
            model_name="gathering",
            name="host",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="gatherings",
                to="games.player",
            ),
        ),
        migrations.AlterField(
            model_name="gathering",
            name="pegs",
            field=models.PositiveSmallIntegerField(),
        ),
        migrations.AlterField(
            model_name="gathering",
            name="repeats",
            field=models.BooleanField(),
        ),
        migrations.AlterField(
            model_name="gathering",
            name="rounds",
            field=models.PositiveSmallIntegerField(),
        ),
        migrations.AlterField(
            model_name="gathering",
            name="token",
            field=models.CharField(
                default=games.models.columns.new_link_token,
                help_text="Its lobby’s, or that of the challenge which became its first round.",
                max_length=14,
                unique=True,
            ),
        ),
        migrations.AlterField(
            model_name="answer",
            name="round",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="answers",
                to="games.round",
            ),
        ),
        migrations.AddConstraint(
            model_name="gathering",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("colors__range", (2, 10)),
                    ("pegs__range", (2, 8)),
                    ("rounds__range", (1, 20)),
                    models.Q(("repeats", True), ("colors__gte", models.F("pegs")), _connector="OR"),
                ),
                name="gathering_rules_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(fields=("round", "player"), name="answers_once"),
        ),
    ]
