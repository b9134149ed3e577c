from django.db import models
from django.utils import timezone

from .challenge import Challenge
from .columns import LONGEST_CODE
from .player import Player


class Answer(models.Model):
    """A member's code in a puzzle round. It is no game, and no record counts it."""

    # The unique constraint below is the index on this key.
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="answers", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="answers")
    code = models.CharField(max_length=LONGEST_CODE)
    is_right = models.BooleanField()
    given = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="answers_once", fields=["challenge", "player"])]

    def __str__(self) -> str:
        return f"Answer {self.pk}"
