from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """The answer that a submitted form got, kept so that sending it again does nothing twice."""

    key = models.CharField(max_length=64, primary_key=True, help_text="A hash of the form.")
    session = models.CharField(max_length=64, help_text="A hash of the cookie that came with it.")
    location = models.TextField(blank=True, help_text="Empty while the form is being answered.")
    cookies = models.JSONField(default=dict)
    created = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key
