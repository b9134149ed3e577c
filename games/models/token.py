from django.db import models
from django.utils import timezone

from .player import Player


class Token(models.Model):
    """Opens the API to a player. Only its hash is kept, so it can be shown just once."""

    player = models.OneToOneField(Player, models.CASCADE)
    hash = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Token {self.pk}"
