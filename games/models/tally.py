from django.db import models


class Tally(models.Model):
    """How often one client has done one thing lately. In the database, so processes share it."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField()
    expires = models.BigIntegerField(help_text="In seconds since 1970.")

    def __str__(self) -> str:
        return self.key
