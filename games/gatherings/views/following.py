"""How a member's pages follow a gathering from round to round."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import (
    HttpResponseClientRedirect,
    HttpResponseClientRefresh,
    HttpResponseStopPolling,
)

from games.gatherings.models import Gathering, gathering_to_follow
from games.gatherings.occasion import Following
from games.gatherings.services.members import join_gathering
from games.play.models import Game
from games.play.occasion import occasion_of
from games.players.models import Player
from games.players.visitors import Request
from games.web.responses import has_changed, no_news


def enter(gathering: Gathering, player: Player) -> str:
    """Give the player a seat if they have none, and return their page. Raises Conflict."""
    game = join_gathering(gathering=gathering, player=player)
    return (
        game.get_absolute_url() if game else reverse("games:seat", args=[gathering.current_token])
    )


@require_POST
def follow(request: Request) -> HttpResponse:
    """The banner's button. Its script sends it too, with the round that the page has `seen`."""
    gathering = gathering_to_follow(request.player) if request.player.has_host else None
    if "seen" not in request.POST:
        return redirect(enter(gathering, request.player) if gathering else "games:home")
    if not gathering or gathering.stage == request.POST["seen"]:
        return no_news()
    return HttpResponseClientRedirect(enter(gathering, request.player))


@require_safe
def round_news(request: Request, game_id: UUID) -> HttpResponse:
    """Polled from a member's board."""
    games = Game.objects.select_related("challenge__round__gathering")
    if not (game := games.broken_by(request.player).filter(public_id=game_id).first()):
        # The host has moved the seat, and its board. The seat's own page says so.
        seats = request.player.memberships.exclude(joined_to=None)
        left = seats.get(gathering__round__challenge__games__public_id=game_id)
        return HttpResponseClientRedirect(reverse("games:seat", args=[left.gathering.token]))
    occasion = occasion_of(game, request.player)
    if not isinstance(occasion, Following):
        return HttpResponseStopPolling()
    if address := occasion.successor:
        return HttpResponseClientRedirect(address)
    if has_changed(request, seen=occasion.version):
        return HttpResponseClientRefresh()
    return no_news() if occasion.is_led else HttpResponseStopPolling()
