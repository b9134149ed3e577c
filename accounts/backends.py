from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from games.web import rate_limits

from .models import User

_ACTIVE = User.objects.select_related("player").filter(is_active=True)


class PlayerBackend(ModelBackend):
    def authenticate(self, request: HttpRequest | None, *args: Any, **kwargs: Any) -> User | None:
        # The lock-out is by name. This stops one address from trying very many names.
        if request is not None:
            rate_limits.PASSWORD_CHECKS.spend(request)
        user = super().authenticate(request, *args, **kwargs)
        # The account may have been deleted while its password was being checked.
        return user if user and _ACTIVE.filter(pk=user.pk).exists() else None

    def get_user(self, user_id: int) -> User | None:
        """Fetch the Player with the user, since nearly every request wants both."""
        try:
            return _ACTIVE.get(pk=user_id)
        except User.DoesNotExist:
            return None
