"""Reads pegs from text, as people type and paste it."""

import re
import unicodedata

from .codes import COLORS, Code, Color
from .errors import InvalidCode
from .spellings import SPELLINGS

_MAX_LENGTH = 200
_MAX_QUOTED = 20

_SEPARATORS = ",;:./\\|_+>'\"`−→·•・、。،"
# Spaces, dashes, brackets and curly quotes.
_SEPARATOR_CATEGORIES = {"Zs", "Pd", "Ps", "Pe", "Pi", "Pf"}
_EMOJI_STYLES = "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"

_LETTERS = {each: peg for peg, (key, name) in enumerate(COLORS) for each in (key, name[0])}
_NAMES = {spelling.replace(" ", ""): peg for spelling, peg in SPELLINGS.items()}
_NAME = re.compile("|".join(_NAMES))
_PHRASE = re.compile("|".join(each.replace(" ", " +") for each in SPELLINGS if " " in each))


def read_pegs(text: str, *, expected: int, palette: tuple[Color, ...]) -> Code:
    """Return the pegs that the text spells, however many there are, and whatever their colors."""
    if len(text) > _MAX_LENGTH:
        reason = f"That is too long for a code: the limit is {_MAX_LENGTH} characters."
        raise InvalidCode(reason, code="too_long", limit=_MAX_LENGTH)
    plain = "".join(map(_simplify, unicodedata.normalize("NFKC", text).casefold()))
    plain = _PHRASE.sub(lambda phrase: phrase[0].replace(" ", ""), plain)
    words = [word for word in re.findall(r"[0-9]+|[^0-9 ]+", plain) if word != "and"]
    if len(words) == expected:
        # With a word for each peg, "10" can only mean the tenth color.
        words = [COLORS[9].key if word == "10" else word for word in words]
    has_names = any(map(_read_names, words))
    pegs: list[int] = []
    for word in words:
        read = _read_names(word) or _read_letters(word, among_names=has_names)
        if not read:
            word, (*others, last) = _printable(word), (color.name for color in palette)
            reason = f"“{word}” is not a color. This game has {', '.join(others)} and {last}."
            raise InvalidCode(reason, code="not_a_color", word=word, colors=len(palette))
        pegs += read
    return tuple(pegs)


def _simplify(character: str) -> str:
    category = unicodedata.category(character)
    # Invisible: zero-width spaces, byte order marks and emoji styles come with a paste.
    if category == "Cf" or character in _EMOJI_STYLES:
        return ""
    if category == "Nd":
        return str(unicodedata.digit(character))
    if character.isspace() or character in _SEPARATORS or category in _SEPARATOR_CATEGORIES:
        return " "
    return character


def _read_names(word: str) -> list[int]:
    # Names and initials never mix in one word, or "reds" would be red and silver.
    names = _NAME.findall(word)
    return [_NAMES[name] for name in names] if "".join(names) == word else []


def _read_letters(word: str, *, among_names: bool) -> list[int]:
    # Among names, "boy" is a wrong word, and not blue, orange and yellow.
    is_a_word = among_names and word.isalpha() and len(set(word)) > 1
    if is_a_word or not all(letter in _LETTERS for letter in word):
        return []
    return [_LETTERS[letter] for letter in word]


def _printable(word: str) -> str:
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in word)
    return shown if len(shown) <= _MAX_QUOTED else f"{shown[:_MAX_QUOTED]}…"
