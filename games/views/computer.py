"""The player sets a code, and the computer breaks it."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from games import limits, services
from games.forms import ComputerGameForm, RoundForm, first_error
from games.models import Level
from games.visitors import find_player, player_for_new_game

from .choosing import fields_of, is_submitted, show_form
from .common import game_or_404, or_404, show_board, show_move


@require_http_methods(["GET", "HEAD", "POST"])
def set_code(request: HttpRequest) -> HttpResponse:
    form = ComputerGameForm(request.POST)
    if not is_submitted(request, form):
        level = fields_of(request).get("level")
        return show_form(request, "games/computer.html", form, level=level)
    game = services.start_computer_game(
        maker=player_for_new_game(request),
        rules=form.rules,
        secret=form.typed_code,
        level=Level(form.cleaned_data["level"] or Level.PERFECT),
    )
    return redirect(game)


@require_POST
@or_404()
def guess(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player, form = find_player(request), RoundForm(request.POST)
    if not form.is_valid():
        view = game_or_404(player, game_id)
        return show_board(request, view, HTTPStatus.UNPROCESSABLE_ENTITY, error=first_error(form))
    limits.SOLVER.spend(request)
    game = services.play_computer_guess(game_id=game_id, maker=player, **form.cleaned_data)
    return show_move(request, game, player)
