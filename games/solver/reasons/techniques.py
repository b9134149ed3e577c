"""The techniques of levels 1 and 2, in the order in which a person would try them."""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations

from games.engine import Turn

from . import adding_up, known_alone, one_row, two_rows
from .clashes import clashes
from .facts import Known
from .findings import Finding
from .rows import MarkedRow, Reading


class Rows:
    """A board's rows, with the pairs of them that are worth comparing."""

    def __init__(self, turns: Iterable[Turn]) -> None:
        self.each = MarkedRow.all_of(turns)
        self._by_place = two_rows.Pair.by_place(self.each)
        self._by_color = two_rows.Pair.by_color(self.each)

    def findings(self, known: Known, *, may_compare: bool = True) -> Iterator[Finding]:
        """All that follows at once from what is known, the easiest first."""
        readings = [Reading(row, known) for row in self.each]
        for technique in (one_row.no_marks, one_row.count_a_color, one_row.no_blacks):
            for reading in readings:
                yield from technique(reading)
        yield from known_alone.last_color(known)
        yield from known_alone.last_place(known)
        yield from known_alone.all_known(known)
        for technique in (
            one_row.only_these_earn,
            one_row.only_these_are_right,
            one_row.marks_used_up,
            one_row.blacks_used_up,
            one_row.no_whites,
            one_row.bound_a_color,
            one_row.no_room_for_others,
            one_row.others_fill_the_rest,
        ):
            for reading in readings:
                yield from technique(reading)
        yield from known_alone.all_placed(known)
        yield from known_alone.no_room(known)
        yield from known_alone.too_few_places(known)
        yield from known_alone.fill_the_rest(known)
        if may_compare:
            for pair in self._by_place:
                yield from two_rows.compare_places(known, pair)
            for pair in self._by_color:
                yield from two_rows.compare_colors(known, pair)

    def of_unlike_rows(self, known: Known) -> Iterator[Finding]:
        """What follows from any two rows. It is too much to keep in mind within a supposition."""
        for row, other in permutations(self.each, 2):
            yield from two_rows.colors_within(known, row, other)
            if row.marks > other.marks:
                yield from two_rows.gained_by_one_color(known, two_rows.Pair(row, other))
        for technique in (adding_up.add_marks, adding_up.add_blacks):
            for row, other in combinations(self.each, 2):
                yield from technique(known, row, other)

    def clashes(self, known: Known) -> Iterator[Finding]:
        return clashes(known, (Reading(row, known) for row in self.each))
