"""People who go by one name are told apart by a number."""

from collections.abc import Container
from itertools import count


def numbered(name: str, number: int) -> str:
    return f"{name} ({number})" if number > 1 else name


def free_number(name: str, taken: Container[str]) -> int:
    """The lowest number that makes the name distinct. The taken names are in folded case."""
    return next(number for number in count(1) if numbered(name, number).casefold() not in taken)
