"""A row's marks, in words that need no manual."""

from dataclasses import replace

from django.utils.translation import gettext, ngettext

from games.engine import PRESETS, Feedback, Rules

MarkedSentence = tuple[str, str]
"""The mark that stands before it ("b", "w" or none), and a sentence."""


def explain_marks(marks: Feedback, rules: Rules) -> list[MarkedSentence]:
    black, white = marks
    if black == rules.pegs:
        return [("b", gettext("Every peg is in the right place."))]
    if not black + white:
        return [("", gettext("No marks: none of these colors is in the code."))]
    which = "", gettext("The marks do not say which pegs.")
    lines = _bulls_and_cows(marks) if _has_bulls(rules) else [_placed(black), _misplaced(white)]
    return [*lines, which]


def prompt(rules: Rules, *, has_rows: bool, is_devious: bool = False) -> list[MarkedSentence]:
    """What a board says while it explains no row."""
    task = ngettext(
        "Pick %(count)s color to guess the hidden code.",
        "Pick %(count)s colors to guess the hidden code.",
        rules.pegs,
    )
    lines = [task % {"count": rules.pegs}]
    if has_rows:
        lines = [gettext("Tap a row’s marks to have them explained.")]
    if is_devious:
        lines = [
            gettext(
                "The maker has not chosen a code. It gives the marks that leave the most codes."
            )
        ]
    if rules.hard:
        lines.append(gettext("Each guess must fit all the marks so far."))
    if _has_bulls(rules):
        lines.append(gettext("A black mark is a bull. A white one is a cow."))
    return [("", line) for line in lines]


def guide(rules: Rules) -> list[MarkedSentence]:
    """What a guided board says. Its marks stand under their pegs."""
    lines = [
        ("b", gettext("Right color, right place.")),
        ("w", gettext("Right color, wrong place.")),
    ]
    return (
        [*lines, ("", gettext("Each guess must fit all the marks so far."))]
        if rules.hard
        else lines
    )


# Pegs carry digits, so a count always stands with its noun, and a lone peg is "one".
def _placed(black: int) -> MarkedSentence:
    if not black:
        return "", gettext("No peg is in the right place.")
    if black == 1:
        return "b", gettext("One peg is in the right place.")
    return "b", ngettext(
        "%(count)s peg is in the right place.", "%(count)s pegs are in the right place.", black
    ) % {"count": black}


def _misplaced(white: int) -> MarkedSentence:
    if not white:
        return "", gettext("No other peg earns a mark.")
    if white == 1:
        return "w", gettext("One peg: right color, wrong place.")
    return "w", ngettext(
        "%(count)s peg: right color, wrong place.",
        "%(count)s pegs: right color, wrong place.",
        white,
    ) % {"count": white}


def _bulls_and_cows(marks: Feedback) -> list[MarkedSentence]:
    bulls = ngettext(
        "%(count)s bull (black): right color, right place.",
        "%(count)s bulls (black): right color, right place.",
        marks.black,
    )
    cows = ngettext(
        "%(count)s cow (white): right color, wrong place.",
        "%(count)s cows (white): right color, wrong place.",
        marks.white,
    )
    return [("b", bulls % {"count": marks.black}), ("w", cows % {"count": marks.white})]


def _has_bulls(rules: Rules) -> bool:
    return replace(rules, hard=False) == PRESETS["Bulls and Cows"]
