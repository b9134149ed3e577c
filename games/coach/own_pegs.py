"""A player's own set of pegs on the analysis board: in its address, and as it is picked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.http import QueryDict
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy

from games.engine import LIMITS, Code, Rules
from games.engine.spellings import EVERY_NAME, spellings_of
from games.engine.vocabulary import fold
from games.web.wording import InvalidInput, color_name
from games.web.wording.palettes import (
    DIGITS,
    OURS,
    Palette,
    palette_of,
    style_of,
    translated_name,
)

FOR_DIGITS = "digits"

_FEWEST, _MOST = LIMITS["colors"]
_NAMES = {fold(word): EVERY_NAME[at] for word, at in spellings_of(EVERY_NAME).items()}
_LONGEST_QUOTED = 20


class Swatch(NamedTuple):
    """A color that can be picked."""

    name: str
    label: str
    style: str
    is_picked: bool


def swatches(palette: Palette, rules: Rules, *, refused: Sequence[str]) -> list[Swatch]:
    """The colors of a set that was refused stay picked, so that it can be mended."""
    picked = refused or (OURS if palette == DIGITS else palette)[: rules.colors]
    return [
        Swatch(name, translated_name(name), style_of(name), name in picked) for name in EVERY_NAME
    ]


def write_palette(palette: Palette, rules: Rules) -> str | None:
    """None for our own, which an address leaves out."""
    if palette == DIGITS:
        return FOR_DIGITS
    names = palette[: rules.colors]
    return None if names == OURS[: rules.colors] else ",".join(names)


def read_palette(query: QueryDict) -> tuple[Palette, QueryDict]:
    """Also the query, whose number of colors is now the set's unless it had one.

    Raises InvalidInput.
    """
    if not (written := query.get("palette", "").strip()):
        return OURS, query
    if fold(written) == FOR_DIGITS:
        return DIGITS, query
    names, query = _read_names(written.split(",")), query.copy()
    query.setdefault("colors", str(len(names)))
    return palette_of(names), query


def pick_set(
    picked: Sequence[str], palette: Palette, rules: Rules
) -> tuple[Palette, Rules, Callable[[Code], Code]]:
    """Also a function that puts a code into the new set, where a color that stays keeps its pegs.

    Both raise MastermindError.
    """
    names, before = _read_names(picked), (OURS if palette == DIGITS else palette)[: rules.colors]
    added = [name for name in names if name not in before]
    # A new color takes over the pegs of one that has gone.
    successors = [name if name in names else added.pop(0) if added else None for name in before]
    names = [*filter(None, successors), *added]

    def renamed(peg: int) -> int:
        if successor := successors[peg]:
            return names.index(successor)
        reason = gettext_lazy("This game uses %(color)s. Keep it, or pick a color in its place.")
        raise InvalidInput(reason, code="color_in_use", color=color_name(peg))

    def recolored(code: Code) -> Code:
        return tuple(map(renamed, code))

    return palette_of(names), replace(rules, colors=len(names)), recolored


def _read_names(words: Sequence[str]) -> list[str]:
    names: list[str] = []
    for word in filter(None, map(str.strip, words)):
        quoted = Truncator(word).chars(_LONGEST_QUOTED)
        if not (name := _NAMES.get(fold(word))):
            reason = gettext_lazy("We have no pegs called “%(word)s”.")
            raise InvalidInput(reason, code="no_such_color", word=quoted)
        if name in names:
            reason = gettext_lazy("The set has “%(word)s” twice.")
            raise InvalidInput(reason, code="color_twice", word=quoted)
        names.append(name)
    if not _FEWEST <= len(names) <= _MOST:
        reason = gettext_lazy("A set has %(low)s to %(high)s colors.")
        raise InvalidInput(reason, code="size_of_set", low=_FEWEST, high=_MOST)
    return names
