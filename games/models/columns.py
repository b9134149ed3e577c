"""Columns that several tables share."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from django.db import models
from django.db.models import F, Q
from django.utils.crypto import get_random_string

from games.engine import LIMITS, Feedback, Rules, Turn, from_keys, to_keys

SETTINGS = tuple(asdict(Rules()))
LONGEST_CODE = LIMITS["pegs"][1]
LINK_LENGTH = 14
# Lower case, and without look-alikes, since people read links aloud and retype them.
_LINK_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_link_token() -> str:
    return get_random_string(LINK_LENGTH, _LINK_LETTERS)


def rule_fields(rules: Rules | dict[str, Any]) -> dict[str, Any]:
    """Write rules, or settings that may not make rules, as a form or an address holds them."""
    settings = rules if isinstance(rules, dict) else asdict(rules)
    return {name: v if name in LIMITS else "yes" if v else "no" for name, v in settings.items()}


def write_turns(turns: Iterable[Turn]) -> str:
    """As a column holds them."""
    return " ".join(f"{to_keys(guess)}:{black}{white}" for guess, (black, white) in turns)


def stored_turns(written: str) -> tuple[Turn, ...]:
    rows = (row.split(":") for row in written.split())
    return tuple(Turn(from_keys(keys), Feedback(*map(int, marks))) for keys, marks in rows)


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
