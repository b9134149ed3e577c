"""A puzzle round on the wall. No name goes with any answer."""

from collections import Counter
from typing import Any

from games.coach.presenters.reasons import walk_to
from games.engine import from_keys
from games.gatherings.models import Round
from games.gatherings.presenters.seats import answers_by_seat, seats_of
from games.puzzles.help import help_for
from games.web import solving
from games.web.rows import picture_misfit, rows_of

_WRONG_ANSWERS = 3


def puzzle_on_wall(puzzle: Round) -> dict[str, Any]:
    """Raises SolverBusy."""
    seats = seats_of(puzzle.gathering)
    rules, turns, answers = puzzle.rules, puzzle.turns, answers_by_seat(puzzle, seats).values()
    shown = {
        "rules": rules,
        "rows": rows_of(turns),
        "players": len(seats),
        "answered": len(answers),
    }
    if not puzzle.revealed:
        return shown
    wrong = Counter(each.code for each in answers if not each.is_right)
    lines = help_for(rules, turns)
    shown |= {
        "right": len(answers) - wrong.total(),
        "wrong": [(from_keys(code), count) for code, count in wrong.most_common(_WRONG_ANSWERS)],
        **solution_of(puzzle),
    }
    if puzzle.answer_shown and (misfit := picture_misfit(from_keys(puzzle.answer_shown), turns)):
        return shown | {"misfit": misfit, "wrong_rows": [misfit.row.number]}
    return shown | walk_to(puzzle.step_shown, lines)


def solution_of(puzzle: Round) -> dict[str, Any]:
    """For a puzzle that has been revealed. Raises SolverBusy."""
    fitting = solving.count_remaining(puzzle.rules, puzzle.turns)
    return {"solution": from_keys(puzzle.solution), "fitting": fitting}
