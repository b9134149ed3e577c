"""Level 1: what follows from one row, and from what is known."""

from collections.abc import Iterator
from functools import partial

from games.engine.codes import name_of
from games.engine.language import Language

from . import phrases
from .facts import AtLeast, AtMost, NotIn
from .rows import MarkedRow, Reading
from .steps import Finding, Technique, found


def no_marks(read: Reading) -> Iterator[Finding]:
    row, known = read.row, read.known
    if not row.marks:
        absent = [AtMost(color, 0) for color in row.pegs]
        yield from found(Technique.NO_MARKS, known, absent, rows=(row.number,), seen=row.its_marks)


def no_blacks(read: Reading) -> Iterator[Finding]:
    row, known = read.row, read.known
    if not row.black:
        yield from found(
            Technique.NO_BLACKS,
            known,
            [NotIn(color, place) for place, color in enumerate(row.guess)],
            rows=(row.number,),
            seen=row.its_blacks,
            so=lambda language: language.gettext("None of its pegs is in the right place."),
        )


def count_a_color(read: Reading) -> Iterator[Finding]:
    """What every other color earns is known, so the marks that are left count this one."""
    row, known = read.row, read.known
    fewest, most = read.fewest, read.most
    in_doubt = [color for color in row.pegs if fewest[color] < most[color]]
    if len(in_doubt) != 1:
        return
    [color] = in_doubt
    left = read.spare + fewest[color]
    if not 0 < left < row.pegs[color]:
        return

    def so(language: Language) -> str:
        if len(row.pegs) == 1:
            words = language.gettext(
                "It is all %(color)s, so it got one mark for each %(color)s peg in the code."
            )
        else:
            words = language.gettext(
                "That leaves %(marks)s for %(color)s. "
                "With more %(color)s in the code, the row would have more marks."
            )
        return words % {"marks": phrases.marks(language, left), "color": name_of(color, language)}

    yield from found(
        Technique.COUNT,
        known,
        [AtLeast(color, left), AtMost(color, left)],
        rows=(row.number,),
        premises=read.why_most(but=color) + read.why_fewest(but=color),
        seen=row.its_marks,
        so=so,
    )


def marks_used_up(read: Reading) -> Iterator[Finding]:
    row, known = read.row, read.known
    if row.marks and not read.spare:
        yield from found(
            Technique.USED_UP,
            known,
            [AtMost(color, n) for color, n in read.fewest.items() if n < row.pegs[color]],
            rows=(row.number,),
            premises=read.why_fewest(),
            seen=row.its_marks,
            so=lambda language: language.gettext(
                "The marks are used up, so the row’s other pegs earned none."
            ),
        )


def blacks_used_up(read: Reading) -> Iterator[Finding]:
    row, known = read.row, read.known
    right = read.surely_right
    if 0 < row.black == len(right):
        yield from found(
            Technique.USED_UP,
            known,
            [NotIn(row.guess[p], p) for p in read.maybe_right if p not in right],
            rows=(row.number,),
            premises=read.standing(right),
            seen=row.its_blacks,
            so=lambda language: language.gettext(
                "The black marks are used up, so no other peg of the row is in the right place."
            ),
        )


def only_these_earn(read: Reading) -> Iterator[Finding]:
    row, known = read.row, read.known
    if read.slack or not row.marks:
        return

    def so(language: Language) -> str:
        if row.marks == len(row.guess):
            return language.gettext("So every one of its pegs earned a mark.")
        return language.ngettext(
            "Only one of the row’s pegs is left to earn it.",
            "Only %(count)s of the row’s pegs are left to earn them.",
            row.marks,
        ) % {"count": phrases.number(language, row.marks)}

    yield from found(
        Technique.ONLY_THESE,
        known,
        [AtLeast(color, n) for color, n in read.most.items()],
        rows=(row.number,),
        premises=read.why_most(),
        seen=row.its_marks,
        so=so,
    )


def only_these_are_right(read: Reading) -> Iterator[Finding]:
    row, known = read.row, read.known
    if not 0 < row.black == len(read.maybe_right):
        return

    def so(language: Language) -> str:
        if row.black == len(row.guess):
            return language.gettext("Every peg is in the right place.")
        return language.ngettext(
            "Only the row’s peg in %(places)s can be right.",
            "Only the row’s pegs in %(places)s can be right.",
            row.black,
        ) % {"places": phrases.places(language, read.maybe_right)}

    yield from found(
        Technique.ONLY_THESE,
        known,
        read.standing(read.maybe_right),
        rows=(row.number,),
        premises=read.why_wrong(),
        seen=row.its_blacks,
        so=so,
    )


def no_whites(read: Reading) -> Iterator[Finding]:
    """Then each of the row's colors is where the row has it, before it is anywhere else."""
    if 0 < read.row.black == read.row.marks:
        for color in read.row.pegs:
            yield from _nowhere_else(read, color)
            yield from _right_where_it_is(read, color)


