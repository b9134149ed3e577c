"""Levels 3 and 4: suppose something, and follow it until it clashes with the marks."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial, reduce

from games.engine.codes import name_of
from games.engine.language import Language

from . import phrases
from .facts import AtLeast, AtMost, Fact, Known, NotIn, Stands
from .findings import LONGEST_SHORT_CHAIN, Finding, Subject, Technique, merged
from .steps import Step, needed_for
from .techniques import Rows

# The work for one step is bounded by these counts. A *wave* draws all that follows at once.
_MOST_WAVES = 6
_MOST_ROW_READINGS = 4_000


@dataclass
class _Trial:
    supposed: Fact
    known: Known
    steps: list[Step] = field(default_factory=list)

    def follow(self, rows: Rows) -> bool:
        """Add one wave, and tell whether it brought anything."""
        count = len(self.steps)
        for finding in list(rows.findings(self.known)):
            is_news = not all(map(self.known.holds, finding.conclusion))
            # If two findings disagree, the next look for clashes will say so in plainer words.
            if is_news and not any(self.known.holds(f.opposite) for f in finding.conclusion):
                after = self.known.adding(finding.conclusion)
                self.steps.append(Step(finding, self.known, after))
                self.known = after
        return len(self.steps) > count

    def chains(self, rows: Rows) -> Iterator[tuple[Finding, ...]]:
        for clash in rows.clashes(self.known):
            yield *merged(self.steps[0].before, needed_for(clash.premises, self.steps)), clash


def refute(known: Known, rows: Rows, *, only_short: bool) -> Finding | None:
    """The supposition with the shortest way to a clash, with any that fail in the same way."""
    trials = [_Trial(fact, known.adding([fact])) for fact in _suppositions(known)]
    refuted: list[tuple[Fact, tuple[Finding, ...]]] = []
    readings = 0
    # A chain has a line from each wave at the least, and then its clash.
    for waves in range(1, LONGEST_SHORT_CHAIN if only_short else _MOST_WAVES + 1):
        trials = trials[: (_MOST_ROW_READINGS - readings) // max(len(rows.each), 1)]
        readings += len(trials) * len(rows.each)
        going = []
        for trial in trials:
            if not trial.follow(rows):
                continue
            if chain := min(trial.chains(rows), key=_effort, default=None):
                refuted.append((trial.supposed, chain))
            else:
                going.append(trial)
        trials = going
        if any(len(chain) <= max(waves + 1, LONGEST_SHORT_CHAIN) for _, chain in refuted):
            break
        if refuted and waves >= LONGEST_SHORT_CHAIN:
            break
    if not refuted:
        return None
    refuted.sort(key=lambda each: _effort(each[1]))
    best, *others = (_finding(known, supposed, chain) for supposed, chain in refuted)
    if only_short and len(best.chain) > LONGEST_SHORT_CHAIN:
        return None
    return reduce(Finding.with_also, filter(best.argues_like, others), best)


def _finding(known: Known, supposed: Fact, chain: tuple[Finding, ...]) -> Finding:
    relied_on = [fact for link in chain for fact in link.premises if known.holds(fact)]
    links = tuple((link.technique, link.rows, *map(type, link.conclusion)) for link in chain)
    way: Hashable = links, chain[-1].subjects
    if isinstance(supposed, Stands | NotIn):
        subject = Subject(way, supposed.color, supposed.place)
    else:
        subject = Subject((way, isinstance(supposed, AtLeast), supposed.pegs), supposed.color)
    return Finding(
        Technique.SUPPOSE,
        rows=tuple(sorted({number for link in chain for number in link.rows})),
        conclusion=(supposed.opposite,),
        premises=tuple(dict.fromkeys(relied_on)),
        seen=partial(_suppose, supposed=supposed),
        so=None,
        chain=chain,
        supposed=supposed,
        subjects=(subject,),
    )


def _effort(chain: tuple[Finding, ...]) -> tuple[int, int]:
    """The lines to read, and then the facts to keep in mind."""
    return len(chain), sum(link.level + len(link.premises) for link in chain)


def _suppositions(known: Known) -> Iterator[Fact]:
    """Those whose refutation says the most come first."""
    for color, (least, most) in enumerate(zip(known.least, known.most, strict=True)):
        if least < most:
            yield from (AtLeast(color, least + 1), AtMost(color, least))
    for place, colors in enumerate(known.places):
        if len(colors) > 1:
            yield from (Stands(color, place) for color in sorted(colors))


def _suppose(language: Language, supposed: Fact) -> str:
    color = name_of(supposed.color, language)
    if isinstance(supposed, Stands | NotIn):
        words = language.gettext("Suppose that place %(number)s is %(color)s.")
        return words % {"color": color, "number": supposed.place + 1}
    if not supposed.pegs:
        return language.gettext("Suppose that there is no %(color)s.") % {"color": color}
    if isinstance(supposed, AtLeast):
        words = language.gettext("Suppose that the code has at least %(pegs)s.")
    else:
        words = language.gettext("Suppose that the code has only %(pegs)s.")
    return words % {"pegs": phrases.pegs(language, supposed.color, supposed.pegs)}
