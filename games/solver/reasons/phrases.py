"""Facts, marks and pegs in words. Counts are spelled out, since a digit would read as a peg."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from games.engine.codes import name_of
from games.engine.language import IN_ENGLISH, Language, capitalized

from .facts import AtLeast, AtMost, Fact, NotIn, Stands

_NUMBERS = (
    # Translators: These eight count pegs, marks and places, as in "three black marks".
    IN_ENGLISH.pgettext("count", "one"),
    IN_ENGLISH.pgettext("count", "two"),
    IN_ENGLISH.pgettext("count", "three"),
    IN_ENGLISH.pgettext("count", "four"),
    IN_ENGLISH.pgettext("count", "five"),
    IN_ENGLISH.pgettext("count", "six"),
    IN_ENGLISH.pgettext("count", "seven"),
    IN_ENGLISH.pgettext("count", "eight"),
)


def number(language: Language, count: int) -> str:
    return language.pgettext("count", _NUMBERS[count - 1])


def marks(language: Language, count: int) -> str:
    if not count:
        return language.gettext("no marks")
    words = language.ngettext("one mark", "%(count)s marks", count)
    return words % {"count": number(language, count)}


def blacks(language: Language, count: int) -> str:
    if not count:
        return language.gettext("no black marks")
    words = language.ngettext("one black mark", "%(count)s black marks", count)
    return words % {"count": number(language, count)}


def pegs(language: Language, color: int, count: int) -> str:
    words = language.ngettext("one %(color)s peg", "%(count)s %(color)s pegs", count)
    return words % {"count": number(language, count), "color": name_of(color, language)}


def some_pegs(language: Language, counts: Mapping[int, int]) -> str:
    """For example, "one red peg and two blue pegs"."""
    return language.listed(pegs(language, color, n) for color, n in counts.items() if n)


def places(language: Language, which: Collection[int]) -> str:
    words = language.ngettext("place %(numbers)s", "places %(numbers)s", len(which))
    return words % {"numbers": language.listed(place + 1 for place in sorted(which))}


def earned(language: Language, row: int, what: str) -> str:
    return language.gettext("Row %(row)s earned %(marks)s.") % {"row": row, "marks": what}


def clauses(language: Language, facts: Collection[Fact]) -> list[str]:
    """Say the facts, as parts of a sentence."""
    if len(facts) > 1 and all(fact == AtLeast(fact.color, 1) for fact in facts):
        names = language.listed(name_of(fact.color, language) for fact in facts)
        words = language.gettext("the code has at least one each of %(colors)s")
        return [words % {"colors": names}]
    placed = in_places(language, [fact for fact in facts if isinstance(fact, Stands)])
    said = [
        _absent(language, [fact.color for fact in facts if fact == AtMost(fact.color, 0)]),
        _code_has(language, _amounts(language, facts) + placed),
        _ruled_out(language, [fact for fact in facts if isinstance(fact, NotIn)]),
    ]
    return list(filter(None, said))


def state(language: Language, facts: Collection[Fact]) -> str:
    sentence = language.gettext("%(words)s.")
    said = (capitalized(sentence % {"words": each}) for each in clauses(language, facts))
    return language.joined(*said)


def in_one_clause(language: Language, facts: Collection[Fact]) -> str:
    return language.pgettext("between two facts", ", and ").join(clauses(language, facts))


def we_know(language: Language, facts: Collection[Fact]) -> str:
    if not facts:
        return ""
    return language.gettext("We know that %(facts)s.") % {"facts": in_one_clause(language, facts)}


def then(language: Language, facts: Collection[Fact]) -> str:
    return language.gettext("Then %(facts)s.") % {"facts": in_one_clause(language, facts)}


def now(language: Language, facts: Collection[Fact]) -> str:
    if not facts:
        return ""
    return language.gettext("Now %(facts)s.") % {"facts": in_one_clause(language, facts)}


def _code_has(language: Language, pegs: list[str]) -> str:
    if not pegs:
        return ""
    return language.gettext("the code has %(pegs)s") % {"pegs": language.listed(pegs)}


def _absent(language: Language, colors: list[int]) -> str:
    if not colors:
        return ""
    names = language.listed_with_or(name_of(color, language) for color in sorted(colors))
    return language.gettext("there is no %(colors)s") % {"colors": names}


def _amounts(language: Language, facts: Collection[Fact]) -> list[str]:
    amounts = []
    for fact in facts:
        if isinstance(fact, AtLeast) and AtMost(fact.color, fact.pegs) in facts:
            words = language.gettext("exactly %(pegs)s")
        elif isinstance(fact, AtLeast):
            words = language.gettext("at least %(pegs)s")
        elif isinstance(fact, AtMost) and fact.pegs and AtLeast(fact.color, fact.pegs) not in facts:
            words = language.gettext("at most %(pegs)s")
        else:
            continue
        amounts.append(words % {"pegs": pegs(language, fact.color, fact.pegs)})
    return amounts


def in_places(language: Language, facts: list[Stands]) -> list[str]:
    words = language.gettext("%(color)s in %(places)s")
    return [
        words % {"color": name_of(color, language), "places": places(language, which)}
        for color, which in _by_color(facts).items()
    ]


def _ruled_out(language: Language, facts: list[NotIn]) -> str:
    if not facts:
        return ""
    # Colors that are out of the same places are named together.
    colors_by_places = defaultdict(list)
    for color, which in _by_color(facts).items():
        colors_by_places[tuple(which)].append(name_of(color, language))
    # Translators: Each of these is one item, or a list with "or".
    words = language.gettext("no %(colors)s in place %(numbers)s")
    parts = [
        words
        % {
            "colors": language.listed_with_or(colors),
            "numbers": language.listed_with_or(place + 1 for place in which),
        }
        for which, colors in colors_by_places.items()
    ]
    # Translators: %(pegs)s is a list such as "no red in place 1 and no blue in place 2".
    return language.gettext("there is %(pegs)s") % {"pegs": language.listed(parts)}


def _by_color(facts: Iterable[Stands | NotIn]) -> dict[int, list[int]]:
    by_color = defaultdict(list)
    for fact in sorted(facts, key=lambda fact: (fact.place, fact.color)):
        by_color[fact.color].append(fact.place)
    return by_color
