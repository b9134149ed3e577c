"""Level 1: what follows from one row, and from what is known."""

from collections.abc import Iterator
from functools import partial

from games.engine.codes import name_of
from games.engine.language import Language

from . import phrases
from .facts import AtLeast, AtMost, Fact, NotIn
from .findings import Finding, Subject, Technique, found
from .rows import MarkedRow, Reading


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
        elif left == row.marks:
            words = language.gettext(
                "Its other colors are not in the code, "
                "so it got one mark for each %(color)s peg in the code."
            )
        else:
            words = language.gettext(
                "Its other colors account for %(others)s, "
                "and it got one more for each %(color)s peg in the code."
            )
        others = phrases.marks(language, row.marks - left)
        return words % {"others": others, "color": name_of(color, language)}

    exactly: list[Fact] = [AtLeast(color, left), AtMost(color, left)]
    yield from found(
        Technique.COUNT,
        known,
        exactly,
        rows=(row.number,),
        # With a bound that was known before, the conclusion still says "exactly".
        premises=[
            *read.why_most(but=color),
            *read.why_fewest(but=color),
            *filter(known.holds, exactly),
        ],
        seen=row.its_marks,
        so=so,
        counted=[color],
    )


def marks_used_up(read: Reading) -> Iterator[Finding]:
    row, known = read.row, read.known
    if read.spare or not row.marks:
        return

    def seen(language: Language) -> str:
        words = language.gettext(
            "Row %(row)s earned %(marks)s, and it shares %(pegs)s with the code."
        )
        return words % (row.in_words(language) | {"pegs": phrases.some_pegs(language, read.fewest)})

    yield from found(
        Technique.USED_UP,
        known,
        [AtMost(color, n) for color, n in read.fewest.items() if n < row.pegs[color]],
        rows=(row.number,),
        premises=read.why_fewest(),
        seen=seen,
        so=lambda language: language.gettext(
            "The marks are used up, so the row’s other pegs earned none."
        ),
        counted=read.surely_shared(),
    )


