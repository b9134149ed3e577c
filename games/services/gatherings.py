"""A class or a party. The caller checks that it is the host who acts."""

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy

from games.engine import Code, to_keys
from games.models import (
    GATHERING_LASTS,
    JOIN_CODE_LENGTH,
    Challenge,
    Gathering,
    Member,
    Player,
)

from ._locks import lock_round
from ._moves import code_columns, start_go
from .errors import Conflict

# No two look alike from the back of a room, and without vowels they spell no words.
_JOIN_LETTERS = "CDFHJKMNPRTWX34679"


@transaction.atomic
def gather(*, challenge: Challenge) -> Gathering:
    """Return the challenge's gathering. If it has none, its players so far become the members."""
    challenge = lock_round(challenge)
    if not challenge.gathering:
        challenge.gathering = gathering = Gathering.objects.create(**_new_join_code())
        challenge.save(update_fields=["gathering"])
        breakers = challenge.games.order_by("pk").values_list("breaker", flat=True)
        Member.objects.bulk_create(Member(gathering=gathering, player_id=pk) for pk in breakers)
    return challenge.gathering


def admit(gathering: Gathering, player: Player) -> Challenge:
    """Return the round that the player should play, or raise Conflict. Lock the gathering first."""
    member = gathering.members.filter(player=player).first()
    if member and member.removed:
        raise Conflict(
            gettext_lazy("The host has removed you from this gathering."), code="removed"
        )
    if not member and gathering.ended:
        raise _has_ended()
    if not member:
        gathering.members.create(player=player)
    return gathering.current_round


@transaction.atomic
def reveal_round(*, challenge: Challenge) -> None:
    """Close the round. Its games that are still running go on as practice."""
    _reveal(lock_round(challenge))


@transaction.atomic
def start_next_round(*, challenge: Challenge, secret: Code | None) -> Challenge:
    """Give every member a game on a new code, drawn if none is given. Raises Conflict.

    If a round already follows this one, nothing changes.
    """
    gathering = gather(challenge=challenge)
    if gathering.ended:
        raise _has_ended()
    last = gathering.current_round
    # Only a code that the host set can be a repeat. Comparing with a drawn one would give it away.
    if last != challenge and secret and (last.is_drawn or to_keys(secret) != last.secret):
        reason = gettext_lazy("Round %(number)s has already started, so this code was not set.")
        raise Conflict(reason, code="round_started", number=last.number)
    if last != challenge:
        return last
    _reveal(last)
    columns = code_columns(last.rules, secret)
    following = gathering.rounds.create(maker_id=last.maker_id, number=last.number + 1, **columns)
    members = gathering.members.filter(removed=False, player__retired=False).order_by("pk")
    for player_id in members.values_list("player", flat=True):
        start_go(following, player_id)
    return following


@transaction.atomic
def end_gathering(*, challenge: Challenge) -> None:
    gathering = gather(challenge=challenge)
    _reveal(gathering.current_round)
    Gathering.objects.filter(pk=gathering.pk, ended=None).update(ended=timezone.now())


@transaction.atomic
def renew_join_code(*, challenge: Challenge) -> None:
    """Replace a join code that is over a day old. Raises Conflict."""
    gathering = gather(challenge=challenge)
    if gathering.ended:
        raise _has_ended()
    if not gathering.can_be_joined:
        Gathering.objects.filter(pk=gathering.pk).update(**_new_join_code())


@transaction.atomic
def change_member(
    *, challenge: Challenge, member_id: int, name: str | None = None, removed: bool | None = None
) -> None:
    """None leaves a thing as it is, and an empty name gives back the player's own.

    Removal hides a member and changes none of their games, so bringing them back undoes it.
    """
    gathering = gather(challenge=challenge)
    if not (member := gathering.members.filter(pk=member_id).first()):
        return
    member.name = member.name if name is None else name
    member.removed = member.removed if removed is None else removed
    member.save(update_fields=["name", "removed"])
    current = gathering.current_round
    can_play = not (member.removed or member.player.retired or current.revealed)
    if can_play and not current.games.broken_by(member.player).exists():
        start_go(current, member.player_id)


def _reveal(challenge: Challenge) -> None:
    if not challenge.revealed:
        # First, since it waits for guesses under way. So every guess that counts is the earlier.
        challenge.games.playing().update(practice=True)
        challenge.revealed = timezone.now()
        challenge.save(update_fields=["revealed"])


def _new_join_code() -> dict[str, object]:
    code = get_random_string(JOIN_CODE_LENGTH, _JOIN_LETTERS)
    if Gathering.objects.filter(join_code=code).exists():
        return _new_join_code()
    return {"join_code": code, "join_until": timezone.now() + GATHERING_LASTS}


def _has_ended() -> Conflict:
    return Conflict(gettext_lazy("The host has ended this gathering."), code="gathering_ended")
