"""A step of reasoning, ready to be drawn: its words, the pegs to light, and what is known."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.engine import COLORS, Turn
from games.solver.reasons import phrases
from games.solver.reasons.facts import Known, write_fact
from games.solver.reasons.steps import Step, Technique
from games.web.rows import Place, places_of
from games.web.wording.formats import TRANSLATED


class Premise(NamedTuple):
    key: str
    sentence: str


@dataclass(frozen=True)
class Reason:
    conclusion: str
    reason: str
    chain: list[str]
    technique: Technique
    lit: dict[int, frozenset[int]]
    """For each row that it uses, the places of the pegs that it speaks of."""
    premises: list[Premise]
    places: list[Place]
    """What is known after it."""
    notes: str
    """For the script, as JSON: the keys that it crosses out in each place. Empty if none."""


class Walk(NamedTuple):
    """Where someone is in the steps of a solution."""

    number: int
    """From 1."""
    length: int

    @property
    def previous(self) -> int | None:
        return self.number - 1 or None

    @property
    def following(self) -> int | None:
        return self.number + 1 if self.number < self.length else None


def present_reason(step: Step, turns: Sequence[Turn]) -> Reason:
    rules, facts = step.after.rules, step.finding.conclusion
    left = Known.at_the_start(rules).adding(facts).places
    crossed = [[COLORS[c].key for c in range(rules.colors) if c not in colors] for colors in left]
    return Reason(
        *step.explain(TRANSLATED),
        technique=step.technique,
        lit=step.pegs_in(turns),
        premises=[
            Premise(write_fact(fact), phrases.state(TRANSLATED, [fact]))
            for fact in step.finding.premises
        ],
        places=places_of(rules, step.places),
        notes=json.dumps(crossed) if any(crossed) else "",
    )


def walk_to(number: int, steps: Sequence[Step], turns: Sequence[Turn]) -> dict[str, Any]:
    """What a page needs for one step. A number past the end gives the last, and 0 gives none."""
    if (number := min(number, len(steps))) < 1:
        return {}
    reason = present_reason(steps[number - 1], turns)
    walk = Walk(number, len(steps))
    return {"walk": walk, "reason": reason, "lit": reason.lit, "places": reason.places}
