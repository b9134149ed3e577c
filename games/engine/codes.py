"""Colors, and the ways to write a code of them."""

from typing import NamedTuple

Code = tuple[int, ...]
"""Pegs from left to right, each an index into COLORS."""


class Color(NamedTuple):
    key: str
    name: str


# The initials differ, so that each one names a single color.
COLORS = (
    Color("1", "red"),
    Color("2", "yellow"),
    Color("3", "green"),
    Color("4", "blue"),
    Color("5", "orange"),
    Color("6", "purple"),
    Color("7", "cyan"),
    Color("8", "tan"),
    Color("9", "magenta"),
    Color("0", "silver"),
)

_KEYS = "".join(color.key for color in COLORS)


def to_keys(code: Code) -> str:
    """Write a code as short text: ``1334``."""
    return "".join(_KEYS[peg] for peg in code)


def from_keys(keys: str) -> Code:
    """Undo `to_keys`. For what a person typed, use `Rules.parse`."""
    return tuple(map(_KEYS.index, keys))


def to_names(code: Code) -> str:
    """Write a code in words: ``red, green, green, blue``."""
    return ", ".join(COLORS[peg].name for peg in code)
