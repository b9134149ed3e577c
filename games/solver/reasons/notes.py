"""A player's notes, held against the marks. The secret code plays no part."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine import Code, Rules, Turn
from games.engine.codes import name_of
from games.engine.language import Language
from games.solver.position import consistent_position
from games.solver.replies import as_code

from .facts import AtLeast, AtMost, Fact, Known, NotIn, Stands
from .hints import HARDEST_HINT, leading_to
from .lines import Line, lines_of
from .reasoner import each_step
from .steps import Step
from .techniques import Rows

Notes = tuple[frozenset[int], ...]
"""For each place, the colors that are crossed out there."""


class WrongNote(NamedTuple):
    color: int
    place: int | None
    """None if the color is crossed out everywhere."""
    known: Known
    """What the other notes say."""
    steps: Sequence[Step] = ()
    """Why it is wrong, if the reason is short."""
    example: Code = ()
    """If the note is only hasty: a code that fits, and that the note rules out."""

    def lines(self, turns: Sequence[Turn], language: Language) -> list[Line]:
        warning = self._describe(language)
        if self.steps:
            warning = language.joined(warning, language.gettext("Here is why."))
            return [
                replace(line, warning=warning) for line in lines_of(self.steps, turns, language)
            ]
        if self.example:
            words = language.gettext("Your note rules out this code, and yet it fits every row:")
        else:
            words = language.gettext("With that note, no code is left that fits every row.")
        return [Line(warning, words, self.known, pegs=self.example)]

    def _describe(self, language: Language) -> str:
        if self.example and self.place is None:
            words = language.gettext("It is too early to cross out %(color)s.")
        elif self.example:
            words = language.gettext("It is too early to cross out %(color)s in place %(number)s.")
        elif self.place is None:
            words = language.gettext("You crossed out %(color)s, and that note is wrong.")
        else:
            words = language.gettext(
                "You crossed out %(color)s in place %(number)s, and that note is wrong."
            )
        return words % {"color": name_of(self.color, language), "number": (self.place or 0) + 1}


def read_notes(text: str, rules: Rules) -> Notes:
    """Read the keys that are crossed out, with a dot between places, as in `12.12..125`."""
    places = [*text.split("."), *[""] * rules.pegs][: rules.pegs]
    colors = list(enumerate(rules.palette))
    return tuple(frozenset(peg for peg, color in colors if color.key in keys) for keys in places)


def sound_notes(rules: Rules, turns: Sequence[Turn], notes: Notes) -> frozenset[Fact]:
    """What those notes say that the marks bear out. Raises Contradiction."""
    possible = consistent_position(rules, turns).possible_colors
    sound = [crossed - colors for crossed, colors in zip(notes, possible, strict=True)]
    facts: set[Fact] = {AtMost(color, 0) for color in frozenset.intersection(*sound)}
    for place, crossed in enumerate(sound):
        facts.update(NotIn(color, place) for color in crossed)
        if len(crossed) == rules.colors - 1:
            facts.add(Stands(min(possible[place]), place))
    return frozenset(facts)


def wrong_note(rules: Rules, turns: Sequence[Turn], notes: Notes) -> WrongNote | None:
    """A note that is surely wrong, or else one that is hasty. Raises Contradiction."""
    position, sound = consistent_position(rules, turns), sound_notes(rules, turns, notes)
    possible, everywhere = position.possible_colors, frozenset.intersection(*notes)
    known = Known.at_the_start(rules).adding(sound)
    if needed := everywhere & position.certain_colors:
        steps = _steps_to(AtLeast(min(needed), 1), rules, turns, sound)
        return WrongNote(min(needed), None, known, steps)
    for place, colors in enumerate(possible):
        if len(colors) == 1 and colors <= notes[place]:
            steps = _steps_to(Stands(min(colors), place), rules, turns, sound)
            return WrongNote(min(colors), place, known, steps)
    for place, colors in enumerate(possible):
        for color in sorted(colors & notes[place]):
            # On a large board this is a sample, which may hold no example.
            if len(examples := position.sample[position.sample[:, place] == color]):
                where = None if color in everywhere else place
                return WrongNote(color, where, known, example=as_code(examples[0]))
    return None


def _steps_to(fact: Fact, rules: Rules, turns: Sequence[Turn], given: Iterable[Fact]) -> list[Step]:
    """The first technique to be tried is not always the one that leads straight to the fact."""
    steps, rows = list[Step](), Rows(turns)
    for step in each_step(rules, turns, up_to=HARDEST_HINT, given=given):
        at_once = [*rows.findings(step.before), step.finding]
        for each in (Step(f, step.before, step.before.adding(f.conclusion)) for f in at_once):
            if each.after.holds(fact):
                return leading_to(len(steps), [*steps, each])
        steps.append(step)
    return []
