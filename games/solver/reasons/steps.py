"""One step of reasoning: a conclusion, and what it follows from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from games.engine import Turn
from games.engine.language import IN_ENGLISH, Language, capitalized

from . import phrases
from .facts import AtLeast, AtMost, Fact, Known, NotIn, Stands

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


@dataclass(frozen=True)
class Finding:
    """What a technique has found. With no conclusion, it is a clash: what is known cannot be."""

    technique: Technique
    rows: tuple[int, ...]
    """Their numbers, from 1."""
    conclusion: tuple[Fact, ...]
    premises: tuple[Fact, ...]
    """The facts that it relies on."""
    seen: Words | None = field(compare=False)
    """What to look at in the rows."""
    so: Words | None = field(compare=False)
    """How that and the premises lead to the conclusion."""
    chain: tuple["Finding", ...] = ()
    """What follows from a supposition, which ends in a clash."""

    @property
    def level(self) -> int:
        if self.chain:
            return 3 if len(self.chain) <= LONGEST_SHORT_CHAIN else 4
        return 2 if self.technique is Technique.COMPARE else 1

    def reason(self, language: Language, premises: Sequence[Fact]) -> str:
        parts = [self.seen(language)] if self.seen else []
        if premises:
            parts.append(phrases.we_know(language, premises))
        if self.so:
            parts.append(capitalized(self.so(language)))
        return " ".join(parts)


def found(
    technique: Technique,
    known: Known,
    conclusion: Iterable[Fact],
    *,
    rows: tuple[int, ...] = (),
    premises: Iterable[Fact] = (),
    seen: Words | None = None,
    so: Words | None = None,
) -> Iterator[Finding]:
    """Yield a finding with those facts of the conclusion that are news, if there are any."""
    if news := tuple(dict.fromkeys(fact for fact in conclusion if not known.holds(fact))):
        yield Finding(technique, rows, news, tuple(dict.fromkeys(premises)), seen, so)


class Explanation(NamedTuple):
    conclusion: str
    reason: str
    chain: list[str]
    """For a supposition, a line for each thing that would follow."""


@dataclass(frozen=True)
class Step:
    finding: Finding
    before: Known
    after: Known

    @property
    def level(self) -> int:
        """1 uses one row, 2 compares two, 3 refutes a supposition briefly, and 4 at length."""
        return self.finding.level

    @property
    def technique(self) -> Technique:
        return self.finding.technique

    @property
    def rows(self) -> tuple[int, ...]:
        return self.finding.rows

    @property
    def places(self) -> tuple[frozenset[int], ...]:
        return self.after.places

    @property
    def counts(self) -> tuple[tuple[int, int], ...]:
        """For each color, the least and the most pegs that can have it."""
        if code := self.after.code:
            return tuple((code.count(c), code.count(c)) for c in range(self.after.rules.colors))
        return tuple(zip(self.after.least, self.after.most, strict=True))

    def __str__(self) -> str:
        conclusion, reason, chain = self.explain(IN_ENGLISH)
        return " ".join([conclusion, reason, *chain])

    def explain(self, language: Language) -> Explanation:
        finding = self.finding
        conclusion = phrases.state(language, self._in_full(finding.conclusion))
        if not finding.chain:
            return Explanation(conclusion, finding.reason(language, finding.premises), [])
        *links, clash = finding.chain
        chain = [_link(language, link, self.before) for link in links]
        chain.append(_clash(language, clash, links[-1].conclusion if links else ()))
        return Explanation(conclusion, finding.reason(language, ()), chain)

    def pegs_in(self, turns: Sequence[Turn]) -> dict[int, frozenset[int]]:
        """For each of its rows, the places of the pegs that it speaks of.

        If it names none of a row's, those that differ from the row it is compared with, or all.
        """
        findings = self.finding, *self.finding.chain
        lit = {}
        for number in self.rows:
            facts = [f for each in findings if number in each.rows for f in each.conclusion]
            guess = turns[number - 1].guess
            named = [p for p, color in enumerate(guess) if any(_names(f, color, p) for f in facts)]
            lit[number] = frozenset(named or self._changed_places(turns) or range(len(guess)))
        return lit

    def _changed_places(self, turns: Sequence[Turn]) -> list[int]:
        if self.technique is not Technique.COMPARE:
            return []
        one, other = (turns[number - 1].guess for number in self.rows)
        return [place for place, color in enumerate(one) if color != other[place]]

    def _in_full(self, facts: Sequence[Fact]) -> list[Fact]:
        """A count is said to be exact if this step's own words show that it is."""
        shown = Known.at_the_start(self.after.rules).adding([*self.finding.premises, *facts])
        exact = [
            bound(fact.color, fact.pegs)
            for fact in facts
            if isinstance(fact, AtLeast | AtMost)
            and shown.least[fact.color] == shown.most[fact.color] == fact.pegs > 0
            for bound in (AtLeast, AtMost)
        ]
        return list(dict.fromkeys([*facts, *exact]))


def steps_of(start: Known, findings: Iterable[Finding]) -> list[Step]:
    steps: list[Step] = []
    for finding in findings:
        before = steps[-1].after if steps else start
        steps.append(Step(finding, before, before.adding(finding.conclusion)))
    return steps


def origin_of(fact: Fact, steps: Sequence[Step]) -> int | None:
    """The index of the step that made this fact known. None if it was known before them all."""
    for index, step in enumerate(steps):
        if step.after.holds(fact):
            return None if step.before.holds(fact) else index
    return None


def needed_for(facts: Iterable[Fact], steps: Sequence[Step]) -> list[Finding]:
    """The findings that these facts rest on, in order, each with only the facts that are used."""
    used: dict[int, set[Fact]] = {}
    open_facts = list(facts)
    while open_facts:
        index = origin_of(fact := open_facts.pop(), steps)
        if index is None:
            continue
        step = steps[index]
        if index not in used:
            open_facts += step.finding.premises
        parts = [each for each in step.finding.conclusion if step.before.adding([each]).holds(fact)]
        used.setdefault(index, set()).update(parts)
    return [
        replace(each, conclusion=tuple(fact for fact in each.conclusion if fact in used[index]))
        for index, each in enumerate(step.finding for step in steps)
        if index in used
    ]


def _clash(language: Language, clash: Finding, just_said: Sequence[Fact]) -> str:
    """It gathers all that it rests on, so that it can be checked by itself."""
    if set(clash.premises) <= set(just_said):
        return clash.reason(language, ())
    words = language.gettext("Now %(facts)s.")
    facts = words % {"facts": phrases.in_one_clause(language, clash.premises)}
    return f"{facts} {clash.reason(language, ())}"


def _link(language: Language, link: Finding, known: Known) -> str:
    # What a line relies on from the lines before it has just been said.
    reason = link.reason(language, [fact for fact in link.premises if known.holds(fact)])
    words = language.gettext("Then %(facts)s.")
    return f"{reason} {words % {'facts': phrases.in_one_clause(language, link.conclusion)}}"


def _names(fact: Fact, color: int, place: int) -> bool:
    return fact.color == color and (not isinstance(fact, Stands | NotIn) or fact.place == place)
