"""The settings of a game, and which codes they allow."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from types import MappingProxyType

from .codes import COLORS, Code, Color
from .errors import InvalidCode, InvalidRules
from .language import IN_ENGLISH, Language
from .marks import Turn
from .reading import read_pegs
from .turns import find_misfit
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
            value = getattr(self, setting)
            if setting in LIMITS:
                low, high = LIMITS[setting]
                if type(value) is not int or not low <= value <= high:
                    raise InvalidRules.of("out_of_range", setting=setting, low=low, high=high)
            elif not isinstance(value, bool):
                reason = f"{setting.capitalize()} must be true or false."
                raise InvalidRules(reason, code="not_a_switch", setting=setting)
        if not self.repeats and self.colors < self.pegs:
            raise InvalidRules.of("too_few_colors", pegs=self.pegs)

    def __str__(self) -> str:
        return spell_out(self, IN_ENGLISH)

    @property
    def name(self) -> str:
        """The name of the preset with these settings, or "Custom". Hard mode adds "(hard)"."""
        return name_of_rules(self, IN_ENGLISH)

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
            raise InvalidCode.of("wrong_length", pegs=self.pegs, given=len(code))
        if not self.repeats and (repeated := [peg for peg in code if code.count(peg) > 1]):
            raise InvalidCode.of("repeated_color", peg=repeated[0])
        return code

    def check_guess(self, pegs: Iterable[int], turns: Iterable[Turn]) -> Code:
        """Like `check`, for a guess that follows these turns."""
        code = self.check(pegs)
        if self.hard and (misfit := find_misfit(code, turns)):
            raise InvalidCode.of("hard_mode_misfit", **misfit._asdict())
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
            raise InvalidCode.of("color_not_in_game", peg=peg, colors=self.colors)


PRESETS = MappingProxyType(
    {
        IN_ENGLISH.gettext("Classic"): Rules(),
        IN_ENGLISH.gettext("Four colors"): Rules(colors=4),
        IN_ENGLISH.gettext("Super"): Rules(pegs=5, colors=8, rounds=12),
        IN_ENGLISH.gettext("Bulls and Cows"): Rules(colors=10, repeats=False),
        IN_ENGLISH.gettext("Junior"): Rules(pegs=3, colors=4, rounds=8),
    }
)


def name_of_rules(rules: Rules, language: Language) -> str:
    name = language.gettext(rules.preset) if rules.preset else language.gettext("Custom")
    return language.gettext("%(rules)s (hard)") % {"rules": name} if rules.hard else name


def spell_out(rules: Rules, language: Language, *, over_a_board: bool = False) -> str:
    """A board shows its rounds itself, so the line over it has room to say that colors repeat."""
    pegs = language.ngettext("%(count)s peg", "%(count)s pegs", rules.pegs)
    colors = language.ngettext("%(count)s color", "%(count)s colors", rules.colors)
    parts = [pegs % {"count": rules.pegs}, colors % {"count": rules.colors}]
    if not over_a_board:
        rounds = language.ngettext("%(count)s round", "%(count)s rounds", rules.rounds)
        parts.append(rounds % {"count": rules.rounds})
    if not rules.repeats:
        parts.append(language.gettext("no repeats"))
    elif over_a_board:
        parts.append(language.gettext("repeats"))
    if rules.hard and not over_a_board:
        parts.append(language.gettext("hard mode"))
    return language.separated(parts)
