"""What can be known of a code: where a color stands or does not, and how many pegs have it."""

import re
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Self

from games.engine import Code, Rules


@dataclass(frozen=True, slots=True)
class Stands:
    color: int
    place: int
    """From 0."""

    def is_true_of(self, code: Code) -> bool:
        return code[self.place] == self.color

    @property
    def opposite(self) -> "Fact":
        return NotIn(self.color, self.place)


@dataclass(frozen=True, slots=True)
class NotIn:
    color: int
    place: int

    def is_true_of(self, code: Code) -> bool:
        return code[self.place] != self.color

    @property
    def opposite(self) -> "Fact":
        return Stands(self.color, self.place)


@dataclass(frozen=True, slots=True)
class AtLeast:
    color: int
    pegs: int

    def is_true_of(self, code: Code) -> bool:
        return code.count(self.color) >= self.pegs

    @property
    def opposite(self) -> "Fact":
        return AtMost(self.color, self.pegs - 1)


@dataclass(frozen=True, slots=True)
class AtMost:
    color: int
    pegs: int

    def is_true_of(self, code: Code) -> bool:
        return code.count(self.color) <= self.pegs

    @property
    def opposite(self) -> "Fact":
        return AtLeast(self.color, self.pegs + 1)


Fact = Stands | NotIn | AtLeast | AtMost

_BY_SIGN: dict[str, type[Fact]] = {"=": Stands, "!": NotIn, ">": AtLeast, "<": AtMost}


def write_facts(facts: Iterable[Fact]) -> str:
    """Each as three characters, to be stored."""
    signs = {kind: sign for sign, kind in _BY_SIGN.items()}
    return " ".join(sorted("{1}{0}{2}".format(signs[type(f)], *astuple(f)) for f in facts))


def read_facts(text: str, rules: Rules) -> frozenset[Fact]:
    """Undo `write_facts`, for every fact in the text that this board can have."""
    written = re.findall(r"([0-9])([=!><])([0-9])", text)
    return frozenset(
        _BY_SIGN[sign](int(color), int(number))
        for color, sign, number in written
        if int(color) < rules.colors and int(number) < rules.pegs + (sign in "<>")
    )


@dataclass(frozen=True, slots=True)
class Known:
    rules: Rules
    places: tuple[frozenset[int], ...]
    """For each place, the colors that may stand there."""
    settled: tuple[int | None, ...]
    """For each place, its color, once a step has said so. Even the last color left takes a step."""
    least: tuple[int, ...]
    most: tuple[int, ...]

    @classmethod
    def at_the_start(cls, rules: Rules) -> Self:
        return cls(
            rules,
            places=(frozenset(range(rules.colors)),) * rules.pegs,
            settled=(None,) * rules.pegs,
            least=(0,) * rules.colors,
            most=(rules.pegs if rules.repeats else 1,) * rules.colors,
        )

    @property
    def code(self) -> Code | None:
        """None until every place is settled."""
        pegs = tuple(color for color in self.settled if color is not None)
        return pegs if len(pegs) == self.rules.pegs else None

    def holds(self, fact: Fact) -> bool:
        if isinstance(fact, Stands):
            return self.settled[fact.place] == fact.color
        if isinstance(fact, NotIn):
            return fact.color not in self.places[fact.place]
        if isinstance(fact, AtLeast):
            return self.least[fact.color] >= fact.pegs
        return self.most[fact.color] <= fact.pegs

    def adding(self, facts: Iterable[Fact]) -> "Known":
        places, settled = list(self.places), list(self.settled)
        least, most = list(self.least), list(self.most)
        for fact in facts:
            color = fact.color
            if isinstance(fact, Stands):
                places[fact.place], settled[fact.place] = frozenset([color]), color
                least[color] = max(least[color], settled.count(color))
            elif isinstance(fact, NotIn):
                places[fact.place] -= {color}
            elif isinstance(fact, AtLeast):
                least[color] = max(least[color], fact.pegs)
            else:
                most[color] = min(most[color], fact.pegs)
                if not fact.pegs:
                    places = [colors - {color} for colors in places]
        return Known(self.rules, tuple(places), tuple(settled), tuple(least), tuple(most))

    def in_full(self, facts: Iterable[Fact]) -> list[Fact]:
        """These facts, with both bounds of a count that is known exactly."""
        full: list[Fact] = []
        for fact in facts:
            full.append(fact)
            if isinstance(fact, AtLeast | AtMost) and fact.pegs:
                bounds: list[Fact] = [AtLeast(fact.color, fact.pegs), AtMost(fact.color, fact.pegs)]
                full += bounds if all(map(self.holds, bounds)) else ()
        return list(dict.fromkeys(full))

    def places_for(self, color: int) -> list[int]:
        return [place for place, colors in enumerate(self.places) if color in colors]

    def why_not(self, color: int, place: int) -> Fact:
        """The plainest fact that keeps this color out of this place."""
        if not self.most[color]:
            return AtMost(color, 0)
        other = self.settled[place]
        return NotIn(color, place) if other is None else Stands(other, place)

    def why_at_least(self, color: int, pegs: int) -> list[Fact]:
        """The facts that put so many pegs of this color in the code."""
        stands: list[Fact] = [Stands(color, p) for p, c in enumerate(self.settled) if c == color]
        return stands[:pegs] if len(stands) >= pegs else [AtLeast(color, pegs)]
