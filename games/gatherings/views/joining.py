"""A gathering as its members meet it: the join code, and following it from round to round."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import (
    HttpResponseClientRedirect,
    HttpResponseClientRefresh,
    HttpResponseStopPolling,
)

from games.challenges import views as challenge_views
from games.challenges.views import challenge_context, show_challenge
from games.gatherings.forms import JoinForm
from games.gatherings.models import JOIN_CODE_LENGTH, Gathering
from games.gatherings.occasion import Following
from games.gatherings.presenters.seats import roster_of
from games.gatherings.services.members import join_gathering
from games.gatherings.views.addresses import Addressed, addressed_by
from games.play.models import Game
from games.play.occasion import occasion_of
from games.players.guests import name_guest
from games.players.visitors import Request, player_for_new_game
from games.web import rate_limits
from games.web.fields import cleaned, first_error
from games.web.idempotency import act_once, repeatable
from games.web.names import NameForm
from games.web.refusals import mistyped_link
from games.web.responses import has_changed, no_news, render_form
from games.web.wording import explain


@require_safe
def join(request: Request) -> HttpResponse:
    if "code" not in request.GET:
        return render(request, "games/gatherings/join.html")
    code = cleaned(JoinForm(request.GET))["code"]
    if len(code) != JOIN_CODE_LENGTH:
        reason = gettext("A join code has %(length)s characters, not %(given)s.")
        return _ask_again(request, reason % {"length": JOIN_CODE_LENGTH, "given": len(code)})
    # The limit is checked before the look-up, or a right guess would still get through.
    rate_limits.WRONG_JOIN_CODES.require_room(request)
    gathering = Gathering.objects.filter(join_code=code).first()
    if gathering and gathering.can_be_joined:
        return redirect("games:challenge", gathering.current_token)
    rate_limits.WRONG_JOIN_CODES.spend(request)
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
def invitation(request: Request, token: str) -> HttpResponse:
    if not (addressed := addressed_by(token)):
        return challenge_views.show(request, token)
    gathering, challenge, player = addressed.gathering, addressed.challenge, request.player
    if player.pk == gathering.host_id:
        if challenge:
            return show_challenge(request, challenge, roster_of(challenge))
        return redirect("games:wall", token)
    # The link of any round leads to the current one, unless it is opened for its results.
    is_history = challenge and not gathering.is_live and challenge.games.broken_by(player).exists()
    if token != gathering.current_token and not is_history:
        return redirect("games:challenge", gathering.current_token)
    if not challenge and gathering.members.filter(player=player).exists():
        return redirect("games:seat", token)
    return _invite(request, addressed)


@repeatable
@require_POST
def accept(request: Request, token: str) -> HttpResponseBase:
    if not (addressed := addressed_by(token)):
        return challenge_views.accept(request, token)
    gathering, form = addressed.gathering, NameForm(request.POST)
    if not form.is_valid():
        return _invite(request, addressed, first_error(form))

    def take_a_seat() -> HttpResponse:
        player = player_for_new_game(request)
        name_guest(player=player, **form.cleaned_data)
        game = join_gathering(gathering=gathering, player=player)
        return redirect(game) if game else redirect("games:seat", gathering.current_token)

    try:
        return act_once(request, take_a_seat)
    except Gathering.DoesNotExist:
        raise mistyped_link() from None


@require_safe
def round_news(request: Request, game_id: UUID) -> HttpResponse:
    """Polled from a member's pages."""
    games = Game.objects.broken_by(request.player).select_related("challenge__round__gathering")
    occasion = occasion_of(games.get(public_id=game_id), request.player)
    if not isinstance(occasion, Following):
        return HttpResponseStopPolling()
    if address := occasion.successor:
        return HttpResponseClientRedirect(address)
    if has_changed(request, seen=occasion.version):
        return HttpResponseClientRefresh()
    return no_news() if occasion.is_led else HttpResponseStopPolling()


def _invite(request: Request, addressed: Addressed, error: str = "") -> HttpResponse:
    gathering, challenge = addressed.gathering, addressed.challenge
    refusal = gathering.refusal_of(request.player)
    context: dict[str, Any] = {
        "token": (addressed.round or gathering).token,
        "gathering_name": gathering.name,
        "host_name": str(gathering.host.user or gathering.host.name),
        "rules": (addressed.round or gathering).rules,
        "is_member": gathering.members.filter(player=request.player).exists(),
        "closed_because": explain(refusal) if refusal else "",
        "error": error,
    }
    if challenge:
        context |= challenge_context(request, challenge, roster_of(challenge))
    return render_form(request, "games/gatherings/invitation.html", context)


def _ask_again(request: Request, error: str) -> HttpResponse:
    return render_form(request, "games/gatherings/join.html", {"error": error})
