"""The words and emoji that people use for each color."""

from types import MappingProxyType

from .codes import COLORS

# No word here consists of initials alone, or it could also be read as several pegs.
_OTHER_WORDS = {
    "red": ("crimson", "scarlet"),
    "yellow": ("gold",),
    "purple": ("violet", "lilac"),
    "cyan": ("aqua", "teal", "turquoise", "light blue", "sky blue"),
    "tan": ("brown", "beige"),
    "magenta": ("pink", "fuchsia"),
    "silver": ("gray", "grey", "white"),
}
_EMOJI = {
    "red": "🔴🟥❤♥🔺🔻♦",
    "yellow": "🟡🟨💛",
    "green": "🟢🟩💚",
    "blue": "🔵🟦💙🔷🔹",
    "orange": "🟠🟧🧡🔶🔸",
    "purple": "🟣🟪💜",
    "cyan": "🩵",
    "tan": "🟤🟫🤎",
    "magenta": "🩷",
    "silver": "⚪⬜◻◽▫🤍🩶",
}

SPELLINGS = MappingProxyType(
    {
        spelling: peg
        for peg, (_, name) in enumerate(COLORS)
        for spelling in (name, *_OTHER_WORDS.get(name, ()), *_EMOJI[name])
    }
)
"""The peg that each name, everyday word and emoji stands for."""
