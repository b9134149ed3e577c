"""How django-axes locks a name out: for one address, and for a while."""

from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import Max
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.web import rate_limits

from .models import User, fold


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Count "bob" and "Bob" together. What names no account may be a password, so it is hashed."""
    typed = (credentials or {}).get("username") or request.POST.get("username", "")
    name = fold(typed.strip()).replace("\0", "")
    if User.objects.filter(folded_name=name).exists():
        return name[:255]
    return f"no account {salted_hmac('name tried', name, algorithm='sha256').hexdigest()[:12]}"


def time_left(request: HttpRequest) -> timedelta:
    attempts = AccessAttempt.objects.filter(
        username=name_tried(request, None), ip_address=rate_limits.client_network(request)
    )
    last = attempts.aggregate(last=Max("attempt_time"))["last"] or timezone.now()
    left: timedelta = last + settings.AXES_COOLOFF_TIME - timezone.now()
    return left
