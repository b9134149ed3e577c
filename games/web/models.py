from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

_KEPT_FOR = timedelta(days=1)


class StoredResponseQuerySet(models.QuerySet["StoredResponse"]):
    def expired(self) -> Self:
        return self.filter(created__lt=timezone.now() - _KEPT_FOR)


class StoredResponse(models.Model):
    """What a form was answered, kept so that sending it again does nothing twice."""

    key = models.CharField(max_length=64, primary_key=True, help_text="A hash of the form.")
    cookie = models.CharField(
        max_length=64, db_index=True, help_text="A hash of the session cookie that came with it."
    )
    location = models.TextField()
    messages = models.JSONField(default=list)
    new_session = models.CharField(
        max_length=40, blank=True, help_text="The session’s key, if the form changed the session."
    )
    created = models.DateTimeField(default=timezone.now, db_index=True)

    objects = StoredResponseQuerySet.as_manager()

    def __str__(self) -> str:
        return self.key


class RateLimitCounter(models.Model):
    """How often one client has done one thing lately. In the database, so processes share it."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField()
    expires = models.BigIntegerField(help_text="In seconds since 1970.")

    def __str__(self) -> str:
        return self.key
