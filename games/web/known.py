"""What is known of the code, as a board draws it above its rows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from django.utils.translation import gettext

from games.engine import Code, to_keys
from games.solver.reasons.facts import AtLeast, AtMost, Fact, Known, Stands
from games.web.rows import Place, places_of


class SettledPeg(NamedTuple):
    key: str
    """Empty while the place is open."""
    is_ghost: bool
    is_lit: bool


class Amount(NamedTuple):
    pegs: Code
    """All of one color."""
    is_ghost: bool
    is_lit: bool


class KnownPicture(NamedTuple):
    pegs: list[SettledPeg]
    places: list[Place]
    amounts: dict[str, list[Amount]]
    """Under a caption such as "at least"."""

    def with_ghosts(self, colors: Mapping[int, int]) -> Self:
        """Put these colors, by place, where no peg is settled."""
        pegs = [
            SettledPeg(to_keys((colors[at],)), True, False) if at in colors and not peg.key else peg
            for at, peg in enumerate(self.pegs)
        ]
        return self._replace(pegs=pegs)


def picture_known(
    known: Known, ghost: Known | None = None, news: Sequence[Fact] = (), used: Sequence[Fact] = ()
) -> KnownPicture:
    """`ghost` adds what is only supposed. The facts in `news` and `used` stand out."""
    ghost, in_focus = ghost or known, [*news, *used]
    pegs = [
        SettledPeg("", False, False)
        if color is None
        else SettledPeg(to_keys((color,)), real is None, Stands(color, place) in in_focus)
        for place, (color, real) in enumerate(zip(ghost.settled, known.settled, strict=True))
    ]
    exclusions = [fact for fact in in_focus if not isinstance(fact, Stands)]
    left = Known.at_the_start(known.rules).adding(exclusions).places
    struck = [set(range(known.rules.colors)) - colors for colors in left]
    places = places_of(known.rules, ghost.places, struck=struck)
    return KnownPicture(pegs, places, _amounts(known, ghost, in_focus))


def _amounts(known: Known, ghost: Known, in_focus: Sequence[Fact]) -> dict[str, list[Amount]]:
    """Settled pegs speak for themselves, and a limit is drawn only while a line speaks of it."""
    exactly, at_least, at_most = gettext("exactly"), gettext("at least"), gettext("at most")
    amounts: dict[str, list[Amount]] = {exactly: [], at_least: [], at_most: []}
    for color, (least, most) in enumerate(zip(ghost.least, ghost.most, strict=True)):
        lower, upper = AtLeast(color, least), AtMost(color, most)
        drawn: dict[str, list[AtLeast | AtMost]] = {}
        if 0 < least == most:
            drawn[exactly] = [lower, upper]
        if ghost.settled.count(color) < least < most:
            drawn[at_least] = [lower]
        if least < most and upper in in_focus:
            drawn[at_most] = [upper]
        for caption, facts in drawn.items():
            is_ghost = not all(map(known.holds, facts))
            is_lit = any(f.color == color and isinstance(f, AtLeast | AtMost) for f in in_focus)
            amounts[caption].append(Amount((color,) * facts[0].pegs, is_ghost, is_lit))
    return {caption: each for caption, each in amounts.items() if each}
