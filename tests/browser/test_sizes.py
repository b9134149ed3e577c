"""No peg overlaps another or leaves its card, and no page scrolls sideways, in any window."""

import re
from itertools import product
from pathlib import Path

import pytest

from tests.browser import scenes

pytestmark = pytest.mark.thorough

_SWEEP = Path(__file__).with_name("sweep.js").read_text()
_STYLES = Path(__file__).parents[2] / "static" / "css"


def _around_breakpoints(side, low, high):
    """The last length before each breakpoint of the styles, and the first after it."""
    styles = "".join(path.read_text() for path in _STYLES.rglob("*.css"))
    queries = "".join(re.findall(r"@media[^{]*", styles))
    firsts = re.findall(rf"{side} (?:<|>=) ([\d.]+)rem", queries)
    firsts += re.findall(rf"([\d.]+)rem <= {side}", queries)
    lasts = re.findall(rf"{side} (?:<=|>) ([\d.]+)rem", queries)
    steps = [*product(firsts, (-1, 0)), *product(lasts, (0, 1))]
    lengths = {int(float(rems) * 16) + step for rems, step in steps}
    return sorted(length for length in lengths if low <= length <= high)


_SIZES = [
    *product(_around_breakpoints("width", 320, 1920), [800]),
    *product([320, 1280], _around_breakpoints("height", 560, 1100)),
    *product([320, 704, 1920], [560, 1100]),
]


# Six colors make the widest palette, and five pegs the longest code with a caption beside it.
@pytest.mark.parametrize(
    ("tour", "pegs", "colors", "language"),
    [
        (scenes.game, 5, 6, "en"),
        (scenes.game, 8, 10, "de"),
        (scenes.tools, 8, 10, "ar"),
        (scenes.worksheet, 5, 8, "en"),
    ],
)
def test_pegs_keep_their_places_at_every_size(visit, tour, pegs, colors, language):
    table = visit()
    found = {}
    for scene in tour(table, pegs, colors):
        table.page.evaluate(f"() => {{ {_SWEEP} }}")
        faults = table.page.evaluate("(sizes) => sweep(sizes)", _SIZES)
        found |= {f"{scene}: {fault}": sizes for fault, sizes in faults.items()}
    assert found == {}
