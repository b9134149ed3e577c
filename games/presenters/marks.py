"""A row's marks, in words that need no manual."""

from dataclasses import replace

from games.engine import PRESETS, Feedback, Rules

from .outcome import count

Line = tuple[str, str]
"""The mark that stands before it ("b", "w" or none), and a sentence."""


def explain_marks(marks: Feedback, rules: Rules) -> list[Line]:
    black, white = marks
    if black == rules.pegs:
        return [("b", "Every peg is in the right place.")]
    if not black + white:
        return [("", "No marks: none of these colors is in the code.")]
    which = "", "The marks do not say which pegs."
    if _has_bulls(rules):
        bulls = "b", f"{count(black, 'bull')} (black): right color, right place."
        return [bulls, ("w", f"{count(white, 'cow')} (white): right color, wrong place."), which]
    placed = {0: "No peg is", 1: "1 peg is"}.get(black, f"{black} pegs are")
    first = "b" * bool(black), f"{placed} in the right place."
    if not white:
        return [first, ("", "No other peg earns a mark."), which]
    others = f"{white}{' more' * bool(black)} {'is' if white == 1 else 'are'}"
    return [first, ("w", f"{others} the right color, wrong place."), which]


def prompt(rules: Rules, *, has_rows: bool, is_devious: bool = False) -> list[Line]:
    """What a board says while it explains no row."""
    lines = [f"Pick {rules.pegs} colors to guess the hidden code."]
    if has_rows:
        lines = ["Tap a row’s marks to have them explained."]
    if is_devious:
        lines = ["The maker has not chosen a code. It gives the marks that leave the most codes."]
    lines += ["Each guess must fit all the marks so far."] * rules.hard
    lines += ["A black mark is a bull. A white one is a cow."] * _has_bulls(rules)
    return [("", line) for line in lines]


def _has_bulls(rules: Rules) -> bool:
    return replace(rules, hard=False) == PRESETS["Bulls and Cows"]
