"""The start of a row: perhaps its number, and then its guess."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from games.engine import LIMITS, Code, InvalidCode, from_keys
from games.engine.reading import read_pegs
from games.engine.vocabulary import fold
from games.web.wording import vocabulary

from .lines import TextToken, plain, tokens_in, words_in

_FEWEST_PEGS, _MOST_PEGS = LIMITS["pegs"]
_LONGEST_HEAD = 4
_BULLETS = {"*", "•", "#"}
_ROW_WORDS = {"clue", "hint", "move", "round", "row", "try", "turn"}
_HEAD = re.compile(r"(?P<before>[^0-9]*)(?:(?P<number>[0-9]{1,2})(?P<after>[^0-9]+))?")


class Numbering(Enum):
    NONE = auto()
    BARE = auto()
    """A number alone, which could as well be a peg."""
    MARKED = auto()
    """As in "3.", "#3" and "Guess 3:"."""


class Spelling(Enum):
    DIGITS = auto()
    DIGITS_APART = auto()
    COLORS = auto()


class Start(NamedTuple):
    numbering: Numbering
    number: int
    spelling: Spelling
    guess: Code
    rest: str
    """What follows the guess on its line."""
    is_distinct: bool
    """Whether the line itself shows where the guess begins and ends."""


def starts_of(line: str, colors: int) -> Iterator[Start]:
    """Every way to read the start of the line, on a board of so many colors."""
    tokens = tokens_in(line)
    for first, token in enumerate(tokens[: _LONGEST_HEAD + 1]):
        if not (head := _read_head(line[: token.start])):
            continue
        for last in range(first, min(len(tokens), first + 2 * _MOST_PEGS)):
            if not (guess := _read_guess(tokens[first : last + 1], colors)):
                continue
            gaps = {each.gap for each in tokens[last : last + 2]}
            is_distinct = head[0] is not Numbering.BARE and (first == last or len(gaps) > 1)
            yield Start(*head, *guess, line[tokens[last].end :], is_distinct)


def are_evenly_spaced(tokens: Sequence[TextToken]) -> bool:
    """A gap that differs from the others may stand for a missing peg, or for the end of a part."""
    words = vocabulary()
    gaps = {
        token.gap
        for before, token in pairwise(tokens)
        if not words.is_one_name(before.text, token.text)
        and not {fold(before.text), fold(token.text)} & words.fillers
    }
    return len(gaps) <= 1


def is_row_label(word: str) -> bool:
    return word in _ROW_WORDS or word in guess_words() or word == plain(gettext("Row"))


@cache
def guess_words() -> frozenset[str]:
    """What a guess is called in each language of the site."""
    words = {"attempt"}
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            words.add(plain(gettext("Guess")))
    return frozenset(words)


def _read_head(head: str) -> tuple[Numbering, int] | None:
    if not (found := _HEAD.fullmatch(head)):
        return None
    before, number, after = found.groups("")
    label = set(words_in(before)) - _BULLETS
    # Words before a colon are a label. Any other words might be pegs that are misspelled.
    ends_in_a_colon = bool(re.search(r":\W*$", head))
    if not number:
        return (Numbering.NONE, 0) if ends_in_a_colon or not label else None
    if not ends_in_a_colon and (words_in(after) or not all(map(is_row_label, label))):
        return None
    is_marked = label or "#" in before or re.search(r"[:)\]]|\.[ |]", after)
    return Numbering.MARKED if is_marked else Numbering.BARE, int(number)


def _read_guess(tokens: Sequence[TextToken], colors: int) -> tuple[Spelling, Code] | None:
    words = [token.text for token in tokens]
    digits = [word for word in words if word.isdecimal()]
    if len(words) == len(digits) == 1:
        spelling, guess = Spelling.DIGITS, from_keys(digits[0])
    elif words == digits and all(len(word) == 1 or word == "10" for word in words):
        spelling, guess = Spelling.DIGITS_APART, from_keys("".join(word[-1] for word in words))
    else:
        spelling, guess = Spelling.COLORS, () if digits else _read_colors(words, colors)
    is_guess = _FEWEST_PEGS <= len(guess) <= _MOST_PEGS and are_evenly_spaced(tokens)
    return (spelling, guess) if is_guess else None


def _read_colors(words: list[str], colors: int) -> Code:
    """One run of initials or emoji, or one for each peg, or names. Otherwise there are no pegs."""
    has_names = any(word[0].isalpha() and vocabulary().read_names(word) for word in words)
    # The engine takes some signs for gaps. Here each must be accounted for.
    are_pegs = all(word[0].isalpha() or vocabulary().read_names(word) for word in words)
    if are_pegs and (len(words) == 1 or has_names or all(len(word) == 1 for word in words)):
        with suppress(InvalidCode):
            return read_pegs(" ".join(words), expected=0, colors=colors, vocabulary=vocabulary())
    return ()
