"""Who is in a gathering, and under which name."""

from django.db import transaction

from games.challenges.services import own_challenge, start_go
from games.gatherings.models import Gathering, Member, SeatRequest
from games.gatherings.services.locks import lock_gathering
from games.play.models import Game
from games.players.locks import lock_player
from games.players.models import Player
from games.web.names import free_number


@transaction.atomic
def join_gathering(*, gathering: Gathering, player: Player) -> Game | None:
    """Return the player's game in the current round, if that is a code. Raises Conflict."""
    player, gathering = lock_player(player), lock_gathering(gathering)
    if player.pk == gathering.host_id and not gathering.host_may_play:
        raise own_challenge(gathering.get_absolute_url())
    admit(gathering, player)
    if not (challenge := gathering.current_challenge):
        return None
    return challenge.games.broken_by(player).first() or start_go(challenge, player.pk)


def admit(gathering: Gathering, player: Player) -> None:
    """Lock the gathering first. Raises Conflict."""
    member = gathering.members.filter(player=player, removed=False).first()
    if not member and (refusal := gathering.refusal_of(player)):
        raise refusal
    own_name = player.user.get_username() if player.user else player.name
    name = gathering.name_on_roll(player) or own_name
    if not member:
        Player.objects.filter(pk=player.pk).update(has_host=True)
        SeatRequest.objects.filter(player=player).delete()
    # After the lobby, only the host changes a name.
    if not member or (name != member.own_name and not gathering.current_round):
        member = member or Member(gathering=gathering, player=player)
        member.own_name = name
        save_with_distinct_name(member)


def save_with_distinct_name(member: Member) -> None:
    """Nobody else's name changes. Lock the gathering first."""
    others = member.gathering.members.exclude(pk=member.pk).filter(joined_to=None)
    taken = {str(other).casefold() for other in others if other.name or other.own_name}
    member.namesake = free_number(member.name or member.own_name, taken)
    member.save()


@transaction.atomic
def change_member(
    *, gathering: Gathering, member_id: int, name: str | None = None, removed: bool | None = None
) -> None:
    """None leaves a thing as it is, and so does an empty name.

    Removal hides a member and changes none of their games, so bringing them back undoes it.
    """
    gathering = lock_gathering(gathering)
    if not (member := gathering.members.filter(pk=member_id, joined_to=None).first()):
        return
    member.removed = member.removed if removed is None else removed
    if name and name != str(member):
        member.name = name
        save_with_distinct_name(member)
    else:
        member.save()
    challenge = gathering.current_challenge
    if not challenge or challenge.revealed or challenge.known_to == member.player_id:
        return
    can_play = not (member.removed or member.player.retired)
    if can_play and not challenge.games.broken_by(member.player).exists():
        start_go(challenge, member.player_id)
