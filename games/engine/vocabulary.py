"""The words with which a code may be typed in one language."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain

from .codes import OUR_NAMES
from .spellings import spellings_of

# Arabic letters that people write for each other, and the stroke that only stretches a word.
_SAME_LETTERS = str.maketrans("ٱىیة", "اييه", "ـ ")


def fold(word: str) -> str:
    """Return the form in which words are compared: without case, spaces, accents or hamza."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(c for c in letters if unicodedata.category(c) != "Mn").translate(_SAME_LETTERS)


class Vocabulary:
    """English words and emoji are read in every language.

    `words` has a list for each color, which starts with the name that the player is shown.
    `fillers` are words that may stand among the names and mean no peg, such as "and".
    `names` are the English names of the colors.
    """

    def __init__(
        self,
        words: Sequence[Sequence[str]],
        fillers: Iterable[str] = (),
        names: Sequence[str] = OUR_NAMES,
    ) -> None:
        self._words, self._names = [[fold(word) for word in each] for each in words], names
        english = spellings_of(names)
        own = {word: peg for peg, each in enumerate(self._words) for word in each}
        shown = {name: peg for peg, (name, *_) in enumerate(self._words)}
        self.spellings = {fold(word): peg for word, peg in english.items()} | own | shown
        self.fillers = frozenset(map(fold, ["and", *fillers]))
        every_word = chain(english, *words)
        self._phrases = [(*map(fold, word.split()),) for word in every_word if " " in word.strip()]
        longest_first = sorted([*self.spellings, *self.fillers], key=len, reverse=True)
        self._part = re.compile("|".join(map(re.escape, longest_first)))

    def is_one_name(self, word: str, next_word: str) -> bool:
        """Whether a name of two words, like "light blue", runs from one word into the next."""
        return any(
            fold(word).endswith(first) and fold(next_word).startswith(second)
            for first, second, *_ in self._phrases
        )

    def read_names(self, word: str) -> list[int]:
        """Return the pegs of a word that is made of whole names, or else none."""
        # Names and initials never mix in one word, or "reds" would be red and silver.
        parts = self._part.findall(word := fold(word))
        pegs = [self.spellings[part] for part in parts if part not in self.fillers]
        return pegs if "".join(parts) == word else []

    def meanings(self, letter: str, colors: int) -> list[int]:
        """The pegs that a letter could stand for, in a game of so many colors."""
        named = [peg for peg, (name, *_) in enumerate(self._words) if name[0] == letter]
        if in_game := [peg for peg in named if peg < colors]:
            return in_game
        english = [peg for peg, name in enumerate(self._names) if name[0] == letter]
        if not english or english[0] >= colors:
            return named[:1] or english[:1]
        # An English initial is in doubt if the player has a word with it for another color.
        return [
            peg
            for peg, words in enumerate(self._words[:colors])
            if peg in english or any(word[0] == letter for word in words)
        ]


ENGLISH = Vocabulary([[name] for name in OUR_NAMES])
