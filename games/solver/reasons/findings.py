"""What a technique finds: a conclusion, what it follows from, and the words for that."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from games.engine.codes import name_of
from games.engine.language import Language, capitalized

from . import phrases
from .facts import Fact, Known, Stands

Words = Callable[[Language], str]


class Technique(Enum):
    NO_MARKS = "a row with no marks"
    NO_BLACKS = "no black marks"
    COUNT = "count a color"
    USED_UP = "marks that are used up"
    ONLY_THESE = "the only pegs that can earn it"
    NO_WHITES = "no white marks"
    LAST_LEFT = "the last one left"
    COMPARE = "compare two rows"
    SUPPOSE = "suppose, and check"


LONGEST_SHORT_CHAIN = 3


class Subject(NamedTuple):
    """The color or the place that an argument is made for, where it may also suit others."""

    argument: Hashable
    color: int | None = None
    place: int | None = None


@dataclass(frozen=True)
class Finding:
    """With no conclusion, it is a clash: what is known cannot be."""

    technique: Technique
    rows: tuple[int, ...]
    """Their numbers, from 1."""
    conclusion: tuple[Fact, ...]
    premises: tuple[Fact, ...]
    """The facts that it relies on."""
    seen: Words | None = field(compare=False)
    """What to look at in the rows."""
    so: Words | None = field(compare=False)
    """How that leads to the conclusion."""
    chain: tuple["Finding", ...] = ()
    """What follows from a supposition, which ends in a clash."""
    supposed: Fact | None = None
    subjects: tuple[Subject, ...] = ()
    """Its words are about the first, and the same goes for the others."""
    counted: frozenset[int] | None = None
    """The colors that its words count in its rows. None if the words are about places."""

    @property
    def level(self) -> int:
        if self.chain:
            return 3 if len(self.chain) <= LONGEST_SHORT_CHAIN else 4
        return 2 if self.technique is Technique.COMPARE else 1

    def argument(self, language: Language) -> str:
        """A sentence or two, which leave out the premises."""
        return language.joined(
            *(capitalized(part(language)) for part in (self.seen, self.so) if part)
        )

    def likewise(self, language: Language) -> str:
        """Empty unless it stands for several findings."""
        if len(self.subjects) < 2:
            return ""
        others = _name(language, self.subjects)
        return language.gettext("The same goes for %(others)s.") % {"others": others}

    def argues_like(self, other: "Finding") -> bool:
        arguments = [each.subjects[0].argument for each in (self, other) if each.subjects]
        return self.rows == other.rows and len(arguments) == 2 and arguments[0] == arguments[1]

    def with_also(self, other: "Finding") -> "Finding":
        return replace(
            self,
            conclusion=tuple(dict.fromkeys(self.conclusion + other.conclusion)),
            premises=tuple(dict.fromkeys(self.premises + other.premises)),
            subjects=tuple(dict.fromkeys(self.subjects + other.subjects)),
        )


def found(
    technique: Technique,
    known: Known,
    conclusion: Iterable[Fact],
    *,
    rows: tuple[int, ...] = (),
    premises: Iterable[Fact] = (),
    seen: Words | None = None,
    so: Words | None = None,
    subject: Subject | None = None,
    counted: Iterable[int] | None = None,
) -> Iterator[Finding]:
    """Yield a finding with those facts of the conclusion that are news, if there are any."""
    if news := tuple(dict.fromkeys(fact for fact in conclusion if not known.holds(fact))):
        relied_on, subjects = tuple(dict.fromkeys(premises)), (subject,) if subject else ()
        colors = None if counted is None else frozenset(counted)
        yield Finding(technique, rows, news, relied_on, seen, so, subjects=subjects, counted=colors)


def merged(known: Known, findings: Iterable[Finding]) -> list[Finding]:
    """Make one of findings with the same argument, if the later ones need nothing in between."""
    kept: list[tuple[Known, Finding]] = []
    for finding in findings:
        for at, (before, earlier) in enumerate(kept):
            if earlier.argues_like(finding) and all(map(before.holds, finding.premises)):
                kept[at] = before, earlier.with_also(finding)
                break
        else:
            kept.append((known, finding))
        known = known.adding(finding.conclusion)
    return [finding for _, finding in kept]


def _name(language: Language, subjects: Sequence[Subject]) -> str:
    """Name the subjects after the first, by what differs."""
    first, *others = subjects
    colors = [each.color for each in others if each.color is not None]
    places = [each.place for each in others if each.place is not None]
    if all(each.place == first.place for each in others):
        return language.listed(name_of(color, language) for color in colors)
    if not colors:
        return phrases.places(language, places)
    return language.listed(phrases.in_places(language, [*map(Stands, colors, places)]))
