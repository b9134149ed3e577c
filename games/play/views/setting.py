"""Setting a code: for the computer, or for someone at the same screen."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from games.common.choosing import fields_of, is_submitted, show_form
from games.models.game import Level
from games.models.kinds import Kind
from games.play import services
from games.play.forms import ComputerGameForm, HandOverForm
from games.play.presenters.one_screen import hand_over_address
from games.play.sitting import latest_at_screen, sitting_of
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
    latest = latest_at_screen(request.player)
    if latest and request.method != "POST" and not request.GET:
        return redirect(hand_over_address(latest.rules, Kind(latest.kind)))
    form = HandOverForm(request.POST)
    if not is_submitted(request, form):
        chosen = HandOverForm(fields_of(request))
        context = {"sitting": sitting_of(request.player), "is_guided": chosen.is_guided}
        # A refused code is not shown again: it would stay in the browser's history.
        return show_form(request, "games/play/hand_over.html", form, typed="", **context)
    game = services.start_practice_game(
        breaker=player_for_new_game(request),
        rules=form.rules,
        secret=form.typed_code,
        guided=form.is_guided,
        anew=form.cleaned_data["anew"],
    )
    messages.success(request, gettext("The code is hidden. Hand over the device."))
    return redirect(game)
