"""Counts of related rows, and versions of what a page shows."""

from hashlib import sha256
from typing import Any

from django.db.models import Func, IntegerField, QuerySet, Subquery


def count_of(rows: QuerySet[Any]) -> Subquery:
    """How many of these rows there are. A subquery, unlike a join, runs only for the rows shown."""
    # Django's Count would group the rows, and so give NULL where there are none.
    count = Func(template="COUNT(*)", output_field=IntegerField())
    return Subquery(rows.order_by().values(count=count))


def version_of(shown: object) -> str:
    """A short text for a poll to send back, which changes whenever these values do."""
    return sha256(repr(shown).encode()).hexdigest()[:12]
