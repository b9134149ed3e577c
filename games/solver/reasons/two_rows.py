"""Level 2: two rows compared. What differs in their marks comes from what differs in their pegs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple, Self

from games.engine.codes import name_of
from games.engine.language import Language

from . import phrases
from .facts import AtLeast, AtMost, Fact, Known, NotIn, Stands
from .findings import Finding, Technique, found
from .rows import MarkedRow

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
                "Row %(high)s is known to be wrong there, so row %(low)s is too."
            )
        elif gain == len(changed):
            words = language.gettext("So in %(places)s, row %(high)s matches the code.")
        else:
            words = language.gettext(
                "Only %(gained)s can have given it that black mark, "
                "and row %(low)s is wrong in both places."
            )
        places = {"places": changed, "gained": maybe or changed}
        named = {name: phrases.places(language, which) for name, which in places.items()}
        return words % (_names(language, pair) | named)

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
        words = language.gettext(
            "Rows %(rows)s have the same colors, "
            "except that row %(high)s has %(added)s more, and row %(low)s has %(dropped)s more."
        )
        pegs = {"added": _pegs(language, added), "dropped": _pegs(language, dropped)}
        return words % (_names(language, pair) | pegs)

    def so(language: Language) -> str:
        if is_made_up:
            words = language.gettext(
                "%(facts)s, so row %(low)s gained a mark by that, "
                "and since both earned as many, so did row %(high)s."
            )
        elif not gain:
            words = language.gettext(
                "%(facts)s, so row %(high)s gained no mark by that, "
                "and since both earned as many, neither did row %(low)s."
            )
        else:
            words = language.gettext(
                "Row %(high)s earned %(marks)s more, which only its extra %(colors)s can explain, "
                "and only if the extra %(dropped)s of row %(low)s earned none."
            )
        values = {
            "facts": phrases.in_one_clause(language, premises),
            "marks": phrases.marks(language, gain),
            "colors": _colors(language, maybe or added),
            "dropped": _colors(language, dropped),
        }
        return words % (_names(language, pair) | values)

    yield from found(
        Technique.COMPARE,
        known,
        conclusion,
        rows=pair.numbers,
        premises=premises,
        seen=seen,
        so=so,
        counted=[peg.color for peg in added + dropped],
    )


def gained_by_one_color(known: Known, pair: Pair) -> Iterator[Finding]:
    """However much else the rows differ in, extra marks need extra pegs."""
    high, low = pair
    gain = high.marks - low.marks
    added = _extra(high, low)
    maybe = [peg for peg in added if not known.holds(peg.opposite)]
    if len({peg.color for peg in maybe}) != 1:
        return

    def seen(language: Language) -> str:
        words = language.gettext("Row %(high)s earned %(marks)s more than row %(low)s.")
        return words % (_names(language, pair) | {"marks": phrases.marks(language, gain)})

    def so(language: Language) -> str:
        words = language.gettext("Only its extra %(color)s can have made that difference.")
        return words % {"color": name_of(maybe[0].color, language)}

    yield from found(
        Technique.COMPARE,
        known,
        [maybe[gain - 1]],
        rows=pair.numbers,
        premises=[AtMost(peg.color, known.most[peg.color]) for peg in added if peg not in maybe],
        seen=seen,
        so=so,
        counted=[maybe[0].color],
    )


def colors_within(known: Known, row: MarkedRow, other: MarkedRow) -> Iterator[Finding]:
    """The row has every color that can have earned the other one a mark."""
    colors = [color for color in other.pegs if known.most[color]]
    if not (other.marks and row.marks == 1 and all(color in row.pegs for color in colors)):
        return

    def seen(language: Language) -> str:
        words = language.gettext("Row %(row)s earned %(marks)s, so the code has some %(colors)s.")
        names = language.listed_with_or(name_of(color, language) for color in colors)
        return words % (other.in_words(language) | {"colors": names})

    def so(language: Language) -> str:
        words = language.gettext(
            "That uses up the only mark of row %(row)s, so its other colors earned none."
        )
        return words % {"row": row.number}

    yield from found(
        Technique.COMPARE,
        known,
        [AtMost(color, 0) for color in row.pegs if color not in colors],
        rows=tuple(sorted([row.number, other.number])),
        premises=[AtMost(color, 0) for color in other.pegs if color not in colors],
        seen=seen,
        so=so,
        counted=colors,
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


def _colors(language: Language, extra: Sequence[AtLeast]) -> str:
    return language.listed(name_of(c, language) for c in sorted({fact.color for fact in extra}))


def _pegs(language: Language, extra: Sequence[AtLeast]) -> str:
    return phrases.some_pegs(language, Counter(fact.color for fact in extra))
