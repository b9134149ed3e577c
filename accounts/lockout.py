"""How django-axes locks a name out: for one address, and for a while."""

from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import Max
from django.http import HttpRequest
from django.utils import timezone

from games import limits

from .models import fold


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Count "bob" and "Bob" together."""
    name = (credentials or {}).get("username") or request.POST.get("username", "")
    return fold(name.strip())[:255]


def time_left(request: HttpRequest) -> timedelta:
    attempts = AccessAttempt.objects.filter(
        username=name_tried(request, None), ip_address=limits.client_network(request)
    )
    last = attempts.aggregate(last=Max("attempt_time"))["last"] or timezone.now()
    left: timedelta = last + settings.AXES_COOLOFF_TIME - timezone.now()
    return left
