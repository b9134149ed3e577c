from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from games import services
from games.visitors import keep_guest_games

from .models import User


@receiver(user_logged_in)
def _keep_guest_games(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """A signal, so that it holds for every way in: sign-up, log-in, and the admin's log-in."""
    keep_guest_games(request, user_id=user.pk)


@receiver(pre_delete, sender=User)
def _retire_player(instance: User, **kwargs: Any) -> None:
    """A signal, so that it holds for the admin's deletions too."""
    services.retire_player(user_id=instance.pk)
