"""The end of a row: its marks, in each of the notations that people use."""

import re
from collections.abc import Callable, Collection
from functools import partial
from itertools import product
from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from games.engine import LIMITS, Feedback
from games.engine.vocabulary import fold
from games.web.wording import cache_by_language, describe_marks, vocabulary

from .guesses import are_evenly_spaced
from .lines import plain, tokens_in, words_in

NO_MARKS = Feedback(0, 0)
PEG_WORDS = {"mark", "marks", "peg", "pegs"}

_COUNTS = {str(count): count for count in range(10)}
_COUNT_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_COUNTS_IN_WORDS = _COUNTS | {word: count for count, word in enumerate(_COUNT_WORDS)} | {"zero": 0}

# A number riddle's clue, without the words that add nothing.
_RIDDLE_FILLERS = {"a", "and", "are", "both", "but", "digit", "digits", "is", "its", "number"}
_RIDDLE_FILLERS |= {"numbers", "only", "the", "their"}
PLACE = "(?:place|position|spot)s?"
_RIDDLE = re.compile(
    rf"""(?P<count>\w+)\ (?:correct|right)\ (?:all\ )?(?:
        (?P<placed>(?:well|correctly|rightly)\ placed | in\ (?:(?:right|correct)\ )?{PLACE})
        | misplaced | (?:wrong|wrongly|incorrectly|badly)\ placed | in\ wrong\ {PLACE}
    ) | (?:nothing|none|no)\ (?:correct|right) | all\ (?:wrong|incorrect)""",
    re.VERBOSE,
)


class Names(NamedTuple):
    """What one convention calls the two marks."""

    black: Collection[str]
    white: Collection[str]


class Notation(NamedTuple):
    read: Callable[[str], Feedback | None]
    has_all_digits: bool = False
    """Whether it belongs to games of numbers, whose codes may hold any digit."""
    is_unclear: bool = False
    """Whether people write it with either meaning."""


# In many editions the mark for a peg in its place is red. Each convention stands by itself, so
# that two letters or colors in one paste never mean the same mark.
_WHITE, _WHITE_SYMBOLS = {"w", "white", "whites"}, set("⚪○⬜□🤍")
ENGLISH = [
    Names({"b", "black", "blacks"}, _WHITE),
    Names({"r", "red", "reds"}, _WHITE),
    Names({"b", "bull", "bulls"}, {"c", "cow", "cows"}),
]
SYMBOLS = [Names(set("⚫●⬛■🖤"), _WHITE_SYMBOLS), Names(set("🔴🟥❤♥"), _WHITE_SYMBOLS)]
A_AND_B = Names({"a"}, {"b"})
# These are "rouge" and "blanc" in French, but may be "regular" and "bien" in Spanish.
_R_AND_B = Names({"r"}, {"b"})


def _two_counts(text: str) -> Feedback | None:
    """As in "1 0"."""
    counts = [_COUNTS.get(word) for word in words_in(text)]
    match counts:
        case [int(black), int(white)]:
            return Feedback(black, white)
    return None


def _packed_counts(text: str) -> Feedback | None:
    """As in "10"."""
    words = words_in(text)
    return _two_counts(" ".join(words[0])) if len(words) == 1 else None


def _named_counts(names: Names, text: str) -> Feedback | None:
    """As in "1 black and 2 white", "1A2B", "2 cows" and "black: 1, white: 2"."""
    words = _words_without_fillers(text)
    if len(words) not in {2, 4}:
        return None
    counts, labels = words[::2], words[1::2]
    if len(words) == 4 and labels[0] in _COUNTS:
        counts, labels = labels, counts
    given = {
        mark: _COUNTS_IN_WORDS[count]
        for count, label in zip(counts, labels, strict=True)
        for mark, its_names in names._asdict().items()
        if count in _COUNTS_IN_WORDS and label in its_names
    }
    return NO_MARKS._replace(**given) if len(given) == len(counts) else None


