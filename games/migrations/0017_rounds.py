import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.columns


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_matches_without_claim"),
    ]

    operations = [
        # This frees the name `rounds` for the column of a gathering's rules.
        migrations.AlterField(
            model_name="challenge",
            name="gathering",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.PROTECT,
                related_name="+",
                to="games.gathering",
            ),
        ),
        migrations.AlterField(
            model_name="answer",
            name="challenge",
            field=models.ForeignKey(
                db_index=False, null=True, on_delete=models.CASCADE, to="games.challenge"
            ),
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pegs", models.PositiveSmallIntegerField()),
                ("colors", models.PositiveSmallIntegerField()),
                ("rounds", models.PositiveSmallIntegerField()),
                ("repeats", models.BooleanField()),
                (
                    "hard",
                    models.BooleanField(db_default=False, default=False, verbose_name="hard mode"),
                ),
                ("position", models.TextField(blank=True, help_text="The rows that are given.")),
                ("number", models.PositiveIntegerField()),
                (
                    "token",
                    models.CharField(
                        default=games.models.columns.new_link_token,
                        help_text="For a code, the same as its challenge’s.",
                        max_length=14,
                        unique=True,
                    ),
                ),
                (
                    "solution",
                    models.CharField(
                        blank=True, help_text="A code that fits a puzzle’s rows.", max_length=8
                    ),
                ),
                (
                    "step_shown",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The step of a puzzle’s solution that is on the wall."
                    ),
                ),
                (
                    "answer_shown",
                    models.CharField(
                        blank=True,
                        help_text="The wrong answer that is on the wall instead.",
                        max_length=8,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("revealed", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="StoredResponse",
            fields=[
                (
                    "key",
                    models.CharField(
                        help_text="A hash of the form.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "cookie",
                    models.CharField(
                        db_index=True,
                        help_text="A hash of the session cookie that came with it.",
                        max_length=64,
                    ),
                ),
                ("location", models.TextField()),
                ("messages", models.JSONField(default=list)),
                (
                    "new_session",
                    models.CharField(
                        blank=True,
                        help_text="The session’s key, if the form changed the session.",
                        max_length=40,
                    ),
                ),
                ("created", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.RenameModel(
            old_name="Tally",
            new_name="RateLimitCounter",
        ),
        migrations.DeleteModel(
            name="Receipt",
        ),
        migrations.RenameField(
            model_name="player",
            old_name="heir",
            new_name="merged_into",
        ),
        migrations.AddField(
            model_name="challenge",
            name="is_hosted",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Its maker decides who plays it, so its link alone starts no game.",
            ),
        ),
        migrations.AddField(
            model_name="gathering",
            name="colors",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="gathering",
            name="created",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="gathering",
            name="hard",
            field=models.BooleanField(db_default=False, default=False, verbose_name="hard mode"),
        ),
        migrations.AddField(
            model_name="gathering",
            name="host",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="gatherings",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="gathering",
            name="pegs",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="gathering",
            name="repeats",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="gathering",
            name="rounds",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="gathering",
            name="token",
            field=models.CharField(max_length=14, null=True),
        ),
        migrations.AlterField(
            model_name="answer",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="answers",
                to="games.player",
            ),
        ),
        migrations.AlterField(
            model_name="challenge",
            name="source",
            field=models.OneToOneField(
                blank=True,
                help_text="The maker’s own game on this code, whose result is the one to beat.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.game",
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="gathering",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="members",
                to="games.gathering",
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="memberships",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="challenge",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                to="games.challenge",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="gathering",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="games.gathering"
            ),
        ),
        migrations.AddField(
            model_name="answer",
            name="round",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="answers",
                to="games.round",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("colors__range", (2, 10)),
                    ("pegs__range", (2, 8)),
                    ("rounds__range", (1, 20)),
                    models.Q(("repeats", True), ("colors__gte", models.F("pegs")), _connector="OR"),
                ),
                name="round_rules_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                fields=("gathering", "number"), name="one_round_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("challenge__isnull", False), ("position", "")),
                    models.Q(
                        ("challenge__isnull", True), models.Q(("position", ""), _negated=True)
                    ),
                    _connector="OR",
                ),
                name="round_is_code_or_puzzle",
            ),
        ),
    ]
