"""A row's marks, in words that need no manual."""

from games.engine import PRESETS, Feedback, Rules

from .outcome import count

Line = tuple[str, str]
"""The mark that stands before it ("b", "w" or none), and a sentence."""

_BULLS = "", "A black mark is a bull. A white one is a cow."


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


def prompt(rules: Rules, *, has_rows: bool) -> list[Line]:
    """What a board says while it explains no row."""
    start = f"Pick {rules.pegs} colors to guess the hidden code."
    line = "", "Tap a row’s marks to have them explained." if has_rows else start
    return [line, _BULLS] if _has_bulls(rules) else [line]


def _has_bulls(rules: Rules) -> bool:
    return rules == PRESETS["Bulls and Cows"]
