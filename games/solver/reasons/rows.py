"""A row, read in the light of what is known.

Two sums lie under every technique. A row's black marks are its pegs in the right place. And all its
marks are, for each color, the pegs of that color in the row or in the code, whichever has fewer.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

from games.engine import Code, Turn
from games.engine.language import Language

from . import phrases
from .facts import AtMost, Fact, Known, Stands


class MarkedRow(NamedTuple):
    number: int
    guess: Code
    black: int
    marks: int
    """Black and white together."""
    pegs: Counter[int]
    """How many of its pegs have each color."""

    @classmethod
    def all_of(cls, turns: Iterable[Turn]) -> list[Self]:
        return [
            cls(number, guess, black, black + white, Counter(guess))
            for number, (guess, (black, white)) in enumerate(turns, start=1)
        ]

    def its_blacks(self, language: Language) -> str:
        return phrases.earned(language, self.number, phrases.blacks(language, self.black))

    def its_marks(self, language: Language) -> str:
        return phrases.earned(language, self.number, phrases.marks(language, self.marks))

    def in_words(self, language: Language) -> dict[str, object]:
        """Values for a sentence about this row."""
        return {
            "row": self.number,
            "marks": phrases.marks(language, self.marks),
            "blacks": phrases.blacks(language, self.black),
        }


class Reading:
    """What a row's pegs surely earn, and what they may."""

    def __init__(self, row: MarkedRow, known: Known) -> None:
        self.row, self.known = row, known
        self.maybe_right = [p for p, color in enumerate(row.guess) if color in known.places[p]]
        self.surely_right = [p for p in self.maybe_right if known.settled[p] is not None]
        self.fewest = {color: min(n, known.least[color]) for color, n in row.pegs.items()}
        self.most = {color: min(n, known.most[color]) for color, n in row.pegs.items()}
        self.spare = row.marks - sum(self.fewest.values())
        """The marks that are not yet accounted for."""
        self.slack = sum(self.most.values()) - row.marks
        """How many of the pegs that may earn a mark did not."""
        self.other_colors = [c for c in range(known.rules.colors) if c not in row.pegs]

    def surely_shared(self) -> list[int]:
        """The colors of the row that the code is known to have."""
        return [color for color, n in self.fewest.items() if n]

    def standing(self, places: Iterable[int]) -> list[Fact]:
        return [Stands(self.row.guess[place], place) for place in places]

    def why_wrong(self) -> list[Fact]:
        pegs = enumerate(self.row.guess)
        return [self.known.why_not(color, p) for p, color in pegs if p not in self.maybe_right]

    def why_fewest(self, *, but: int | None = None) -> list[Fact]:
        fewest = self.fewest.items()
        return [fact for c, n in fewest if c != but for fact in self.known.why_at_least(c, n)]

    def why_most(self, *, but: int | None = None) -> list[Fact]:
        return [AtMost(c, n) for c, n in self.most.items() if c != but and n < self.row.pegs[c]]
