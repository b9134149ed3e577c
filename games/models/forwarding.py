from django.db import models

from .player import Player


class Forwarding(models.Model):
    """Which game or exercise took another's place, when a log-in gave a player two of one."""

    former = models.UUIDField(primary_key=True)
    successor = models.UUIDField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="forwardings")

    def __str__(self) -> str:
        return f"{self.former} to {self.successor}"
