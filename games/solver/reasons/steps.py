"""One step of reasoning: a finding, with what is known before and after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from games.engine.language import IN_ENGLISH, Language

from . import phrases
from .facts import Fact, Known
from .findings import Finding, Technique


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

    @property
    def conclusion(self) -> list[Fact]:
        """A count is exact here if the step's own premises show that it is."""
        finding = self.finding
        shown = Known.at_the_start(self.after.rules).adding(finding.premises + finding.conclusion)
        return shown.in_full(finding.conclusion)

    @property
    def premises(self) -> list[Fact]:
        return self.before.in_full(self.finding.premises)

    @property
    def chain(self) -> list["Step"]:
        """What follows from its supposition, if it has one. The last is the clash."""
        supposed = self.finding.supposed
        return steps_of(self.before.adding([supposed]), self.finding.chain) if supposed else []

    def __str__(self) -> str:
        return self.describe(IN_ENGLISH)

    def describe(self, language: Language) -> str:
        """In whole sentences, for wherever no board shows what is known."""
        return language.joined(phrases.state(language, self.conclusion), self.reason(language))

    def reason(self, language: Language) -> str:
        finding = self.finding
        if not finding.chain:
            known = phrases.we_know(language, self.premises)
            return language.joined(known, finding.argument(language), finding.likewise(language))
        *links, clash = self.chain
        said = [finding.argument(language)]
        for link in links:
            # What it relies on from the links before it has just been said.
            known = phrases.we_know(language, [*filter(self.before.holds, link.premises)])
            said += [known, link.finding.argument(language), link.finding.likewise(language)]
            said.append(phrases.then(language, link.conclusion))
        if not set(clash.finding.premises) <= set(links[-1].conclusion if links else ()):
            said.append(phrases.now(language, clash.finding.premises))
        return language.joined(*said, clash.finding.argument(language), finding.likewise(language))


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
        # An exact count stays exact, although only one of its bounds may be used.
        used.setdefault(index, set()).update(step.after.in_full(parts))
    return [
        replace(each, conclusion=tuple(fact for fact in each.conclusion if fact in used[index]))
        for index, each in enumerate(step.finding for step in steps)
        if index in used
    ]
