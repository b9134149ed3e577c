"""Counts of related rows."""

from typing import Any

from django.db.models import Func, IntegerField, QuerySet, Subquery


def count_of(rows: QuerySet[Any]) -> Subquery:
    """How many of these rows there are. A subquery, unlike a join, runs only for the rows shown."""
    # Not Count, which would group the rows, and so give NULL where there are none.
    count = Func(template="COUNT(*)", output_field=IntegerField())
    return Subquery(rows.order_by().values(count=count))
