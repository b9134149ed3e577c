"""A class or a party. The caller checks that it is the host who acts."""

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy

from games.challenges.services import code_columns, start_go
from games.common.locks import lock_round
from games.engine import Code, to_keys
from games.models import (
    GATHERING_LASTS,
    JOIN_CODE_LENGTH,
    Challenge,
    Gathering,
    Member,
)
from games.models.gathering import has_ended
from games.wording.errors import Conflict, Link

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


@transaction.atomic
def reveal_round(*, challenge: Challenge) -> None:
    """Close the round. Its games that are still running go on as practice."""
    lock_round(challenge).reveal()


@transaction.atomic
def start_next_round(*, challenge: Challenge, secret: Code | None) -> Challenge:
    """Give every member a game on a new code, drawn if none is given. Raises Conflict.

    If a round already follows this one, nothing changes.
    """
    gathering = gather(challenge=challenge)
    if gathering.ended:
        raise has_ended()
    last = gathering.current_round
    # Only a code that the host set can be a repeat. Comparing with a drawn one would give it away.
    if last != challenge and secret and (last.is_drawn or to_keys(secret) != last.secret):
        reason = gettext_lazy("Round %(number)s has already started, so this code was not set.")
        raise Conflict(reason, code="round_started", way_on=to_projector(last), number=last.number)
    if last != challenge:
        return last
    last.reveal()
    columns = code_columns(last.rules, secret)
    following = gathering.rounds.create(maker_id=last.maker_id, number=last.number + 1, **columns)
    members = gathering.members.filter(removed=False, player__retired=False).order_by("pk")
    for player_id in members.values_list("player", flat=True):
        start_go(following, player_id)
    return following


@transaction.atomic
def end_gathering(*, challenge: Challenge) -> None:
    gather(challenge=challenge).end()


@transaction.atomic
def renew_join_code(*, challenge: Challenge) -> None:
    """Replace a join code that is over a day old. Raises Conflict."""
    gathering = gather(challenge=challenge)
    if gathering.ended:
        raise has_ended()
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


def to_projector(challenge: Challenge) -> Link:
    address = reverse("games:screen", args=[challenge.token])
    return Link(gettext_lazy("Back to the projector"), address)


def _new_join_code() -> dict[str, object]:
    code = get_random_string(JOIN_CODE_LENGTH, _JOIN_LETTERS)
    if Gathering.objects.filter(join_code=code).exists():
        return _new_join_code()
    return {"join_code": code, "join_until": timezone.now() + GATHERING_LASTS}
