"""The way into a gathering: its invitation, a new seat, or one's own seat on a new device."""

from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.challenges import views as challenge_views
from games.challenges.views import show_challenge
from games.gatherings.forms import SeatForm
from games.gatherings.models import Gathering, Member, SeatRequest
from games.gatherings.presenters.seats import roster_of
from games.gatherings.presenters.standing import own_standing
from games.gatherings.services.moving import ask_for_seat, seats_to_ask_for
from games.gatherings.views.addresses import Addressed, addressed_by
from games.gatherings.views.following import enter
from games.players.guests import name_guest
from games.players.models import Player
from games.players.switching import guests_set_aside, switch_to
from games.players.visitors import Request, player_for_new_game
from games.web.fields import cleaned, first_error
from games.web.idempotency import act_once, repeatable
from games.web.names import NameForm, tidy_name
from games.web.refusals import mistyped_link
from games.web.responses import no_news, render_form
from games.web.wording import explain


@require_safe
def invitation(request: Request, token: str) -> HttpResponse:
    if not (addressed := addressed_by(token)):
        return challenge_views.show(request, token)
    gathering, challenge, player = addressed.gathering, addressed.challenge, request.player
    if player.pk == gathering.host_id:
        if challenge:
            return show_challenge(request, challenge, roster_of(challenge))
        return redirect("games:wall", token)
    waiting = _request_of(request, gathering)
    if "waiting" in request.GET:  # This is the poll of a device that has asked for a seat.
        return no_news() if waiting else HttpResponseClientRefresh()
    # The link of any round leads to the current one, unless it is opened for its board.
    is_history = challenge and not gathering.is_live and challenge.games.broken_by(player).exists()
    if token != gathering.current_token and not is_history:
        return redirect("games:challenge", gathering.current_token)
    if gathering.is_live and gathering.members.filter(player=player, removed=False).exists():
        return redirect("games:seat", token)
    return _invite(request, addressed, waiting=waiting)


@repeatable
@require_POST
def accept(request: Request, token: str) -> HttpResponseBase:
    """The lobby's form sends `rename`, and a namesake says that they are `someone_else`."""
    if not (addressed := addressed_by(token)):
        return challenge_views.accept(request, token)
    gathering, form = addressed.gathering, NameForm(request.POST)
    if not form.is_valid():
        return _invite(request, addressed, error=first_error(form))
    name = form.cleaned_data["name"]
    is_second_person = "rename" not in request.POST and _is_second_person(request, gathering, name)
    returning = _set_aside_as(request, name) if is_second_person or not request.player else None
    namesake = not (returning or "someone_else" in request.POST) and _namesake(request, gathering)
    if namesake:
        return _invite(request, addressed, namesake=namesake)

    def take_a_seat() -> HttpResponse:
        if is_second_person or returning:
            switch_to(request, returning)
        player = player_for_new_game(request)
        name_guest(player=player, name=name)
        return redirect(enter(gathering, player))

    try:
        return act_once(request, take_a_seat)
    except Gathering.DoesNotExist:
        raise mistyped_link() from None


@repeatable
@require_POST
def ask_for_own_seat(request: Request, token: str) -> HttpResponse:
    if not (addressed := addressed_by(token)):
        raise mistyped_link()
    gathering, seat_id = addressed.gathering, cleaned(SeatForm(request.POST))["seat"]
    seat = seats_to_ask_for(gathering, request.player).filter(pk=seat_id).first()
    has_sat_here = gathering.members.filter(player=request.player).exists()

    def ask() -> HttpResponse:
        if seat and not has_sat_here and _is_second_person(request, gathering, str(seat)):
            switch_to(request, None)
        ask_for_seat(gathering=gathering, player=player_for_new_game(request), seat_id=seat_id)
        return redirect("games:challenge", gathering.current_token)

    return act_once(request, ask)


def _is_second_person(request: Request, gathering: Gathering, name: str) -> bool:
    """Whether this browser's guest has been in a gathering, and this name is not theirs."""
    guest = request.player
    if guest.user_id or guest.has_card or guest.pk == gathering.host_id:
        return False
    return guest.has_host and name.casefold() not in {"", guest.name.casefold()}


def _set_aside_as(request: Request, name: str) -> Player | None:
    earlier = guests_set_aside(request) if name else []
    return next((each for each in earlier if each.name.casefold() == name.casefold()), None)


def _namesake(request: Request, gathering: Gathering) -> Member | None:
    """Once play has begun, a name that is taken is most likely its owner on another device."""
    if not gathering.current_round:
        return None
    name = tidy_name(request.POST.get("name", "")) or request.user.get_username()
    seats = seats_to_ask_for(gathering, request.player) if name else []
    return next((seat for seat in seats if seat.goes_by(name)), None)


def _request_of(request: Request, gathering: Gathering) -> SeatRequest | None:
    waiting = SeatRequest.objects.filter(seat__gathering=gathering, player=request.player.pk)
    return None if gathering.ended else waiting.first()


def _invite(request: Request, addressed: Addressed, **more: Any) -> HttpResponse:
    gathering, challenge, player = addressed.gathering, addressed.challenge, request.player
    refusal, member = gathering.refusal_of(player), gathering.members.filter(player=player).first()
    context: dict[str, Any] = {
        "token": (addressed.round or gathering).token,
        "gathering_name": gathering.name,
        "host_name": str(gathering.host.user or gathering.host.name),
        "rules": (addressed.round or gathering).rules,
        "is_member": bool(member),
        "refusal": refusal,
        "closed_because": explain(refusal) if refusal else "",
        "standing": own_standing(member) if member else "",
        "own_game": challenge and challenge.games.broken_by(player).first(),
        "seats": seats_to_ask_for(gathering, player) if gathering.can_be_joined else [],
    }
    return render_form(request, "games/gatherings/invitation.html", context | more)
