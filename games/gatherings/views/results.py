"""What the host can look into after a round: the file, one board, and a common mistake."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from games import limits
from games.coach.presenters.reasons import present_reason
from games.coach.services.reviews import review_so_far, review_some
from games.coach.views.reviews import review_context
from games.common.positions import write_turn
from games.common.rows import picture_misfit, rows_of
from games.gatherings import services
from games.gatherings.presenters.room import (
    present_room,
)
from games.gatherings.presenters.spreadsheet import results_csv, results_workbook
from games.learn.pointers import commonest_slip
from games.models.challenge import Challenge
from games.play.presenters.game import present
from games.refusals import ask_to_wait
from games.visitors import Request
from games.wording.errors import Conflict

from .hosted import hosted_gathering, hosted_round, unreviewed_in

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Enough to tell what a class gets wrong, and few enough to read at once.
_MOST_GAMES_READ = 40


@require_safe
def download(request: Request, token: str, *, as_csv: bool = False) -> HttpResponse:
    """The file is whole: until every game has its accuracy, the answer is a page that waits."""
    limits.EXPORTS.require_room(request)
    gathering = hosted_gathering(request, token)
    review_some(game_ids=unreviewed_in(gathering), seconds=10)
    if unreviewed_in(gathering).exists():
        return ask_to_wait(request, back=services.to_projector(gathering.current_round))
    limits.EXPORTS.spend(request)
    room = present_room(gathering, with_accuracy=True)
    if as_csv:
        content = results_csv(room, gathering.current_round.number)
        return _as_file(content, "text/csv; charset=utf-8", "mastermind-results.csv")
    return _as_file(results_workbook(room), _WORKBOOK, "mastermind-results.xlsx")


@require_safe
def board(request: Request, token: str, game_id: UUID) -> HttpResponse:
    game = get_object_or_404(hosted_round(request, token).games, public_id=game_id)
    challenge = _revealed_round(request, token)
    limits.SOLVER.spend(request)
    review = review_so_far(game)
    view = present(game, request.player)
    member = game.breaker and game.breaker.memberships.filter(gathering__rounds=challenge).first()
    context = review_context(view, review) | {"name": member or view.opponent, "token": token}
    return render(request, "games/gatherings/board.html", context)


@require_safe
def mistake(request: Request, token: str) -> HttpResponse:
    challenge = _revealed_round(request, token)
    limits.SOLVER.spend(request)
    games = challenge.games.prefetch_related("guesses").order_by("pk")
    boards = [turns for game in games if (turns := game.board.turns)][:_MOST_GAMES_READ]
    lesson, slip, players = commonest_slip(challenge.rules, boards)
    current = hosted_gathering(request, token).current_round
    context: dict[str, Any] = {"rules": challenge.rules, "lesson": lesson, "hosted": current}
    if slip:
        context |= {
            "players": players,
            "rows": rows_of(slip.position),
            "written": [write_turn(turn) for turn in slip.position],
            "misfit": picture_misfit(slip.guess, slip.position),
        }
    if slip and slip.step:
        reason = present_reason(slip.step, slip.position)
        context |= {"reason": reason, "lit": reason.lit}
    return render(request, "games/gatherings/mistake.html", context)


def _revealed_round(request: Request, token: str) -> Challenge:
    challenge = hosted_round(request, token)
    if not challenge.revealed:
        reason = gettext_lazy("Boards open here once you have revealed the code.")
        raise Conflict(reason, code="not_revealed", way_on=services.to_projector(challenge))
    return challenge


def _as_file(content: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = f'attachment; filename="{name}"'
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
