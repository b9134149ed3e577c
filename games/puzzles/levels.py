"""Which level of puzzle a player gets next."""

from games.players.models import Player
from games.puzzles.models import Exercise
from games.solver.puzzles import LEVELS

# This many clean solves in a row lead up a level, and this many misses lead down.
_RUN = 3


def latest_puzzles(player: Player) -> list[Exercise]:
    return list(player.exercises.puzzles().order_by("-due", "-pk")[:_RUN])


def puzzle_level(latest: list[Exercise]) -> int:
    """The level of the latest puzzle, or the next one up or down after a run at that level."""
    if not (level := latest[0].level if latest else 0):
        return LEVELS[0]
    run = [puzzle for puzzle in latest if puzzle.level == level and not puzzle.is_open]
    missed = [p for p in run if p.state == Exercise.State.MISSED or p.wrong_answers]
    clean = [puzzle for puzzle in run if puzzle not in missed and not puzzle.steps_shown]
    if len(clean) == _RUN:
        return min(level + 1, LEVELS[-1])
    return max(level - 1, LEVELS[0]) if len(missed) == _RUN else level
