"""The words and emoji that people use for each color."""

from types import MappingProxyType

from .codes import COLORS

# In the order of COLORS. No word consists of initials alone, or it could be read as several pegs.
_OTHERS = (
    ("crimson", "scarlet", *"🔴🟥❤♥🔺🔻♦"),
    ("gold", *"🟡🟨💛"),
    (*"🟢🟩💚",),
    (*"🔵🟦💙🔷🔹",),
    (*"🟠🟧🧡🔶🔸",),
    ("violet", "lilac", *"🟣🟪💜"),
    ("aqua", "teal", "turquoise", "light blue", "sky blue", "🩵"),
    ("brown", "beige", *"🟤🟫🤎"),
    ("pink", "fuchsia", "🩷"),
    ("gray", "grey", "white", *"⚪⬜◻◽▫🤍🩶"),
)

SPELLINGS = MappingProxyType(
    {word: peg for peg, color in enumerate(COLORS) for word in (color.name, *_OTHERS[peg])}
)
"""The peg that each name, everyday word and emoji stands for."""
