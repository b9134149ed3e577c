"""The words and emoji that people use for each color."""

from collections.abc import Sequence
from types import MappingProxyType

from .codes import OUR_NAMES

# No word consists of initials alone, or it could be read as several pegs.
_OTHERS = {
    "red": ("crimson", "scarlet", *"🔴🟥❤♥🔺🔻♦"),
    "yellow": ("gold", *"🟡🟨💛"),
    "green": (*"🟢🟩💚",),
    "blue": (*"🔵🟦💙🔷🔹",),
    "orange": (*"🟠🟧🧡🔶🔸",),
    "purple": ("violet", "lilac", *"🟣🟪💜"),
    "cyan": ("aqua", "teal", "turquoise", "light blue", "sky blue", "🩵"),
    "tan": ("brown", "beige", *"🟤🟫🤎"),
    "magenta": ("pink", "fuchsia", "🩷"),
    "silver": ("gray", "grey", "white", *"⚪⬜◻◽▫🤍🩶"),
    # Only real sets have these. They come last, so that a white peg takes its words from silver.
    "black": (*"⚫⬛◼◾▪🖤",),
    "white": (*"⚪⬜◻◽▫🤍",),
    "blank": ("empty", "hole", "gap"),
}
EVERY_NAME = tuple(_OTHERS)


def spellings_of(names: Sequence[str]) -> dict[str, int]:
    """The peg that each name, everyday word and emoji stands for, among colors with these names."""
    return {
        word: names.index(name)
        for name, others in _OTHERS.items()
        if name in names
        for word in (name, *others)
    }


SPELLINGS = MappingProxyType(spellings_of(OUR_NAMES))
