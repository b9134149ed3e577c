from django.db import models
from django.utils import timezone

from games.players.models import Player


class LessonProgress(models.Model):
    """How far a player has come in one lesson."""

    # The unique constraint below is the index on this key.
    player = models.ForeignKey(Player, models.CASCADE, related_name="lessons", db_index=False)
    lesson = models.CharField(max_length=20, help_text="Its name, as in its address.")
    tasks_done = models.PositiveSmallIntegerField(help_text="The last that was answered rightly.")
    was_done = models.BooleanField(
        default=False, db_default=False, help_text="It was done before it was started afresh."
    )
    updated = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "lesson progress"
        constraints = [
            models.UniqueConstraint(name="one_go_at_a_lesson", fields=["player", "lesson"])
        ]

    def __str__(self) -> str:
        return f"{self.lesson}, task {self.tasks_done}"
