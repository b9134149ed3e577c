"""The ways in which a supposition ends in something that cannot be."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from games.engine.codes import name_of
from games.engine.language import Language

from . import phrases
from .facts import AtMost, Fact, Known
from .findings import Finding, Subject, Technique, Words
from .known_alone import why_nowhere_else, why_so_few
from .rows import MarkedRow, Reading


def clashes(known: Known, readings: Iterable[Reading]) -> Iterator[Finding]:
    for read in readings:
        yield from _with_row(read)
    colors = range(known.rules.colors)
    for place, left in enumerate(known.places):
        if not left:
            premises = [known.why_not(color, place) for color in colors]
            yield _clash("no color", premises, partial(_no_color, place=place))
    for color, least in enumerate(known.least):
        if least and len(known.places_for(color)) < least:
            premises = known.why_at_least(color, least) + why_nowhere_else(known, color)
            yield _clash("too few places", premises, partial(_too_few_places, color=color))
    if sum(known.least) > known.rules.pegs:
        premises = [fact for c in colors for fact in known.why_at_least(c, known.least[c])]
        yield _clash("too many pegs", premises, _too_many_pegs)
    if sum(known.most) < known.rules.pegs:
        yield _clash("too few pegs", why_so_few(known), _too_few_pegs)


def _with_row(read: Reading) -> Iterator[Finding]:
    row, known, others = read.row, read.known, read.other_colors
    blacks = partial(_wrong_count, row, phrases.blacks, row.black)

    def marks(would: int, premises: list[Fact], seen: Words, counted: Iterable[int]) -> Finding:
        clash = _wrong_count(row, phrases.marks, row.marks, would, premises, seen)
        return replace(clash, counted=frozenset(counted))

    if (would := len(read.surely_right)) > row.black:
        seen = partial(_right_in, row=row, places=read.surely_right)
        yield blacks(would, read.standing(read.surely_right), seen)
    if (would := len(read.maybe_right)) < row.black:
        yield blacks(would, read.why_wrong(), partial(_right_in, row=row, places=read.maybe_right))
    if read.spare < 0:
        seen = partial(_shares, row=row, pegs=read.fewest)
        yield marks(row.marks - read.spare, read.why_fewest(), seen, read.surely_shared())
    if read.slack < 0:
        seen = partial(_shares, row=row, pegs=read.most)
        yield marks(row.marks + read.slack, read.why_most(), seen, row.pegs)
    # A peg of the code in a color that the row lacks gives it no mark.
    if 0 <= (would := len(row.guess) - sum(known.least[c] for c in others)) < row.marks:
        premises = [fact for c in others for fact in known.why_at_least(c, known.least[c])]
        seen = partial(_lacks, row=row, pegs={color: known.least[color] for color in others})
        yield marks(would, premises, seen, row.pegs)
    # Without repeats, each of the others gives it one.
    would = len(row.guess) - sum(known.most[c] for c in others)
    if would > row.marks and not known.rules.repeats:
        premises = [AtMost(color, 0) for color in others if not known.most[color]]
        yield marks(would, premises, partial(_few_others, row=row), row.pegs)


def _wrong_count(
    row: MarkedRow,
    count: Callable[[Language, int], str],
    did: int,
    would: int,
    premises: Iterable[Fact],
    seen: Words,
) -> Finding:
    so = partial(_wrong_marks, count=count, would=would, did=did)
    return _clash((count, would > did), premises, so, (row.number,), seen)


def _clash(
    way: Hashable,
    premises: Iterable[Fact],
    so: Words,
    rows: tuple[int, ...] = (),
    seen: Words | None = None,
) -> Finding:
    """Suppositions are told as one step only if their clashes have the same `way`."""
    relied_on = tuple(dict.fromkeys(premises))
    return Finding(Technique.SUPPOSE, rows, (), relied_on, seen, so, subjects=(Subject(way),))


def _right_in(language: Language, row: MarkedRow, places: list[int]) -> str:
    if not places:
        return language.gettext("Row %(row)s would be wrong in every place.") % {"row": row.number}
    if len(places) > row.black:
        words = language.gettext("Row %(row)s would be right in %(places)s.")
    else:
        words = language.gettext("Row %(row)s could be right only in %(places)s.")
    return words % {"row": row.number, "places": phrases.places(language, places)}


def _shares(language: Language, row: MarkedRow, pegs: dict[int, int]) -> str:
    if not any(pegs.values()):
        words = language.gettext("None of the colors of row %(row)s would be in the code.")
        return words % {"row": row.number}
    if sum(pegs.values()) > row.marks:
        words = language.gettext("Row %(row)s would share %(pegs)s with the code.")
    else:
        words = language.gettext("Row %(row)s could share only %(pegs)s with the code.")
    return words % {"row": row.number, "pegs": phrases.some_pegs(language, pegs)}


def _lacks(language: Language, row: MarkedRow, pegs: dict[int, int]) -> str:
    words = language.gettext("The code would have %(pegs)s, which row %(row)s lacks.")
    return words % {"row": row.number, "pegs": phrases.some_pegs(language, pegs)}


def _few_others(language: Language, row: MarkedRow) -> str:
    words = language.gettext("Too few colors outside row %(row)s would be left to fill the code.")
    return words % {"row": row.number}


def _wrong_marks(
    language: Language, count: Callable[[Language, int], str], would: int, did: int
) -> str:
    if would > did:
        words = language.gettext("So the row would earn at least %(would)s, but it earned %(did)s.")
    elif would:
        words = language.gettext("So the row would earn at most %(would)s, but it earned %(did)s.")
    else:
        words = language.gettext("So the row would earn %(would)s, but it earned %(did)s.")
    return words % {"would": count(language, would), "did": count(language, did)}


def _no_color(language: Language, place: int) -> str:
    words = language.gettext("But then no color is left for place %(number)s.")
    return words % {"number": place + 1}


def _too_few_places(language: Language, color: int) -> str:
    words = language.gettext("But then too few places are left for %(color)s.")
    return words % {"color": name_of(color, language)}


def _too_many_pegs(language: Language) -> str:
    return language.gettext("But that is too many pegs.")


def _too_few_pegs(language: Language) -> str:
    return language.gettext("But that leaves too few pegs.")
