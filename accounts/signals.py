from typing import Any

from axes import utils as axes
from django.contrib.admin.models import LogEntry
from django.contrib.auth.signals import user_logged_in
from django.contrib.contenttypes.models import ContentType
from django.db.models.signals import pre_delete, pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from games.players.deleting import retire_player
from games.players.locks import lock_user
from games.players.visitors import keep_guest_games

from .models import User


@receiver(user_logged_in)
def _keep_guest_games(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """A signal, so that it holds for every way in: sign-up, log-in, and the admin's log-in."""
    keep_guest_games(request, user_id=user.pk)


@receiver(pre_save, sender=User)
def _refuse_deleted_account(instance: User, **kwargs: Any) -> None:
    """Django would store it again, or fail, if another request has just deleted it."""
    if instance.pk and not instance._state.adding:
        lock_user(instance.pk)


@receiver(pre_delete, sender=User)
def _retire_player(instance: User, **kwargs: Any) -> None:
    """A signal, so that it holds for the admin's deletions too."""
    retire_player(user_id=instance.pk)


@receiver(pre_delete, sender=User)
def _forget_name(instance: User, **kwargs: Any) -> None:
    """The admin's log and the lock-out keep names as text, so no key leads them to go."""
    about = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User))
    about.filter(object_id=str(instance.pk)).update(object_repr=f"Deleted user {instance.pk}")
    axes.reset(username=instance.folded_name)