def _nowhere_else(read: Reading, color: int) -> Iterator[Finding]:
    row, known = read.row, read.known
    own = [place for place, each in enumerate(row.guess) if each == color]
    wrong = [place for place in own if place not in read.maybe_right]
    others = [place for place in range(len(row.guess)) if place not in own]
    if not others or (not wrong and known.most[color] > len(own)):
        return  # The code could have it in all of those places, and in another too.
    if known.settled.count(color) == known.most[color]:
        return  # That every such peg has its place is the plainer reason.
    limit = [AtMost(color, known.most[color])] if known.rules.repeats else []

    def so(language: Language) -> str:
        if wrong:
            first = language.gettext("So the row has %(color)s wrongly in %(places)s.")
        else:
            first = language.gettext("The row has %(color)s in %(places)s.")
        then = language.gettext(
            "With %(color)s in place %(numbers)s of the code, it would have earned a white mark."
        )
        return f"{first} {then}" % {
            "color": name_of(color, language),
            "places": phrases.places(language, wrong or own),
            "numbers": language.listed_with_or(place + 1 for place in others),
        }

    yield from found(
        Technique.NO_WHITES,
        known,
        [AtMost(color, 0)] if wrong == own else [NotIn(color, place) for place in others],
        rows=(row.number,),
        premises=[known.why_not(color, place) for place in wrong] or limit,
        seen=row.its_lack_of_whites,
        so=so,
    )


def _right_where_it_is(read: Reading, color: int) -> Iterator[Finding]:
    row, known = read.row, read.known
    own = [place for place, each in enumerate(row.guess) if each == color]
    maybe = [place for place in own if place in read.maybe_right]
    if not 0 < len(maybe) <= known.least[color]:
        return

    def so(language: Language) -> str:
        words = language.gettext(
            "The row and the code share %(color)s, so it earned a mark, which must be black."
        )
        return words % {"color": name_of(color, language)}

    wrong = [known.why_not(color, place) for place in own if place not in maybe]
    yield from found(
        Technique.NO_WHITES,
        known,
        read.standing(maybe),
        rows=(row.number,),
        premises=known.why_at_least(color, len(maybe)) + wrong,
        seen=row.its_lack_of_whites,
        so=so,
    )


def bound_a_color(read: Reading) -> Iterator[Finding]:
    """A color earns no more than the others leave, and no less than they cannot earn."""
    fewest, most = read.fewest, read.most
    for color in read.row.pegs:
        doubt = most[color] - fewest[color]
        if 0 < read.spare < doubt:
            yield from _no_more(read, color, fewest[color] + read.spare)
        if 0 < read.slack < doubt:
            yield from _no_fewer(read, color, most[color] - read.slack)


def _no_more(read: Reading, color: int, most: int) -> Iterator[Finding]:
    row, known = read.row, read.known

    def so(language: Language) -> str:
        words = language.gettext("With %(pegs)s in the code, the row would have earned more.")
        return words % {"pegs": phrases.pegs(language, color, most + 1)}

    yield from found(
        Technique.COUNT,
        known,
        [AtMost(color, most)],
        rows=(row.number,),
        premises=read.why_fewest(but=color),
        seen=row.its_marks,
        so=so,
    )


def _no_fewer(read: Reading, color: int, least: int) -> Iterator[Finding]:
    row, known = read.row, read.known

    def so(language: Language) -> str:
        if least == row.marks:
            return language.gettext("The row’s other colors can earn none.")
        words = language.gettext("The row’s other colors can earn %(marks)s at most.")
        return words % {"marks": phrases.marks(language, row.marks - least)}

    yield from found(
        Technique.COUNT,
        known,
        [AtLeast(color, least)],
        rows=(row.number,),
        premises=read.why_most(but=color),
        seen=row.its_marks,
        so=so,
    )


def no_room_for_others(read: Reading) -> Iterator[Finding]:
    """Each mark stands for a peg of the code in one of the row's colors."""
    row, known, others = read.row, read.known, read.other_colors
    present = [color for color in others if known.least[color]]
    if not 0 < row.marks == len(row.guess) - sum(known.least[color] for color in present):
        return

    def so(language: Language) -> str:
        if not present:
            return language.gettext("That is the whole code.")
        words = language.gettext("The rest of the code is %(colors)s, so nothing else has room.")
        return words % {"colors": language.listed_with_or(name_of(c, language) for c in present)}

    yield from found(
        Technique.USED_UP,
        known,
        [AtMost(color, known.least[color]) for color in others],
        rows=(row.number,),
        premises=[fact for c in present for fact in known.why_at_least(c, known.least[c])],
        seen=partial(_pegs_in_its_colors, row=row),
        so=so,
    )


def others_fill_the_rest(read: Reading) -> Iterator[Finding]:
    """Without repeats, each peg of the code that gave the row no mark has another color."""
    row, known = read.row, read.known
    left = [color for color in read.other_colors if known.most[color]]
    if not known.rules.repeats and len(left) == len(row.guess) - row.marks:
        yield from found(
            Technique.ONLY_THESE,
            known,
            [AtLeast(color, 1) for color in left],
            rows=(row.number,),
            premises=[AtMost(color, 0) for color in read.other_colors if color not in left],
            seen=partial(_others_needed, row=row),
            so=lambda language: language.gettext("Just that many are left."),
        )


def _pegs_in_its_colors(language: Language, row: MarkedRow) -> str:
    words = language.ngettext(
        "So one peg of the code has a color from that row.",
        "So %(count)s pegs of the code have a color from that row.",
        row.marks,
    )
    return f"{row.its_marks(language)} {words % {'count': phrases.number(language, row.marks)}}"


def _others_needed(language: Language, row: MarkedRow) -> str:
    needed = len(row.guess) - row.marks
    words = language.ngettext(
        "So the code has one color that is not in that row.",
        "So the code has %(count)s colors that are not in that row.",
        needed,
    )
    return f"{row.its_marks(language)} {words % {'count': phrases.number(language, needed)}}"
