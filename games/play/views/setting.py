"""Setting a code: for the computer, or for someone at the same screen."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from games.common.choosing import fields_of, is_submitted, show_form
from games.common.forms import CodeForm
from games.models import Level
from games.play import services
from games.play.forms import ComputerGameForm
from games.visitors import Request, player_for_new_game


@require_http_methods(["GET", "HEAD", "POST"])
def computer(request: Request) -> HttpResponse:
    form = ComputerGameForm(request.POST)
    if not is_submitted(request, form):
        level = fields_of(request).get("level")
        return show_form(request, "games/play/computer.html", form, level=level)
    game = services.start_computer_game(
        maker=player_for_new_game(request),
        rules=form.rules,
        secret=form.typed_code,
        level=Level(form.cleaned_data["level"] or Level.PERFECT),
    )
    return redirect(game)


@require_http_methods(["GET", "HEAD", "POST"])
def hand_over(request: Request) -> HttpResponse:
    """Two people at one screen."""
    form = CodeForm(request.POST)
    if not is_submitted(request, form):
        # A refused code is not shown again: it would stay in the browser's history.
        return show_form(request, "games/play/hand_over.html", form, typed="")
    player = player_for_new_game(request)
    game = services.start_practice_game(breaker=player, rules=form.rules, secret=form.typed_code)
    messages.success(request, gettext("The code is hidden. Hand over the device."))
    return redirect(game)
