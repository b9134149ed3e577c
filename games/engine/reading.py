"""Reads pegs from text, as people type and paste it."""

import re
import unicodedata

from .codes import COLORS, Code
from .errors import InvalidCode
from .vocabulary import Vocabulary, fold

_MAX_LENGTH = 200
_MAX_QUOTED = 20

_SEPARATORS = ",;:./\\|_+>'\"`−→·•・、。،"
# Spaces, dashes, brackets and curly quotes.
_SEPARATOR_CATEGORIES = {"Zs", "Pd", "Ps", "Pe", "Pi", "Pf"}
_EMOJI_STYLES = "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"

_KEYS = {color.key: peg for peg, color in enumerate(COLORS)}


def read_pegs(text: str, *, expected: int, colors: int, vocabulary: Vocabulary) -> Code:
    """Return the pegs that the text spells, however many there are, and whatever their colors."""
    if len(text) > _MAX_LENGTH:
        raise InvalidCode.of("too_long", limit=_MAX_LENGTH)
    plain = "".join(map(_simplify, unicodedata.normalize("NFKC", text).casefold()))
    words = _words_of(plain, vocabulary)
    if len(words) == expected:
        # With a word for each peg, "10" can only mean the tenth color.
        words = [COLORS[9].key if word == "10" else word for word in words]
    has_names = any(map(vocabulary.read_names, words))
    pegs: list[int] = []
    for word in words:
        read = vocabulary.read_names(word)
        # Among names, "boy" is a wrong word, and not blue, orange and yellow.
        if not read and not (has_names and word.isalpha() and len(set(word)) > 1):
            read = _read_letters(word, colors, vocabulary)
        if not read:
            raise InvalidCode.of("not_a_color", word=_printable(word), colors=colors)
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


def _words_of(plain: str, vocabulary: Vocabulary) -> list[str]:
    words: list[str] = []
    for word in re.findall(r"[0-9]+|[^0-9 ]+", plain):
        if words and vocabulary.is_one_name(words[-1], word):
            word = words.pop() + word
        words.append(word)
    # Among initials, the Spanish "y" is one more initial.
    if all(len(word) == 1 and word.isascii() and word.isalpha() for word in words):
        return words
    return [word for word in words if fold(word) not in vocabulary.fillers]


def _read_letters(word: str, colors: int, vocabulary: Vocabulary) -> list[int]:
    letters = fold(word)
    meanings = [[_KEYS[c]] if c in _KEYS else vocabulary.meanings(c, colors) for c in letters]
    if not all(meanings):
        return []
    for letter, pegs in zip(letters.upper(), meanings, strict=True):
        if len(pegs) > 1:
            raise InvalidCode.of("unclear_letter", letter=letter, pegs=tuple(pegs))
    return [peg for (peg,) in meanings]


def _printable(word: str) -> str:
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in word)
    return shown if len(shown) <= _MAX_QUOTED else f"{shown[:_MAX_QUOTED]}…"
