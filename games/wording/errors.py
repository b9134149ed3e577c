"""Errors for the player. `str(error)` stays English, for programs and logs."""

from collections.abc import Callable
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext, override

from games.engine import COLORS, MastermindError, Misfit, PlayerError

from .colors import color_name
from .formats import figure, listed, listed_with_or
from .rules import setting_name
from .sentences import describe_misfit


class SiteError(PlayerError):
    """An error of the web layer. Its reason is a lazy translation, which the parameters fill."""

    def __init__(self, reason: Any = "", *args: object, code: str = "", **params: Any) -> None:
        self._reason, self.params = reason, params
        with override(None):
            super().__init__(self.translate(), *args, code=code, **params)

    def translate(self) -> str:
        return str(self._reason % self.params if self.params else self._reason)


class InvalidInput(SiteError, MastermindError):
    """A value that the site refuses, as the engine refuses what the rules do not allow."""


def explain(error: PlayerError) -> str:
    """The error's sentence, in the language of the request."""
    if isinstance(error, SiteError):
        return error.translate()
    word = _ENGINE_ERRORS.get(error.code)
    return word(**error.params) if word else str(error)


def _too_long(limit: int) -> str:
    sentence = gettext("That is too long for a code: the limit is %(limit)s characters.")
    return sentence % {"limit": limit}


def _not_a_color(word: str, colors: int) -> str:
    sentence = gettext("“%(word)s” is not a color. This game has %(colors)s.")
    return sentence % {"word": word, "colors": listed(map(color_name, range(colors)))}


def _unclear_letter(letter: str, pegs: tuple[int, ...]) -> str:
    sentence = gettext("“%(letter)s” could be %(colors)s. Type the color’s name or its number.")
    return sentence % {"letter": letter, "colors": listed_with_or(map(color_name, pegs))}


def _color_not_in_game(peg: int, colors: int) -> str:
    sentence = gettext("%(color)s is not in this game: its colors run from %(first)s to %(last)s.")
    color, first, last = (f"{color_name(at)} ({COLORS[at].key})" for at in (peg, 0, colors - 1))
    return capfirst(sentence % {"color": color, "first": first, "last": last})


def _wrong_length(pegs: int, given: int) -> str:
    if given < pegs:
        sentence = gettext("Too few pegs: a code has %(pegs)s, not %(given)s.")
    else:
        sentence = gettext("Too many pegs: a code has %(pegs)s, not %(given)s.")
    return sentence % {"pegs": pegs, "given": given}


def _repeated_color(peg: int) -> str:
    sentence = gettext("%(color)s repeats, and this game allows each color only once.")
    return capfirst(sentence % {"color": color_name(peg)})


def _hard_mode_misfit(**misfit: Any) -> str:
    return gettext("Hard mode: %(reason)s") % {"reason": describe_misfit(Misfit(**misfit))}


def _out_of_range(setting: str, low: int, high: int) -> str:
    sentence = gettext("%(setting)s must be a whole number from %(low)s to %(high)s.")
    return sentence % {"setting": setting_name(setting), "low": low, "high": high}


def _too_few_colors(pegs: int) -> str:
    sentence = gettext("Without repeats, %(pegs)s pegs need at least %(pegs)s colors.")
    return sentence % {"pegs": pegs}


def _too_many_codes(limit: int, codes: int) -> str:
    return gettext(
        "A devious code maker plays boards of up to %(limit)s codes, and this one has %(codes)s. "
        "Choose fewer pegs or colors."
    ) % {"limit": figure(limit), "codes": figure(codes)}


# By code. The engine's other errors come only from a program's own mistakes.
_ENGINE_ERRORS: dict[str, Callable[..., str]] = {
    "color_not_in_game": _color_not_in_game,
    "game_over": lambda: gettext("This game is already over."),
    "hard_mode_misfit": _hard_mode_misfit,
    "misfit": lambda **misfit: describe_misfit(Misfit(**misfit)),
    "not_a_color": _not_a_color,
    "out_of_range": _out_of_range,
    "repeated_color": _repeated_color,
    "too_few_colors": _too_few_colors,
    "too_long": _too_long,
    "too_many_codes": _too_many_codes,
    "unclear_letter": _unclear_letter,
    "wrong_length": _wrong_length,
}
