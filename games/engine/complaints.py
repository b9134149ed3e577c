"""The sentence for each error's code, made from the error's parameters."""

from collections.abc import Callable
from typing import Any

from .codes import COLORS, name_of
from .language import IN_ENGLISH, Language, capitalized
from .marks import Misfit
from .sentences import describe_misfit

_SETTINGS = {
    "pegs": IN_ENGLISH.gettext("Pegs"),
    "colors": IN_ENGLISH.gettext("Colors"),
    "rounds": IN_ENGLISH.gettext("Rounds"),
    "level": IN_ENGLISH.gettext("Level"),
    "repeats": IN_ENGLISH.gettext("Repeats"),
}


def setting_name(setting: str, language: Language) -> str:
    """The label of a list of choices. Any other field goes by its name in the request."""
    return language.gettext(_SETTINGS[setting]) if setting in _SETTINGS else setting.capitalize()


def _too_long(language: Language, limit: int) -> str:
    sentence = language.gettext("That is too long for a code: the limit is %(limit)s characters.")
    return sentence % {"limit": limit}


def _not_a_color(language: Language, word: str, colors: int) -> str:
    sentence = language.gettext("“%(word)s” is not a color. This game has %(colors)s.")
    names = language.listed(name_of(peg, language) for peg in range(colors))
    return sentence % {"word": word, "colors": names}


def _unclear_letter(language: Language, letter: str, pegs: tuple[int, ...]) -> str:
    sentence = language.gettext(
        "“%(letter)s” could be %(colors)s. Type the color’s name or its number."
    )
    names = language.listed_with_or(name_of(peg, language) for peg in pegs)
    return sentence % {"letter": letter, "colors": names}


def _color_not_in_game(language: Language, peg: int, colors: int) -> str:
    sentence = language.gettext(
        "%(color)s is not in this game: its colors run from %(first)s to %(last)s."
    )
    color, first, last = (_with_key(each, language) for each in (peg, 0, colors - 1))
    return capitalized(sentence % {"color": color, "first": first, "last": last})


def _with_key(peg: int, language: Language) -> str:
    name, key = name_of(peg, language), COLORS[peg].key
    return key if name == key else f"{name} ({key})"


def _wrong_length(language: Language, pegs: int, given: int) -> str:
    if given < pegs:
        sentence = language.gettext("Too few pegs: a code has %(pegs)s, not %(given)s.")
    else:
        sentence = language.gettext("Too many pegs: a code has %(pegs)s, not %(given)s.")
    return sentence % {"pegs": pegs, "given": given}


def _repeated_color(language: Language, peg: int) -> str:
    sentence = language.gettext("%(color)s repeats, and this game allows each color only once.")
    return capitalized(sentence % {"color": name_of(peg, language)})


def _misfit(language: Language, **misfit: Any) -> str:
    return describe_misfit(Misfit(**misfit), language)


def _hard_mode_misfit(language: Language, **misfit: Any) -> str:
    return language.gettext("Hard mode: %(reason)s") % {"reason": _misfit(language, **misfit)}


def _game_over(language: Language) -> str:
    return language.gettext("This game is already over.")


def _out_of_range(language: Language, setting: str, low: int, high: int) -> str:
    sentence = language.gettext("%(setting)s must be a whole number from %(low)s to %(high)s.")
    return sentence % {"setting": setting_name(setting, language), "low": low, "high": high}


def _too_few_colors(language: Language, pegs: int) -> str:
    sentence = language.gettext("Without repeats, %(pegs)s pegs need at least %(pegs)s colors.")
    return sentence % {"pegs": pegs}


def _too_many_codes(language: Language, limit: int, codes: int) -> str:
    sentence = language.gettext(
        "A devious code maker plays boards of up to %(limit)s codes, and this one has %(codes)s. "
        "Choose fewer pegs or colors."
    )
    return sentence % {"limit": language.figure(limit), "codes": language.figure(codes)}


def _no_such_puzzle(language: Language, levels: list[int]) -> str:
    sentence = language.ngettext(
        "We have no such puzzle on this board. It offers level %(levels)s.",
        "We have no such puzzle on this board. It offers levels %(levels)s.",
        len(levels),
    )
    return sentence % {"levels": language.listed(levels)}


# The engine's other errors come only from a program's own mistakes, and stay in English.
COMPLAINTS: dict[str, Callable[..., str]] = {
    "color_not_in_game": _color_not_in_game,
    "game_over": _game_over,
    "hard_mode_misfit": _hard_mode_misfit,
    "misfit": _misfit,
    "no_such_puzzle": _no_such_puzzle,
    "not_a_color": _not_a_color,
    "out_of_range": _out_of_range,
    "repeated_color": _repeated_color,
    "too_few_colors": _too_few_colors,
    "too_long": _too_long,
    "too_many_codes": _too_many_codes,
    "unclear_letter": _unclear_letter,
    "wrong_length": _wrong_length,
}
