"""The colors in which pegs are named and drawn. The rules know a peg only by its number.

Like Django's language, one palette is active for a request, so that no sentence needs to be told.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils.translation import pgettext

from games.engine import COLORS
from games.engine.codes import OUR_NAMES
from games.engine.language import IN_ENGLISH

Palette = tuple[str, ...]
"""The English name of each peg, for as many as a board can have."""

OURS: Palette = OUR_NAMES
DIGITS: Palette = tuple(color.key for color in COLORS)

# The styles know each of our colors by the key that it has in our palette.
_STYLES = {color.name: f"c{color.key}" for color in COLORS} | {
    IN_ENGLISH.pgettext("color", "black"): "c-black",
    IN_ENGLISH.pgettext("color", "white"): "c-white",
    # Translators: A hole that is left empty, which some rules count as one more color.
    IN_ENGLISH.pgettext("color", "blank"): "c-blank",
}

_active = ContextVar("palette", default=OURS)
active_palette = _active.get


@contextmanager
def using_palette(palette: Palette) -> Iterator[None]:
    token = _active.set(palette)
    try:
        yield
    finally:
        _active.reset(token)


def palette_of(names: Sequence[str]) -> Palette:
    """These colors first. Ours follow them, for a board that has more."""
    return (*names, *(name for name in OURS if name not in names))[: len(OURS)]


def color_name(peg: int) -> str:
    return translated_name(active_palette()[peg])


def translated_name(name: str) -> str:
    return name if name in DIGITS else pgettext("color", name)


def color_style(peg: int) -> str:
    """The class that paints a peg."""
    return style_of(active_palette()[peg])


def style_of(name: str) -> str:
    return "c-digit" if name in DIGITS else _STYLES[name]
