"""The player sets a code, and the computer breaks it."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from games import limits, services
from games.forms import ComputerGameForm, RoundForm, cleaned
from games.models import Game, Level
from games.visitors import Request, player_for_new_game

from .choosing import fields_of, is_submitted, show_form
from .common import move


@require_http_methods(["GET", "HEAD", "POST"])
def set_code(request: Request) -> HttpResponse:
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


@move
def guess(request: Request, game_id: UUID) -> Game:
    fields = cleaned(RoundForm(request.POST))
    limits.SOLVER.spend(request)
    return services.play_computer_guess(game_id=game_id, maker=request.player, **fields)
