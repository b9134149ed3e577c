"""A change of device in a one-off gathering. The new device asks, and the host moves the seat."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from games.gatherings.models import Gathering, Member, SeatRequest
from games.gatherings.services.locks import lock_running_gathering
from games.players.guests import name_guest
from games.players.locks import lock_player
from games.players.models import Player
from games.web.wording.errors import Conflict


@transaction.atomic
def ask_for_seat(*, gathering: Gathering, player: Player, seat_id: int) -> None:
    """Raises Conflict."""
    player, gathering = lock_player(player), lock_running_gathering(gathering)
    seat = seats_to_ask_for(gathering, player).filter(pk=seat_id).first()
    if not seat:
        reason = gettext_lazy("That seat cannot be moved to this device.")
        raise Conflict(reason, code="no_such_seat")
    SeatRequest.objects.update_or_create(player=player, defaults={"seat": seat})


def seats_to_ask_for(gathering: Gathering, player: Player) -> QuerySet[Member]:
    """A device that has sat here before can only ask for the same seat back."""
    seats = gathering.members.filter(removed=False).exclude(player=gathering.host_id)
    if gathering.school_class_id or player.pk == gathering.host_id:
        return seats.none()
    own = gathering.members.filter(player=player.pk).first()
    return seats.filter(pk=own.joined_to_id or 0) if own else seats.order_by("pk")


@transaction.atomic
def answer_request(*, gathering: Gathering, request_id: int, is_granted: bool) -> None:
    """A request that has been answered or withdrawn is left alone. Raises Conflict."""
    waiting = SeatRequest.objects.filter(pk=request_id, seat__gathering=gathering)
    if not (seen := waiting.first()):
        return
    player, gathering = lock_player(seen.player), lock_running_gathering(gathering)
    seat = seats_to_ask_for(gathering, player).filter(requests__in=waiting).first()
    waiting.delete()
    if seat and is_granted:
        _move(seat, player)


def _move(old: Member, player: Player) -> None:
    """The current board changes hands. Earlier games stay in the record of whoever played them."""
    gathering = old.gathering
    kept = {name: getattr(old, name) for name in ("name", "own_name", "namesake", "joined")}
    kept |= {"own_name": old.own_name or str(old), "removed": False, "joined_to": None}
    new, _ = gathering.members.update_or_create(player=player, defaults=kept)
    old.former_seats.update(joined_to=new)
    old.requests.update(seat=new)
    old.removed, old.joined_to = True, new
    old.save()
    Player.objects.filter(pk=player.pk).update(has_host=True)
    name_guest(player=player, name=old.player.name)
    challenge = gathering.current_challenge
    if challenge and not challenge.games.broken_by(player).exists():
        challenge.games.broken_by(old.player).update(breaker=player)
