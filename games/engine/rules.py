"""The settings of a game, and which codes they allow."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from types import MappingProxyType

from ._reading import read_pegs
from .codes import COLORS, Code, Color
from .errors import InvalidCode, InvalidRules

LIMITS = MappingProxyType({"pegs": (2, 8), "colors": (2, len(COLORS)), "rounds": (1, 20)})
"""The lowest and the highest value of each setting."""


@dataclass(frozen=True, slots=True)
class Rules:
    pegs: int = 4
    colors: int = 6
    rounds: int = 10
    repeats: bool = True

    def __post_init__(self) -> None:
        for setting, (low, high) in LIMITS.items():
            value = getattr(self, setting)
            if type(value) is not int or not low <= value <= high:
                raise InvalidRules(
                    f"{setting.capitalize()} must be a whole number from {low} to {high}."
                )
        if not isinstance(self.repeats, bool):
            raise InvalidRules("Repeats must be true or false.")
        if not self.repeats and self.colors < self.pegs:
            raise InvalidRules(
                f"Without repeats, {self.pegs} pegs need at least {self.pegs} colors."
            )

    def __str__(self) -> str:
        rounds = "1 round" if self.rounds == 1 else f"{self.rounds} rounds"
        ban = "" if self.repeats else ", no repeats"
        return f"{self.pegs} pegs, {self.colors} colors, {rounds}{ban}"

    @property
    def name(self) -> str:
        """The name of the preset with these settings, or "Custom"."""
        return next((name for name, rules in PRESETS.items() if rules == self), "Custom")

    @property
    def label(self) -> str:
        """The preset's name, or else the settings spelled out."""
        return self.name if self.name in PRESETS else str(self)

    @property
    def palette(self) -> tuple[Color, ...]:
        return COLORS[: self.colors]

    def parse(self, text: str) -> Code:
        """Read a legal code from keys, initials, names or emoji, or raise InvalidCode."""
        return self.check(read_pegs(text, expected=self.pegs, palette=self.palette))

    def check(self, pegs: Iterable[int]) -> Code:
        """Return the pegs as a code if these rules allow it, or raise InvalidCode."""
        code = tuple(pegs)
        for peg in code:
            self._check_color(peg)
        if len(code) != self.pegs:
            amount = "few" if len(code) < self.pegs else "many"
            raise InvalidCode(f"Too {amount} pegs: a code has {self.pegs}, not {len(code)}.")
        if not self.repeats:
            for peg in code:
                if code.count(peg) > 1:
                    raise InvalidCode(
                        f"{COLORS[peg].name.capitalize()} repeats, "
                        "and this game allows each color only once."
                    )
        return code

    def random_code(self, rng: random.Random) -> Code:
        """Draw a legal code, each as likely as any other."""
        draw = rng.choices if self.repeats else rng.sample
        return tuple(draw(range(self.colors), k=self.pegs))

    def _check_color(self, peg: int) -> None:
        if not isinstance(peg, int) or not 0 <= peg < len(COLORS):
            raise InvalidCode(f"{peg!r} is not a color: pegs run from 0 to {self.colors - 1}.")
        if peg >= self.colors:
            color, last = COLORS[peg], self.palette[-1]
            raise InvalidCode(
                f"{color.name.capitalize()} ({color.key}) is not in this game: "
                f"its colors run from red (1) to {last.name} ({last.key})."
            )


PRESETS = MappingProxyType(
    {
        "Classic": Rules(),
        "Four colors": Rules(colors=4),
        "Super": Rules(pegs=5, colors=8, rounds=12),
        "Bulls and Cows": Rules(colors=10, repeats=False),
    }
)
