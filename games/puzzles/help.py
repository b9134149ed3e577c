"""The help for a puzzle, line by line: its steps, and then how to build a code that fits."""

from games.coach.presenters.reasons import lines_for
from games.engine import Rules, Turn
from games.solver.reasons.building import building_lines
from games.solver.reasons.facts import Known
from games.solver.reasons.lines import Line
from games.solver.reasons.notes import Notes
from games.web import solving
from games.web.wording.formats import TRANSLATED


def help_for(rules: Rules, turns: tuple[Turn, ...]) -> list[Line]:
    """Raises SolverBusy."""
    lines = lines_for(solving.puzzle_steps(rules, turns), turns)
    known = lines[-1].known if lines else Known.at_the_start(rules)
    if known.code:
        return lines
    return lines + building_lines(solving.code_to_build(rules, turns), turns, known, TRANSLATED)


def line_past(notes: Notes, number: int, rules: Rules, turns: tuple[Turn, ...]) -> int:
    """The line with this number, or a later one if the notes already hold what it would say."""
    lines = help_for(rules, turns)
    noted = Known.at_the_start(rules).adding(solving.sound_notes(rules, turns, notes))
    while number < len(lines) and (line := lines[number - 1]).part == 1 and line.technique:
        end = number - 1 + line.parts
        if end == len(lines) or not all(map(noted.holds, lines[end - 1].news)):
            break
        number = end + 1
    return min(number, len(lines))
