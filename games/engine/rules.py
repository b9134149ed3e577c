"""The settings of a game, and which codes they allow."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from types import MappingProxyType

from ._reading import read_pegs
from .codes import COLORS, Code, Color
from .errors import InvalidCode, InvalidRules
from .sentences import describe_misfit
from .turns import Turn, find_misfit
from .vocabulary import ENGLISH, Vocabulary

LIMITS = MappingProxyType({"pegs": (2, 8), "colors": (2, len(COLORS)), "rounds": (1, 20)})
"""The lowest and the highest value of each number in Rules. Any other setting is a switch."""


@dataclass(frozen=True, slots=True)
class Rules:
    """The forms, the JSON and the terminal's flags are all built from these fields."""

    pegs: int = 4
    colors: int = 6
    rounds: int = 10
    repeats: bool = True
    hard: bool = False
    """Whether every guess must fit all the marks so far."""

    def __post_init__(self) -> None:
        for setting in (each.name for each in fields(self)):
            value, label = getattr(self, setting), setting.capitalize()
            if setting in LIMITS:
                low, high = LIMITS[setting]
                if type(value) is not int or not low <= value <= high:
                    reason = f"{label} must be a whole number from {low} to {high}."
                    raise InvalidRules(
                        reason, code="out_of_range", setting=setting, low=low, high=high
                    )
            elif not isinstance(value, bool):
                reason = f"{label} must be true or false."
                raise InvalidRules(reason, code="not_a_switch", setting=setting)
        if not self.repeats and self.colors < self.pegs:
            reason = f"Without repeats, {self.pegs} pegs need at least {self.pegs} colors."
            raise InvalidRules(reason, code="too_few_colors", pegs=self.pegs)

    def __str__(self) -> str:
        rounds = "1 round" if self.rounds == 1 else f"{self.rounds} rounds"
        ban = "" if self.repeats else ", no repeats"
        return f"{self.pegs} pegs, {self.colors} colors, {rounds}{ban}{', hard mode' * self.hard}"

    @property
    def name(self) -> str:
        """The name of the preset with these settings, or "Custom". Hard mode adds "(hard)"."""
        return f"{self.preset or 'Custom'}{' (hard)' * self.hard}"

    @property
    def preset(self) -> str | None:
        """The name of the preset with these settings, whether in hard mode or not."""
        usual = replace(self, hard=False) if self.hard else self
        return next((name for name, rules in PRESETS.items() if rules == usual), None)

    @property
    def is_preset(self) -> bool:
        return self.preset is not None

    @property
    def label(self) -> str:
        """The preset's name, or else the settings spelled out."""
        return self.name if self.is_preset else str(self)

    @property
    def palette(self) -> tuple[Color, ...]:
        return COLORS[: self.colors]

    def parse(self, text: str, vocabulary: Vocabulary = ENGLISH) -> Code:
        """Read a legal code from keys, initials, names or emoji, or raise InvalidCode."""
        pegs = read_pegs(text, expected=self.pegs, colors=self.colors, vocabulary=vocabulary)
        return self.check(pegs)

    def check(self, pegs: Iterable[int]) -> Code:
        """Return the pegs as a code if these rules allow it, or raise InvalidCode."""
        code = tuple(pegs)
        for peg in code:
            self._check_color(peg)
        if len(code) != self.pegs:
            amount = "few" if len(code) < self.pegs else "many"
            reason = f"Too {amount} pegs: a code has {self.pegs}, not {len(code)}."
            raise InvalidCode(reason, code="wrong_length", pegs=self.pegs, given=len(code))
        if not self.repeats and (repeated := [peg for peg in code if code.count(peg) > 1]):
            color = COLORS[repeated[0]].name.capitalize()
            reason = f"{color} repeats, and this game allows each color only once."
            raise InvalidCode(reason, code="repeated_color", peg=repeated[0])
        return code

    def check_guess(self, pegs: Iterable[int], turns: Iterable[Turn]) -> Code:
        """Like `check`, for a guess that follows these turns."""
        code = self.check(pegs)
        if self.hard and (misfit := find_misfit(code, turns)):
            reason = f"Hard mode: {describe_misfit(misfit)}"
            raise InvalidCode(reason, code="hard_mode_misfit", **misfit._asdict())
        return code

    def random_code(self, rng: random.Random) -> Code:
        """Draw a legal code, each as likely as any other."""
        draw = rng.choices if self.repeats else rng.sample
        return tuple(draw(range(self.colors), k=self.pegs))

    def _check_color(self, peg: int) -> None:
        if not isinstance(peg, int) or not 0 <= peg < len(COLORS):
            reason = f"{peg!r} is not a color: pegs run from 0 to {self.colors - 1}."
            raise InvalidCode(reason, code="not_a_peg", peg=peg, colors=self.colors)
        if peg >= self.colors:
            color, last = COLORS[peg], self.palette[-1]
            reason = (
                f"{color.name.capitalize()} ({color.key}) is not in this game: "
                f"its colors run from red (1) to {last.name} ({last.key})."
            )
            raise InvalidCode(reason, code="color_not_in_game", peg=peg, colors=self.colors)


PRESETS = MappingProxyType(
    {
        "Classic": Rules(),
        "Four colors": Rules(colors=4),
        "Super": Rules(pegs=5, colors=8, rounds=12),
        "Bulls and Cows": Rules(colors=10, repeats=False),
        "Junior": Rules(pegs=3, colors=4, rounds=8),
    }
)
