"""Reasons as a screen shows them: one line at a time, beside a board that holds what is known."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from games.engine import Code, Turn
from games.engine.language import Language

from . import phrases
from .facts import AtMost, Fact, Known, NotIn, Stands
from .findings import Technique
from .steps import Step

PegsByRow = Mapping[int, frozenset[int]]
"""For a row's number, the places of some of its pegs."""


@dataclass(frozen=True)
class Line:
    headline: str
    words: str
    """A sentence or two."""
    known: Known
    technique: Technique | None = None
    """None for a line that helps to build a guess."""
    recital: str = ""
    """What the words rely on, for someone who cannot see the board."""
    warning: str = ""
    supposition: str = ""
    ghost: Known | None = None
    """What would be known if the supposition were true."""
    news: Sequence[Fact] = ()
    used: Sequence[Fact] = ()
    lit: PegsByRow = field(default_factory=dict)
    crossed: PegsByRow = field(default_factory=dict)
    """The pegs that are known not to earn the marks in question."""
    pegs: Code = ()
    """Pegs that the words present."""
    built: Mapping[int, int] = field(default_factory=dict)
    """By place, the pegs of a guess that is being built. They are a choice, and no fact."""
    part: int = 1
    parts: int = 1
    """How many lines its step has."""


def lines_of(steps: Iterable[Step], turns: Sequence[Turn], language: Language) -> list[Line]:
    return [line for step in steps for line in numbered(_lines(step, turns, language))]


def numbered(lines: Iterable[Line]) -> list[Line]:
    """Make these lines the parts of one step."""
    parts = list(lines)
    return [replace(line, part=at, parts=len(parts)) for at, line in enumerate(parts, start=1)]


def _lines(step: Step, turns: Sequence[Turn], language: Language) -> Iterator[Line]:
    if not step.finding.supposed:
        yield _plain_line(step, turns, language)
        return
    supposition, chain = step.finding.argument(language), step.chain
    yield Line(
        supposition,
        language.gettext("It is only a thought. Let us see whether the marks allow it."),
        step.before,
        step.technique,
        ghost=chain[0].before,
        news=[step.finding.supposed],
    )
    for link in chain:
        is_clash = link is chain[-1]
        line = _plain_line(link, turns, language)
        yield replace(
            line,
            headline=(
                language.gettext("That cannot be.")
                if is_clash
                else phrases.then(language, line.news)
            ),
            known=step.before,
            technique=step.technique,
            recital=phrases.now(language, line.used),
            supposition=supposition,
            ghost=link.after,
        )
    words = language.gettext("What we supposed led to something impossible, so it is false.")
    yield Line(
        phrases.state(language, step.conclusion),
        language.joined(words, step.finding.likewise(language)),
        step.after,
        step.technique,
        news=step.conclusion,
    )


def _plain_line(step: Step, turns: Sequence[Turn], language: Language) -> Line:
    finding, guesses = step.finding, {number: turns[number - 1].guess for number in step.rows}
    crossed = {number: _ruled_out(guess, step) for number, guess in guesses.items()}
    return Line(
        phrases.state(language, step.conclusion),
        language.joined(finding.argument(language), finding.likewise(language)),
        step.after,
        step.technique,
        recital=phrases.we_know(language, step.premises),
        news=step.conclusion,
        used=step.premises,
        lit={n: _spoken_of(guess, step, turns) - crossed[n] for n, guess in guesses.items()},
        crossed=crossed,
    )


def _spoken_of(guess: Code, step: Step, turns: Sequence[Turn]) -> frozenset[int]:
    """The pegs that the step names, or else those in which its rows differ, or else all."""
    facts, places = step.conclusion or step.premises, range(len(guess))
    if (counted := step.finding.counted) is not None:
        return frozenset([p for p in places if guess[p] in counted] or places)
    colors = {color for number in step.rows for color in turns[number - 1].guess}
    if not any(fact.color in colors for fact in facts):  # The step is about the rows as a whole.
        return frozenset(places)
    named = [p for p in places if any(_names(fact, guess[p], p) for fact in facts)]
    differing = [p for p in places if any(turns[n - 1].guess[p] != guess[p] for n in step.rows)]
    return frozenset(named or differing or places)


def _names(fact: Fact, color: int, place: int) -> bool:
    return fact.color == color and (not isinstance(fact, Stands | NotIn) or fact.place == place)


def _ruled_out(guess: Code, step: Step) -> frozenset[int]:
    """A limit above 0 crosses out no peg, since any peg of that color may be the extra one."""

    def rules_out(fact: Fact, color: int, place: int) -> bool:
        if step.finding.counted is not None:  # A peg in a wrong place still earns a white mark.
            return fact == AtMost(color, 0)
        is_taken = isinstance(fact, Stands) and fact.place == place and fact.color != color
        return is_taken or fact in {AtMost(color, 0), NotIn(color, place)}

    pegs = enumerate(guess)
    return frozenset(p for p, color in pegs if any(rules_out(f, color, p) for f in step.premises))