def blacks_used_up(read: Reading) -> Iterator[Finding]:
    row, known, right = read.row, read.known, read.surely_right
    if not 0 < row.black == len(right):
        return

    def seen(language: Language) -> str:
        words = language.gettext("Row %(row)s earned %(blacks)s, and it is right in %(places)s.")
        return words % (row.in_words(language) | {"places": phrases.places(language, right)})

    yield from found(
        Technique.USED_UP,
        known,
        [NotIn(row.guess[p], p) for p in read.maybe_right if p not in right],
        rows=(row.number,),
        premises=read.standing(right),
        seen=seen,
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
        words = language.gettext(
            "In that row, only %(pegs)s can still earn a mark, and that is just enough."
        )
        return words % {"pegs": phrases.some_pegs(language, read.most)}

    yield from found(
        Technique.ONLY_THESE,
        known,
        [AtLeast(color, n) for color, n in read.most.items()],
        rows=(row.number,),
        premises=read.why_most(),
        seen=row.its_marks,
        so=so,
        counted=row.pegs,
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
    if not any(color in known.places[place] for place in others):
        return  # That no place is left is the plainer reason.
    if known.settled.count(color) == known.most[color]:
        return  # That every such peg has its place is the plainer reason.
    limit = [AtMost(color, known.most[color])] if known.rules.repeats else []

    def seen(language: Language) -> str:
        if wrong:
            words = language.gettext(
                "Row %(row)s earned no white marks, and has %(color)s wrongly in %(places)s."
            )
            values = {"color": name_of(color, language), "places": phrases.places(language, wrong)}
        else:
            words = language.gettext(
                "Row %(row)s earned no white marks, and the code has at most %(pegs)s."
            )
            values = {"pegs": phrases.pegs(language, color, known.most[color])}
        return words % (row.in_words(language) | values)

    def so(language: Language) -> str:
        if wrong == own:
            words = language.gettext(
                "With %(color)s anywhere else in the code, the row would have earned a white mark."
            )
        else:
            words = language.gettext(
                "With %(color)s in place %(numbers)s of the code, "
                "the row would have earned a white mark."
            )
        numbers = language.listed_with_or(p + 1 for p in others if color in known.places[p])
        return words % {"color": name_of(color, language), "numbers": numbers}

    yield from found(
        Technique.NO_WHITES,
        known,
        [AtMost(color, 0)] if wrong == own else [NotIn(color, place) for place in others],
        rows=(row.number,),
        premises=[known.why_not(color, place) for place in wrong] or limit,
        seen=seen,
        so=so,
        subject=Subject(("nowhere else", bool(wrong), wrong == own), color),
    )


def _right_where_it_is(read: Reading, color: int) -> Iterator[Finding]:
    row, known = read.row, read.known
    own = [place for place, each in enumerate(row.guess) if each == color]
    maybe = [place for place in own if place in read.maybe_right]
    if not 0 < len(maybe) <= known.least[color]:
        return

    def seen(language: Language) -> str:
        words = language.gettext("The code has %(color)s, so that color earned row %(row)s a mark.")
        return words % {"color": name_of(color, language), "row": row.number}

    def so(language: Language) -> str:
        words = language.gettext("The row has only black marks, so it is right in %(places)s.")
        return words % {"places": phrases.places(language, maybe)}

    wrong = [known.why_not(color, place) for place in own if place not in maybe]
    yield from found(
        Technique.NO_WHITES,
        known,
        read.standing(maybe),
        rows=(row.number,),
        premises=known.why_at_least(color, len(maybe)) + wrong,
        seen=seen,
        so=so,
        subject=Subject("right where it is", color),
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
        if most == row.marks:
            words = language.gettext("With %(pegs)s in the code, the row would have earned more.")
        else:
            words = language.gettext(
                "Its other colors account for %(others)s, "
                "so with %(pegs)s in the code it would have earned more."
            )
        others = phrases.marks(language, row.marks - most)
        return words % {"pegs": phrases.pegs(language, color, most + 1), "others": others}

    yield from found(
        Technique.COUNT,
        known,
        [AtMost(color, most)],
        rows=(row.number,),
        premises=read.why_fewest(but=color),
        seen=row.its_marks,
        so=so,
        subject=Subject(("no more", most), color),
        counted=[color],
    )


def _no_fewer(read: Reading, color: int, least: int) -> Iterator[Finding]:
    row, known = read.row, read.known

    def so(language: Language) -> str:
        if least == row.marks:
            words = language.gettext("Only %(color)s is left to earn any.")
        else:
            words = language.gettext("Without %(color)s, it could earn only %(marks)s.")
        others = phrases.marks(language, row.marks - least)
        return words % {"color": name_of(color, language), "marks": others}

    yield from found(
        Technique.COUNT,
        known,
        [AtLeast(color, least)],
        rows=(row.number,),
        premises=read.why_most(but=color),
        seen=row.its_marks,
        so=so,
        subject=Subject(("no fewer", least), color),
        counted=[color],
    )


def no_room_for_others(read: Reading) -> Iterator[Finding]:
    """Each mark stands for a peg of the code in one of the row's colors."""
    row, known, others = read.row, read.known, read.other_colors
    present = [color for color in others if known.least[color]]
    if not 0 < row.marks == len(row.guess) - sum(known.least[color] for color in present):
        return

    def seen(language: Language) -> str:
        if not present:
            return row.its_marks(language)
        words = language.gettext("The code has at least %(pegs)s, which row %(row)s lacks.")
        pegs = phrases.some_pegs(language, {color: known.least[color] for color in present})
        return words % {"pegs": pegs, "row": row.number}

    def so(language: Language) -> str:
        if not present:
            return language.gettext("So every peg of the code has a color from that row.")
        words = language.gettext(
            "To give that row %(marks)s, "
            "every other peg of the code must have one of the row’s colors."
        )
        return words % row.in_words(language)

    yield from found(
        Technique.USED_UP,
        known,
        [AtMost(color, known.least[color]) for color in others],
        rows=(row.number,),
        premises=[fact for c in present for fact in known.why_at_least(c, known.least[c])],
        seen=seen,
        so=so,
        counted=row.pegs,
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


def _others_needed(language: Language, row: MarkedRow) -> str:
    needed = len(row.guess) - row.marks
    words = language.ngettext(
        "Row %(row)s earned %(marks)s, so the code has one color that is not in that row.",
        "Row %(row)s earned %(marks)s, so the code has %(count)s colors that are not in that row.",
        needed,
    )
    return words % (row.in_words(language) | {"count": phrases.number(language, needed)})
