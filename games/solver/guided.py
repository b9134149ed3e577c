"""Help in a guided game, where each peg shows its own mark. It sees the marks, never the code."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from games.engine import Code, Rules
from games.engine.scoring import Mark

MarkedRow = tuple[Code, Sequence[Mark | None]]


def code_near(row: Sequence[int | None], rules: Rules, marked: Iterable[MarkedRow]) -> Code:
    """A code that would give every peg its mark. From the left, it keeps the row's pegs if it can.

    None in the row stands for an empty hole.
    """
    places = [set(range(rules.colors)) for _ in range(rules.pegs)]
    least = Counter[int]()
    most = dict.fromkeys(range(rules.colors), rules.pegs if rules.repeats else 1)
    for guess, marks in marked:
        earning = Counter(color for color, mark in zip(guess, marks, strict=True) if mark)
        least |= earning
        for place, (color, mark) in enumerate(zip(guess, marks, strict=True)):
            places[place] = {color} if mark == "black" else places[place] - {color}
            if not mark:
                most[color] = earning[color]

    @cache
    def can_be_finished(used: Code) -> bool:
        """The pegs so far are given in sorted order, since only their colors matter here."""
        if (least - Counter(used)).total() > rules.pegs - len(used):
            return False
        return len(used) == rules.pegs or any(True for _ in colors_after(used))

    def colors_after(pegs: Code) -> Iterable[int]:
        for color in sorted(places[len(pegs)]):
            if pegs.count(color) < most[color] and can_be_finished(tuple(sorted((*pegs, color)))):
                yield color

    code: Code = ()
    for own in row:
        choices = list(colors_after(code))
        # Without a peg to keep, it tries a color that the code lacks so far, which tells more.
        code += (own if own in choices else min(choices, key=code.count),)
    return code
