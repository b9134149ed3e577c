"""What the host can look into after a round: the file, one board, and a common mistake."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from games.challenges.models import Challenge
from games.coach.presenters.reasons import lines_for, walk_to
from games.coach.services.reviews import review_so_far, review_some
from games.coach.views.reviews import review_context
from games.engine.turns import write_turn
from games.gatherings.presenters.scoreboard import (
    unreviewed_in,
)
from games.gatherings.presenters.seats import roster_of
from games.gatherings.presenters.spreadsheet import results_sheet
from games.gatherings.services.rounds import link_to_wall
from games.gatherings.views.addresses import hosted_at
from games.lessons.pointers import commonest_slip
from games.play.presenters import present
from games.players.visitors import Request
from games.web import rate_limits
from games.web.refusals import ask_to_wait
from games.web.rows import picture_misfit, rows_of
from games.web.spreadsheets import csv_file, workbook_file
from games.web.wording.errors import Conflict, Link

# Enough to tell what a class gets wrong, and few enough to read at once.
_MOST_GAMES_READ = 40


@require_safe
def download(request: Request, token: str, *, as_csv: bool = False) -> HttpResponse:
    """The file is whole: until every game has its accuracy, the response is a page that waits."""
    rate_limits.EXPORTS.require_room(request)
    gathering = hosted_at(request, token).gathering
    review_some(game_ids=unreviewed_in(gathering), seconds=10)
    if unreviewed_in(gathering).exists():
        return ask_to_wait(request, back=link_to_wall(gathering))
    rate_limits.EXPORTS.spend(request)
    sheet, day = results_sheet(gathering), timezone.localdate(gathering.created)
    about = gathering.name or "Mastermind"
    if as_csv:
        return csv_file(sheet.lines, about=about, day=day)
    return workbook_file([sheet], about=about, day=day)


@require_safe
def board(request: Request, token: str, game_id: UUID) -> HttpResponse:
    challenge = get_object_or_404(request.player.challenges, token=token)
    game = get_object_or_404(challenge.games, public_id=game_id)
    _require_revealed(challenge)
    rate_limits.SOLVER.spend(request)
    context = review_context(present(game, request.player), review_so_far(game))
    context |= {"name": roster_of(challenge).name_of(game.breaker), "token": token}
    return render(request, "games/gatherings/board.html", context)


@require_safe
def mistake(request: Request, token: str) -> HttpResponse:
    hosted = hosted_at(request, token)
    if not (challenge := hosted.challenge):
        raise Http404
    _require_revealed(challenge)
    rate_limits.SOLVER.spend(request)
    games = challenge.games.prefetch_related("guesses").order_by("pk")
    boards = [turns for game in games if (turns := game.board.turns)][:_MOST_GAMES_READ]
    lesson, slip, players = commonest_slip(challenge.rules, boards)
    context: dict[str, Any] = {"rules": challenge.rules, "lesson": lesson}
    context["hosted"] = hosted.gathering
    if slip:
        context |= {
            "players": players,
            "rows": rows_of(slip.position),
            "written": [write_turn(turn) for turn in slip.position],
            "misfit": picture_misfit(slip.guess, slip.position),
        }
    if slip and slip.step:
        context |= walk_to(1, lines_for([slip.step], slip.position))
    return render(request, "games/gatherings/mistake.html", context)


def _require_revealed(challenge: Challenge) -> None:
    if not challenge.revealed:
        reason = gettext_lazy("Boards open here once you have revealed the code.")
        back = Link(
            gettext_lazy("Back to the projector"), reverse("games:wall", args=[challenge.token])
        )
        raise Conflict(reason, code="not_revealed", next_link=back)
