"""Level 1: what follows from what is known, with no row."""

from collections.abc import Iterator
from functools import partial

from games.engine.codes import name_of
from games.engine.language import Language

from . import phrases
from .facts import AtLeast, AtMost, Fact, Known, NotIn, Stands
from .findings import Finding, Subject, Technique, found


def last_color(known: Known) -> Iterator[Finding]:
    for place, colors in enumerate(known.places):
        if len(colors) == 1 and known.settled[place] is None:
            [color] = colors
            others = [other for other in range(known.rules.colors) if other != color]
            yield from found(
                Technique.LAST_LEFT,
                known,
                [Stands(color, place)],
                premises=[known.why_not(other, place) for other in others],
                so=partial(_no_other_color, place=place),
                subject=Subject("last color", place=place),
            )


def last_place(known: Known) -> Iterator[Finding]:
    for color, least in enumerate(known.least):
        if least > known.settled.count(color) and len(left := known.places_for(color)) == least:
            yield from found(
                Technique.LAST_LEFT,
                known,
                [Stands(color, place) for place in left],
                premises=[AtLeast(color, least), *why_nowhere_else(known, color)],
                so=partial(_last_place, color=color, least=least),
                subject=Subject("last place", color),
            )


def all_placed(known: Known) -> Iterator[Finding]:
    for color, most in enumerate(known.most):
        if 0 < most == known.settled.count(color) < len(known.places_for(color)):
            limit = [AtMost(color, most)] if known.rules.repeats else []
            yield from found(
                Technique.LAST_LEFT,
                known,
                [NotIn(color, place) for place, c in enumerate(known.settled) if c != color],
                premises=[*limit, *known.why_at_least(color, most)],
                so=partial(_none_left, color=color, most=most) if limit else _no_repeats,
                subject=Subject("all placed", color) if limit else None,
            )


def too_few_places(known: Known) -> Iterator[Finding]:
    for color, most in enumerate(known.most):
        if (left := len(known.places_for(color))) < most:
            yield from found(
                Technique.LAST_LEFT,
                known,
                [AtMost(color, left)],
                premises=why_nowhere_else(known, color),
                so=partial(_places_left, color=color, places=known.places_for(color)),
                subject=Subject(("too few places", left), color),
            )


def all_known(known: Known) -> Iterator[Finding]:
    if sum(known.least) == known.rules.pegs:
        least = dict(enumerate(known.least))
        yield from found(
            Technique.LAST_LEFT,
            known,
            [AtMost(color, count) for color, count in least.items()],
            premises=[fact for c, count in least.items() for fact in known.why_at_least(c, count)],
            so=partial(_fill_the_code, pegs=least),
        )


def no_room(known: Known) -> Iterator[Finding]:
    """The pegs that are known leave only so much room for any color."""
    room, colors = known.rules.pegs - sum(known.least), range(known.rules.colors)
    for color in colors:
        if room > 0 and known.least[color] + room < known.most[color]:
            others = {c: known.least[c] for c in colors if c != color}
            yield from found(
                Technique.LAST_LEFT,
                known,
                [AtMost(color, known.least[color] + room)],
                premises=[fact for c, n in others.items() for fact in known.why_at_least(c, n)],
                so=partial(_no_room, color=color, others=others),
                subject=Subject("no room", color),
            )


def fill_the_rest(known: Known) -> Iterator[Finding]:
    spare = sum(known.most) - known.rules.pegs
    for color, most in enumerate(known.most):
        if spare >= 0 and most - spare > known.least[color]:
            yield from found(
                Technique.LAST_LEFT,
                known,
                [AtLeast(color, most - spare)],
                premises=[fact for fact in why_so_few(known) if fact.color != color],
                seen=None if known.rules.repeats else _no_repeats,
                so=partial(_fills_the_rest, color=color, others=sum(known.most) - most),
                subject=Subject("fills the rest", color),
            )


def why_nowhere_else(known: Known, color: int) -> list[Fact]:
    places = [place for place, colors in enumerate(known.places) if color not in colors]
    return [known.why_not(color, place) for place in places]


def why_so_few(known: Known) -> list[Fact]:
    """The limits on each color, beyond those of the rules."""
    usual = known.rules.pegs if known.rules.repeats else 1
    return [AtMost(color, most) for color, most in enumerate(known.most) if most < usual]


def _no_other_color(language: Language, place: int) -> str:
    return language.gettext("No other color is left for place %(number)s.") % {"number": place + 1}


def _places_left(language: Language, color: int, places: list[int]) -> str:
    values = {"color": name_of(color, language)}
    if not places:
        return language.gettext("No place is left for %(color)s.") % values
    words = language.gettext("Only in %(places)s can there be %(color)s.")
    return words % (values | {"places": phrases.places(language, places)})


def _last_place(language: Language, color: int, least: int) -> str:
    words = language.gettext("The code needs %(pegs)s, and no other place is left for that color.")
    return words % {"pegs": phrases.pegs(language, color, least)}


def _none_left(language: Language, color: int, most: int) -> str:
    words = language.gettext("The code has only %(pegs)s, so none is left for another place.")
    return words % {"pegs": phrases.pegs(language, color, most)}


def _no_repeats(language: Language) -> str:
    return language.gettext("In this game, no color is in the code twice.")


def _fill_the_code(language: Language, pegs: dict[int, int]) -> str:
    words = language.gettext("The code has %(pegs)s, and that fills it.")
    return words % {"pegs": phrases.some_pegs(language, pegs)}


def _no_room(language: Language, color: int, others: dict[int, int]) -> str:
    words = language.gettext("The code has %(pegs)s, which leaves no room for more %(color)s.")
    return words % {"pegs": phrases.some_pegs(language, others), "color": name_of(color, language)}


def _fills_the_rest(language: Language, color: int, others: int) -> str:
    values = {"color": name_of(color, language)}
    if not others:
        return language.gettext("Only %(color)s is left to fill the code.") % values
    return language.ngettext(
        "The other colors can fill only one place, so the rest must be %(color)s.",
        "The other colors can fill only %(count)s places, so the rest must be %(color)s.",
        others,
    ) % (values | {"count": phrases.number(language, others)})
