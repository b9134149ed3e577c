"""Reads pegs from text, as people type and paste it."""

import re
import unicodedata

from .codes import COLORS, Code
from .errors import InvalidCode

_MAX_LENGTH = 200
_MAX_QUOTED = 20

_SEPARATORS = ",;:./\\|_+>'\"`−→·•・、。،"
# Spaces, dashes, brackets and curly quotes.
_SEPARATOR_CATEGORIES = {"Zs", "Pd", "Ps", "Pe", "Pi", "Pf"}

_PEGS = {
    spelling: peg
    for peg, color in enumerate(COLORS)
    for spelling in (color.key, color.name, color.name[0])
}
_NAME = re.compile("|".join(color.name for color in COLORS))


def read_pegs(text: str, *, expected: int) -> Code:
    """Return the pegs that the text spells, however many there are."""
    if len(text) > _MAX_LENGTH:
        raise InvalidCode(f"That is too long for a code: the limit is {_MAX_LENGTH} characters.")
    plain = "".join(map(_simplify, unicodedata.normalize("NFKC", text).casefold()))
    words = [word for word in re.findall(r"[0-9]+|[^0-9 ]+", plain) if word != "and"]
    if len(words) == expected:
        # With a word for each peg, "10" can only mean the tenth color.
        words = [COLORS[9].key if word == "10" else word for word in words]
    return tuple(peg for word in words for peg in _read_word(word))


def _simplify(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":  # Invisible: zero-width spaces and byte order marks come with a paste.
        return ""
    if category == "Nd":
        return str(unicodedata.digit(character))
    if character.isspace() or character in _SEPARATORS or category in _SEPARATOR_CATEGORIES:
        return " "
    return character


def _read_word(word: str) -> list[int]:
    names = _NAME.findall(word)
    # Names and initials never mix in one word, or "reds" would be red and silver.
    spellings = names if "".join(names) == word else list(word)
    if not all(spelling in _PEGS for spelling in spellings):
        raise InvalidCode(f"“{_printable(word)}” is not a color.")
    return [_PEGS[spelling] for spelling in spellings]


def _printable(word: str) -> str:
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in word)
    return shown if len(shown) <= _MAX_QUOTED else f"{shown[:_MAX_QUOTED]}…"