@cache_by_language  # Every convention asks for the same text.
def _words_without_fillers(text: str) -> tuple[str, ...]:
    fillers = vocabulary().fillers | PEG_WORDS
    return tuple(word for word in map(fold, words_in(text)) if word not in fillers)


def _signs(names: Names, text: str) -> Feedback | None:
    """As in "BBW", "b, w" and "⚫⚪··"."""
    tokens = tokens_in(text)
    signs = "".join(token.text for token in tokens)
    if len(tokens) > 1 and not (len(signs) == len(tokens) and are_evenly_spaced(tokens)):
        return None
    marks = Feedback(*(sum(sign in own for sign in signs) for own in names))
    return marks if signs and sum(marks) + signs.count("·") == len(signs) else None


def _plus_and_minus(text: str) -> Feedback | None:
    """As in "++-" and "+2 -1". A minus that touches the guess may only be a hyphen."""
    written = "" if text.startswith("-") else " ".join(re.findall(r"[^\s,;:/|=()\[\]]+", text))
    if written and re.fullmatch(r"[+-]+|(\+ ?)*(- ?)*", written):
        return Feedback(written.count("+"), written.count("-"))
    counts = re.findall(r"([+-])([0-9])", written)
    if counts and len(dict(counts)) == len(counts) and re.fullmatch(r"([+-][0-9] ?)+", written):
        return Feedback(*(int(dict(counts).get(sign, 0)) for sign in "+-"))
    return None


def _riddle(text: str) -> Feedback | None:
    """As in "two digits are right, but in the wrong place"."""
    clue = " ".join(word for word in words_in(text) if word not in _RIDDLE_FILLERS)
    if not (found := _RIDDLE.fullmatch(clue)):
        return None
    if (count := _COUNTS_IN_WORDS.get(found["count"] or "no")) is None:
        return None
    return Feedback(count, 0) if found["placed"] else Feedback(0, count)


def _own_sentence(text: str) -> Feedback | None:
    """As the site itself says them, in the page's language."""
    return _own_sentences().get(tuple(words_in(text)))


@cache_by_language
def _own_sentences() -> dict[tuple[str, ...], Feedback]:
    ending = gettext("Guess %(number)s: %(colors)s. %(marks)s.").partition("%(colors)s")[2]
    every = [Feedback(*pair) for pair in product(range(LIMITS["pegs"][1] + 1), repeat=2)]
    return {
        tuple(words_in(plain(sentence % {"marks": describe_marks(marks)}))): marks
        for marks in every
        for sentence in (ending, "%(marks)s")
    }


@cache_by_language
def own_names(*, with_initials: bool = True) -> Names:
    # Translators: The words, with commas, that people type for this mark.
    typed = pgettext("typed mark", "black"), pgettext("typed mark", "white")
    names = [[fold(word) for word in each.split(",")] for each in typed]
    return Names(*({*words, words[0][0]} if with_initials else words for words in names))


TWO_COUNTS = Notation(_two_counts)
PACKED_COUNTS = Notation(_packed_counts)
PLUS_AND_MINUS = Notation(_plus_and_minus)


@cache_by_language
def notations() -> list[Notation]:
    own = own_names()
    return [
        TWO_COUNTS,
        PACKED_COUNTS,
        PLUS_AND_MINUS,
        *(Notation(partial(_named_counts, names)) for names in (*ENGLISH, *SYMBOLS, own)),
        *(Notation(partial(_signs, names)) for names in (*ENGLISH[:2], *SYMBOLS, own)),
        *(Notation(partial(read, _R_AND_B), is_unclear=True) for read in (_named_counts, _signs)),
        Notation(partial(_named_counts, A_AND_B), has_all_digits=True),
        Notation(_riddle, has_all_digits=True),
        Notation(_own_sentence),
    ]


def says_none(text: str) -> bool:
    """These words serve in any notation."""
    words = " ".join(words_in(text))
    return words in {"none", "nothing", "no marks", plain(gettext("no marks"))}
