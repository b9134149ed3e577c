"""A hint, which comes with the board that it lights. The field `step` says what is asked for.

- `clue` is the Hint button. It checks a full row and then the notes. If they are in order, it
  reopens the line that was `closed`, or else it does what `next` does.
- `next` gives a step that goes past the notes and the earlier hints, or helps to build a guess.
- The address of a line opens that line.
- Anything else gives a best guess.
"""

from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from games.coach.presenters.hints import ADDRESS, Card, back_to, check_row, open_line
from games.coach.services import hints
from games.engine import to_keys
from games.play.models import Game
from games.play.presenters import present
from games.play.responses import MOVE_ERRORS, move_refused, show_board
from games.players.visitors import Request
from games.solver.reasons.notes import read_notes
from games.web import rate_limits


@require_POST
def hint(request: Request, game_id: UUID) -> HttpResponse:
    with hints.solver_lock_for(game_id):
        try:
            rate_limits.SOLVER.spend(request)
            game, card = _give_hint(request, game_id)
        except MOVE_ERRORS as error:
            return move_refused(request, game_id, error)
        context = {"typed": request.POST.get("code", ""), **card}
        context |= {"card": "games/coach/hint.html#card", "and_swap": "games/coach/hint.html#swap"}
        # The hint takes the focus, so nothing else is announced.
        return show_board(request, present(game, request.player), announcement="", **context)


def _give_hint(request: Request, game_id: UUID) -> tuple[Game, Card]:
    asked = request.POST.get("step", "")
    if asked not in {"clue", "next"} and not ADDRESS.fullmatch(asked):
        game, advice = hints.take_hint(game_id=game_id, breaker=request.player)
        back = back_to(game.hints.count())
        return game, {"advice": advice, "typed": to_keys(advice.guess), "back": back}
    game = hints.running_game(game_id=game_id, breaker=request.player)
    if not game.board.turns:  # There is nothing to tell, so the game is not assisted.
        return game, {}
    notes = read_notes(request.POST.get("notes", ""), game.rules)
    if asked == "clue":
        card = (
            check_row(game, request.POST.get("code", ""))
            or open_line(game, "notes.1", notes)
            or open_line(game, request.POST.get("closed", ""), notes)
        )
    else:
        card = open_line(game, asked, notes)
    if card:
        return hints.mark_as_assisted(game), card
    latest, game = game.hints.count(), hints.take_step(game, notes)
    return game, open_line(game, f"{latest + 1}.1", notes) or open_line(game, "build.1", notes)
