"""The site's English is the engine's, though each has its own copy."""

from itertools import product

import pytest

from games import engine, wording
from games.engine import COLORS, PRESETS, Feedback, Misfit, PlayerError, Rules, Turn
from games.solver import Clue, Deduction


def test_colors_and_rules():
    assert wording.color_names(tuple(range(10))) == ", ".join(color.name for color in COLORS)
    for rules in [*PRESETS.values(), Rules(3, 7, 1), Rules(hard=True, repeats=False)]:
        assert wording.describe_rules(rules) == str(rules)
        assert wording.rules_name(rules) == rules.name


def test_sentences():
    marks = [Feedback(black, white) for black in range(3) for white in range(3)]
    for one, other in product(marks, repeat=2):
        misfit, turn = Misfit(2, one, other), Turn((0, 1, 9, 1), one)
        assert wording.describe_misfit(misfit) == engine.describe_misfit(misfit)
        assert wording.describe_turn(3, turn) == engine.describe_turn(3, turn)
    assert wording.describe_secret((4, 7)) == engine.describe_secret((4, 7))


def test_clues():
    deductions = [Deduction(2, *each) for each in product([True, False], [None, *range(8)])]
    for clue in [Clue(each, 1296) for each in [None, *deductions]]:
        assert wording.describe_clue(clue) == str(clue)


@pytest.mark.parametrize(
    "mistake",
    [
        *(
            lambda text=text: Rules().parse(text)
            for text in ("12", "12345", "1239", "?", "1" * 201)
        ),
        lambda: Rules(repeats=False).parse("1123"),
        lambda: Rules(pegs=1),
        lambda: Rules(pegs=5, colors=4, repeats=False),
    ],
)
def test_errors(mistake):
    with pytest.raises(PlayerError) as caught:
        mistake()
    assert wording.explain(caught.value) == str(caught.value)
