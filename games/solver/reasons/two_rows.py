"""Level 2: two rows that are nearly alike. What differs in their marks comes from what differs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple, Self

from games.engine.codes import name_of
from games.engine.language import Language

from . import phrases
from .facts import AtLeast, Fact, Known, NotIn, Stands
from .rows import MarkedRow
from .steps import Finding, Technique, found

# With more differences than this, a person would not see the rows as alike.
_MOST_CHANGES = 2


class Pair(NamedTuple):
    """The `high` row earned at least as much as the `low` one."""

    high: MarkedRow
    low: MarkedRow

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(sorted([self.high.number, self.low.number]))

    @property
    def changed_places(self) -> list[int]:
        return [
            place for place, color in enumerate(self.high.guess) if color != self.low.guess[place]
        ]

    @classmethod
    def by_place(cls, rows: Sequence[MarkedRow]) -> list[Self]:
        pairs = (cls(a, b) for a, b in permutations(rows, 2) if a.black >= b.black)
        return [pair for pair in pairs if pair._is_alike(len(pair.changed_places))]

    @classmethod
    def by_color(cls, rows: Sequence[MarkedRow]) -> list[Self]:
        pairs = (cls(a, b) for a, b in permutations(rows, 2) if a.marks >= b.marks)
        return [pair for pair in pairs if pair._is_alike((pair.high.pegs - pair.low.pegs).total())]

    def _is_alike(self, changes: int) -> bool:
        return 0 < changes <= min(_MOST_CHANGES, len(self.high.guess) - 1)


def compare_places(known: Known, pair: Pair) -> Iterator[Finding]:
    high, low = pair
    changed, gain = pair.changed_places, high.black - low.black
    maybe = [place for place in changed if high.guess[place] in known.places[place]]
    if gain == len(maybe):
        conclusion: list[Fact] = [Stands(high.guess[place], place) for place in maybe]
        conclusion += [NotIn(low.guess[place], place) for place in changed if place not in maybe]
        premises = [known.why_not(high.guess[p], p) for p in changed if p not in maybe]
    elif not gain and len(changed) == 1:
        conclusion, premises = [NotIn(row.guess[changed[0]], changed[0]) for row in pair], []
    else:
        return

    def seen(language: Language) -> str:
        if gain:
            words = language.gettext(
                "Rows %(rows)s differ only in %(places)s, "
                "and row %(high)s earned %(marks)s more than row %(low)s."
            )
        else:
            words = language.gettext(
                "Rows %(rows)s differ only in %(places)s, "
                "and earned the same number of black marks."
            )
        marks, places = phrases.blacks(language, gain), phrases.places(language, changed)
        return words % (_names(language, pair) | {"marks": marks, "places": places})

    def so(language: Language) -> str:
        if maybe and not gain:
            words = language.gettext("If either peg were right, its row would have earned more.")
        elif not gain:
            words = language.gettext(
                "So row %(high)s earned no black mark there, and neither did row %(low)s."
            )
        elif gain == len(changed):
            words = language.gettext("So in %(places)s, row %(high)s matches the code.")
        else:
            words = language.gettext(
                "So row %(high)s can have gained that black mark only in the other place, "
                "and row %(low)s earned none in either."
            )
        return words % (_names(language, pair) | {"places": phrases.places(language, changed)})

    yield from found(
        Technique.COMPARE, known, conclusion, rows=pair.numbers, premises=premises, seen=seen, so=so
    )


def compare_colors(known: Known, pair: Pair) -> Iterator[Finding]:
    high, low = pair
    # A row's second green earns a mark just when the code has at least two.
    added, dropped = _extra(high, low), _extra(low, high)
    gain = high.marks - low.marks
    maybe = [peg for peg in added if not known.holds(peg.opposite)]
    is_made_up = not gain and len(added) == 1 and known.holds(dropped[0])
    if is_made_up:
        conclusion: list[Fact] = [*added]
        premises = known.why_at_least(dropped[0].color, dropped[0].pegs)
    elif gain == len(maybe):
        conclusion = [*_last_of_each_color(maybe)]
        conclusion += [peg.opposite for peg in _last_of_each_color(dropped[::-1])]
        premises = [
            peg.opposite for peg in _last_of_each_color([p for p in added[::-1] if p not in maybe])
        ]
    else:
        return

    def seen(language: Language) -> str:
        swap = language.gettext(
            "Row %(high)s has the same colors as row %(low)s, but %(added)s instead of %(dropped)s."
        )
        if gain:
            result = language.gettext("It earned %(marks)s more.")
        else:
            result = language.gettext("It earned the same number of marks.")
        return f"{swap} {result}" % (
            _names(language, pair)
            | {"added": _pegs(language, added), "dropped": _pegs(language, dropped)}
            | {"marks": phrases.marks(language, gain)}
        )

    def so(language: Language) -> str:
        if is_made_up:
            words = language.gettext("The peg that went had earned a mark, so the new one did too.")
        elif not gain:
            words = language.gettext(
                "So what is new in row %(high)s earned nothing, and neither did what it replaced."
            )
        elif len(added) == 1:
            words = language.gettext(
                "So in row %(high)s, each %(new)s peg earned a mark. "
                "In row %(low)s, one %(old)s peg earned none."
            )
        elif gain == len(added):
            words = language.gettext(
                "So both new pegs earned a mark, and the two that they replaced earned none."
            )
        else:
            words = language.gettext(
                "So only one of the new pegs can have earned a mark. "
                "It did, and the two that they replaced earned none."
            )
        new, old = (name_of(pegs[0].color, language) for pegs in (added, dropped))
        return words % (_names(language, pair) | {"new": new, "old": old})

    yield from found(
        Technique.COMPARE, known, conclusion, rows=pair.numbers, premises=premises, seen=seen, so=so
    )


def _extra(row: MarkedRow, other: MarkedRow) -> list[AtLeast]:
    """For each peg that only the first row has, the fact by which it would earn a mark."""
    return [
        AtLeast(color, nth)
        for color, count in row.pegs.items()
        for nth in range(other.pegs[color] + 1, count + 1)
    ]


def _last_of_each_color(facts: Sequence[AtLeast]) -> list[AtLeast]:
    return list({fact.color: fact for fact in facts}.values())


def _names(language: Language, pair: Pair) -> dict[str, object]:
    return {"rows": language.listed(pair.numbers), "high": pair.high.number, "low": pair.low.number}


def _pegs(language: Language, extra: Sequence[AtLeast]) -> str:
    counts = Counter(fact.color for fact in extra)
    return language.listed(phrases.pegs(language, color, n) for color, n in counts.items())
