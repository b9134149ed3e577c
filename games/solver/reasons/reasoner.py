"""From rows to the steps that a person could take."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from games.engine import Rules, Turn
from games.solver.position import consistent_position

from .facts import AtMost, Fact, Known, Stands
from .findings import Finding, Technique, merged
from .steps import Step, needed_for, origin_of, steps_of
from .supposing import refute
from .techniques import Rows

HARDEST = 4


def reason_out(rules: Rules, turns: Iterable[Turn]) -> tuple[Step, ...]:
    """Return what follows from the turns, the easiest step first at each point.

    If the steps reach the code, those that it does not need are left out. Raises Contradiction.
    """
    return tuple(tidied(list(each_step(rules, consistent_position(rules, turns).turns))))


def each_step(
    rules: Rules, turns: Sequence[Turn], *, up_to: int = HARDEST, given: Iterable[Fact] = ()
) -> Iterator[Step]:
    """Yield steps of these levels until none is left. Some code must fit the turns."""
    known, rows = Known.at_the_start(rules).adding(given), Rows(turns)
    while not known.code and (finding := _next_finding(known, rows, up_to)):
        step = Step(finding, known, known.adding(finding.conclusion))
        known = step.after
        yield step


def first_uses(
    rules: Rules, turns: Sequence[Turn], technique: Technique, *, after: Collection[Technique]
) -> Iterator[tuple[Step, list[Step]]]:
    """The steps by one technique, once some others have given all that they can.

    Each comes with the earlier steps that it rests on. Some code must fit the turns.
    """
    known, rows, steps = Known.at_the_start(rules), Rows(turns), []
    while finding := next((f for f in rows.findings(known) if f.technique in after), None):
        steps.append(Step(finding, known, known.adding(finding.conclusion)))
        known = steps[-1].after
    if technique is Technique.SUPPOSE:
        findings = list(filter(None, [refute(known, rows, only_short=True)]))
    else:
        findings = [each for each in rows.findings(known) if each.technique is technique]
    for each in findings:
        earlier = steps_of(Known.at_the_start(rules), needed_for(each.premises, steps))
        yield Step(each, known, known.adding(each.conclusion)), earlier


def tidied(steps: Sequence[Step]) -> list[Step]:
    """Without the steps that say little and lead nowhere, or that a solution does not need."""
    if not steps:
        return []
    if code := steps[-1].after.code:
        wanted: list[Fact] = [Stands(color, place) for place, color in enumerate(code)]
    else:
        wanted = [fact for step in steps if not is_slight(step) for fact in step.finding.conclusion]
    kept = origins_of(wanted, steps)
    findings = [step.finding for at, step in enumerate(steps) if at in kept]
    return steps_of(steps[0].before, merged(steps[0].before, findings))


def is_slight(step: Step) -> bool:
    """Whether it only does bookkeeping, such as "at most three red pegs"."""
    return step.technique is Technique.LAST_LEFT and all(
        isinstance(fact, AtMost) and fact.pegs for fact in step.finding.conclusion
    )


def origins_of(wanted: Iterable[Fact], steps: Sequence[Step]) -> set[int]:
    """The indexes of all the steps that these facts rest on."""
    facts, kept = list(wanted), set[int]()
    while facts:
        index = origin_of(facts.pop(), steps)
        if index is not None and index not in kept:
            kept.add(index)
            facts += steps[index].finding.premises
    return kept


def _next_finding(known: Known, rows: Rows, up_to: int) -> Finding | None:
    finding = next(rows.findings(known, may_compare=up_to >= 2), None)
    if up_to >= 2:
        finding = finding or next(rows.of_unlike_rows(known), None)
    if finding or up_to < 3:
        return finding
    return refute(known, rows, only_short=up_to == 3)
