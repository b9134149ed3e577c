"""Colors, and the ways to write a code of them."""

from typing import NamedTuple

from .language import IN_ENGLISH, Language

Code = tuple[int, ...]
"""Pegs from left to right, each an index into COLORS."""


class Color(NamedTuple):
    key: str
    name: str


# The initials differ, so that each one names a single color.
COLORS = (
    Color("1", IN_ENGLISH.pgettext("color", "red")),
    Color("2", IN_ENGLISH.pgettext("color", "yellow")),
    Color("3", IN_ENGLISH.pgettext("color", "green")),
    Color("4", IN_ENGLISH.pgettext("color", "blue")),
    Color("5", IN_ENGLISH.pgettext("color", "orange")),
    Color("6", IN_ENGLISH.pgettext("color", "purple")),
    Color("7", IN_ENGLISH.pgettext("color", "cyan")),
    Color("8", IN_ENGLISH.pgettext("color", "tan")),
    Color("9", IN_ENGLISH.pgettext("color", "magenta")),
    Color("0", IN_ENGLISH.pgettext("color", "silver")),
)

OUR_NAMES = tuple(color.name for color in COLORS)
_KEYS = "".join(color.key for color in COLORS)


def to_keys(code: Code) -> str:
    """Write a code as short text: ``1334``."""
    return "".join(_KEYS[peg] for peg in code)


def from_keys(keys: str) -> Code:
    """Undo `to_keys`. For what a person typed, use `Rules.parse`."""
    return tuple(map(_KEYS.index, keys))


def name_of(peg: int, language: Language = IN_ENGLISH) -> str:
    if language.color_name:
        return language.color_name(peg)
    return language.pgettext("color", COLORS[peg].name)


def to_names(code: Code, language: Language = IN_ENGLISH) -> str:
    """Write a code in words: ``red, green, green, blue``."""
    return language.separated(name_of(peg, language) for peg in code)
