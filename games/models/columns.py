"""Columns that several tables share."""

from dataclasses import asdict
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.utils.crypto import get_random_string

from games.engine import LIMITS, Rules, Turn
from games.web.positions import read_turns

SETTINGS = tuple(asdict(Rules()))
LONGEST_CODE = LIMITS["pegs"][1]
LINK_LENGTH = 14
# Links have no capitals or look-alikes, since people read them aloud and retype them.
_LINK_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_link_token() -> str:
    return get_random_string(LINK_LENGTH, _LINK_LETTERS)


class UtcDate(models.Func):
    """The date of a time. Unlike TruncDate, both databases can keep it in a generated column."""

    function = "DATE"
    output_field = models.DateField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(
            compiler, connection, template="DATE(%(expressions)s AT TIME ZONE 'UTC')"
        )


class RulesColumns(models.Model):
    """The engine's Rules, a column for each setting."""

    pegs = models.PositiveSmallIntegerField()
    colors = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    hard = models.BooleanField("hard mode", db_default=False, default=False)

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                name="%(class)s_rules_in_range",
                condition=Q(**{f"{setting}__range": limits for setting, limits in LIMITS.items()})
                & (Q(repeats=True) | Q(colors__gte=F("pegs"))),
            ),
        ]

    @property
    def rules(self) -> Rules:
        return Rules(*(getattr(self, setting) for setting in SETTINGS))


class PositionColumns(RulesColumns):
    """Rules, and some rows with their marks."""

    position = models.TextField(blank=True, help_text="The rows that are given.")

    class Meta(RulesColumns.Meta):
        abstract = True

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(read_turns(self.rules, self.position))
