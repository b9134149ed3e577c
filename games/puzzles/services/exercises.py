from django.db import transaction

from games.players.locks import lock_player
from games.players.models import Player
from games.puzzles.models import Exercise


@transaction.atomic
def keep_exercise(*, player: Player, exercise: Exercise) -> Exercise:
    """Store it for the player, unless they have one like it. Then return that one."""
    player = lock_player(player)
    if kept := player.exercises.like(exercise).order_by("pk").last():
        return kept
    exercise.player = player
    exercise.save()
    return exercise
