"""One line of a reason, ready to be drawn with its board."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from games.engine import COLORS, Turn
from games.solver.ideas import IDEA_OF, Idea
from games.solver.reasons.lines import Line, lines_of
from games.solver.reasons.steps import Step
from games.web.known import picture_known
from games.web.wording.formats import TRANSLATED


class Walk(NamedTuple):
    """Where someone is among the lines of some steps."""

    lines: Sequence[Line]
    number: int
    """From 1."""

    @property
    def line(self) -> Line:
        return self.lines[self.number - 1]

    @property
    def previous(self) -> int | None:
        return self.number - 1 or None

    @property
    def following(self) -> int | None:
        return self.number + 1 if self.number < len(self.lines) else None

    @property
    def step(self) -> int:
        return sum(line.part == 1 for line in self.lines[: self.number])

    @property
    def steps(self) -> int:
        return sum(line.part == 1 for line in self.lines)

    @property
    def dots(self) -> list[bool]:
        """One for each line of this step, if it has several. The current one is true."""
        line = self.line
        return [part == line.part for part in range(1, line.parts + 1) if line.parts > 1]

    @property
    def is_within_a_step(self) -> bool:
        return self.line.part < self.line.parts

    @property
    def idea(self) -> Idea:
        return IDEA_OF[self.line.technique] if self.line.technique else Idea.FITS

    @property
    def notes(self) -> str:
        """For the script, as JSON: the keys that are ruled out in each place. Empty if none is."""
        known = self.line.known
        colors = list(enumerate(COLORS[: known.rules.colors]))
        crossed = [[color.key for peg, color in colors if peg not in left] for left in known.places]
        is_a_conclusion = self.line.technique and not self.line.ghost
        return json.dumps(crossed) if any(crossed) and is_a_conclusion else ""

    @property
    def has_built_a_code(self) -> bool:
        return len(self.line.built) == self.line.known.rules.pegs


def lines_for(steps: Iterable[Step], turns: Sequence[Turn]) -> list[Line]:
    return lines_of(steps, turns, TRANSLATED)


def walk_to(number: int, lines: Sequence[Line]) -> dict[str, Any]:
    """What a page needs for one line. A number past the end gives the last, and 0 gives none."""
    if (number := min(number, len(lines))) < 1:
        return {}
    line = (walk := Walk(lines, number)).line
    picture = picture_known(line.known, line.ghost, line.news, line.used).with_ghosts(line.built)
    return {
        "walk": walk,
        "line": line,
        "lit": line.lit,
        "crossed": line.crossed,
        "picture": picture,
    }
