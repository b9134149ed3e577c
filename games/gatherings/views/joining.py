"""A gathering as its members meet it: the join code, and following it from round to round."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from django_htmx.http import (
    HttpResponseClientRedirect,
    HttpResponseClientRefresh,
    HttpResponseStopPolling,
)

from games import limits
from games.common.answers import no_news, render_form
from games.common.fields import cleaned
from games.gatherings.forms import JoinForm
from games.gatherings.presenters.occasion import address_to_move_to, round_version, seat_of
from games.models.game import Game
from games.models.gathering import JOIN_CODE_LENGTH, Gathering
from games.visitors import Request


@require_safe
def join(request: Request) -> HttpResponse:
    if "code" not in request.GET:
        return render(request, "games/gatherings/join.html")
    code = cleaned(JoinForm(request.GET))["code"]
    if len(code) != JOIN_CODE_LENGTH:
        reason = gettext("A join code has %(length)s characters, not %(given)s.")
        return _ask_again(request, reason % {"length": JOIN_CODE_LENGTH, "given": len(code)})
    # Before the look-up, or a right guess would still get through.
    limits.WRONG_JOIN_CODES.require_room(request)
    gathering = Gathering.objects.filter(join_code=code).first()
    if gathering and gathering.can_be_joined:
        return redirect(gathering.current_round)
    limits.WRONG_JOIN_CODES.spend(request)
    if gathering and gathering.ended:
        return _ask_again(
            request, gettext("That code has stopped working, because its gathering is over.")
        )
    if gathering:
        return _ask_again(
            request, gettext("That code has stopped working. Ask the host for a new one.")
        )
    return _ask_again(
        request, gettext("No gathering has that code. Check it on the host’s screen.")
    )


@require_safe
def round_news(request: Request, game_id: UUID) -> HttpResponse:
    """Polled from a member's pages."""
    games = Game.objects.broken_by(request.player).select_related("challenge__gathering")
    game = games.get(public_id=game_id)
    member = seat_of(game)
    if address := address_to_move_to(game, member):
        return HttpResponseClientRedirect(address)
    version = round_version(game, member)
    if request.GET.get("seen", version) != version:
        return HttpResponseClientRefresh()
    return no_news() if game.gathering and game.gathering.is_live else HttpResponseStopPolling()


def _ask_again(request: Request, error: str) -> HttpResponse:
    return render_form(request, "games/gatherings/join.html", {"error": error})
