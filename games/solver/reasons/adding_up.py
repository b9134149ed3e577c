"""Level 2: the marks of two rows added up, against the few pegs that the code has."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from games.engine.codes import name_of
from games.engine.language import Language

from . import phrases
from .facts import AtLeast, AtMost, Fact, Known, Stands
from .findings import Finding, Technique, Words, found
from .rows import MarkedRow


def add_blacks(known: Known, one: MarkedRow, other: MarkedRow) -> Iterator[Finding]:
    """Where the rows differ, a place can give only one of them a black mark."""
    if not (one.black and other.black):
        return
    choices = [
        {a, b} & colors for a, b, colors in zip(one.guess, other.guess, known.places, strict=True)
    ]
    open_places = [place for place, colors in enumerate(choices) if colors]
    shared = [place for place in open_places if one.guess[place] == other.guess[place]]
    differing = [place for place in open_places if place not in shared]
    needed = one.black + other.black - len(differing)
    if not (shared and differing and needed > 2 * (len(shared) - 1)):
        return
    closed = [place for place, colors in enumerate(choices) if not colors]
    yield from found(
        Technique.COMPARE,
        known,
        [Stands(one.guess[place], place) for place in shared],
        rows=(one.number, other.number),
        premises=[known.why_not(row.guess[p], p) for p in closed for row in (one, other)],
        seen=partial(_earned, one=one, other=other, kind="blacks"),
        so=partial(_both_right, differing=differing, shared=shared),
    )


def add_marks(known: Known, one: MarkedRow, other: MarkedRow) -> Iterator[Finding]:
    """A peg of the code gives both rows a mark only if both have its color."""
    if not (one.marks and other.marks):
        return
    in_both = one.pegs & other.pegs
    shared = in_both & Counter(dict(enumerate(known.most)))
    premises = [AtMost(color, shared[color]) for color in in_both if shared[color] < in_both[color]]
    rest = known.rules.pegs - (one.marks + other.marks - shared.total())
    others = [c for c in range(known.rules.colors) if c not in one.pegs and c not in other.pegs]
    left = [color for color in others if known.most[color]]
    conclusion: list[Fact]
    seen: Words = partial(_earned, one=one, other=other, kind="marks")
    so: Words
    if not rest:
        conclusion = [AtMost(color, 0) for color in others]
        conclusion += [AtLeast(color, count) for color, count in shared.items()]
        so = partial(_whole_code, shared=shared, ruled_out=left)
        if shared:
            seen = partial(_earned_too_many, one=one, other=other, in_both=shared.total())
    elif not (known.rules.repeats or shared) and rest == len(left):
        conclusion = [AtLeast(color, 1) for color in left]
        premises += [AtMost(color, 0) for color in others if color not in left]
        so = partial(_others_needed, count=rest)
    else:
        return
    yield from found(
        Technique.COMPARE,
        known,
        conclusion,
        rows=(one.number, other.number),
        premises=premises,
        seen=seen,
        so=so,
        counted=shared,
    )


def _earned(language: Language, one: MarkedRow, other: MarkedRow, kind: str) -> str:
    words = language.gettext("Row %(one)s earned %(first)s, and row %(other)s earned %(second)s.")
    return words % _in_words(language, one, other, kind)


def _in_words(language: Language, one: MarkedRow, other: MarkedRow, kind: str) -> dict[str, object]:
    first, second = (row.in_words(language)[kind] for row in (one, other))
    return {"one": one.number, "other": other.number, "first": first, "second": second}


def _both_right(language: Language, differing: list[int], shared: list[int]) -> str:
    words = language.gettext(
        "Where they differ, they can get only %(marks)s between them, in %(differing)s, "
        "so both must be right in %(places)s."
    )
    return words % {
        "marks": phrases.blacks(language, len(differing)),
        "differing": phrases.places(language, differing),
        "places": phrases.places(language, shared),
    }


def _earned_too_many(language: Language, one: MarkedRow, other: MarkedRow, in_both: int) -> str:
    words = language.ngettext(
        "Row %(one)s earned %(first)s, and row %(other)s earned %(second)s, "
        "so one of the code’s %(length)s pegs must earn a mark in both rows.",
        "Row %(one)s earned %(first)s, and row %(other)s earned %(second)s, "
        "so %(count)s of the code’s %(length)s pegs must earn a mark in both rows.",
        in_both,
    )
    length, count = (phrases.number(language, each) for each in (len(one.guess), in_both))
    return words % (_in_words(language, one, other, "marks") | {"length": length, "count": count})


def _whole_code(language: Language, shared: Counter[int], ruled_out: list[int]) -> str:
    if not shared:
        return language.gettext(
            "No peg of the code can earn a mark in both, "
            "so these marks leave no peg for a color outside these rows."
        )
    pegs = phrases.some_pegs(language, shared)
    if ruled_out:
        words = language.gettext(
            "Only %(pegs)s can, so the other marks need all the other pegs, "
            "and none of them can be %(colors)s."
        )
        names = language.listed_with_or(name_of(color, language) for color in ruled_out)
        return words % {"pegs": pegs, "colors": names}
    return language.gettext("Only %(pegs)s can do that.") % {"pegs": pegs}


def _others_needed(language: Language, count: int) -> str:
    words = language.ngettext(
        "That leaves one peg for a color that is in neither row, and only one such color is left.",
        "That leaves %(count)s pegs for colors that are in neither row, "
        "and just that many are left.",
        count,
    )
    return words % {"count": phrases.number(language, count)}
