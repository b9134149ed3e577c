from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

_KEPT_FOR = timedelta(days=1)


class ReceiptQuerySet(models.QuerySet["Receipt"]):
    def expired(self) -> Self:
        return self.filter(created__lt=timezone.now() - _KEPT_FOR)


class Receipt(models.Model):
    """The answer that a submitted form got, kept so that sending it again does nothing twice."""

    key = models.CharField(max_length=64, primary_key=True, help_text="A hash of the form.")
    session = models.CharField(
        max_length=64, db_index=True, help_text="A hash of the cookie that came with it."
    )
    location = models.TextField()
    cookies = models.JSONField(default=dict)
    created = models.DateTimeField(default=timezone.now, db_index=True)

    objects = ReceiptQuerySet.as_manager()

    def __str__(self) -> str:
        return self.key
