"""The API's positions, which belong to no game. Nothing is stored."""

from ninja import Router

from games.api.auth import PlayerRequest
from games.api.schemas import AnalysisBody, AnalysisOut, PuzzleBody, PuzzleOut, errors
from games.engine import Rules
from games.web import rate_limits, solving
from games.web.positions import checked_turns
from games.web.schemas import TurnOut
from games.web.wording import read_code

router = Router(tags=["positions"])


@router.post("analysis", response={200: AnalysisOut, **errors(401, 422, 429)})
def analysis(request: PlayerRequest, body: AnalysisBody = AnalysisBody()) -> AnalysisOut:  # noqa: B008
    """How many codes fit, a best guess, and the steps that a person could take."""
    rules = Rules(**body.model_dump(exclude={"turns", "guess"}))
    turns = tuple(checked_turns(rules, [turn.model_dump() for turn in body.turns]))
    guess = None if body.guess is None else rules.check_guess(read_code(rules, body.guess), turns)
    rate_limits.SOLVER.spend(request)
    return AnalysisOut.of(solving.analyze(rules, turns, guess), solving.analyze_steps(rules, turns))


@router.post("puzzles", response={200: PuzzleOut, **errors(401, 422, 429)})
def puzzles(request: PlayerRequest, body: PuzzleBody = PuzzleBody()) -> PuzzleOut:  # noqa: B008
    """A new puzzle, whose hardest step has this level. `analysis` solves it."""
    rules = Rules(**body.model_dump(exclude={"level"}))
    rate_limits.SOLVER.spend(request)
    [turns] = solving.new_puzzles(rules, level=body.level)
    return PuzzleOut(turns=[TurnOut.of(turn) for turn in turns])
