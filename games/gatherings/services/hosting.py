"""Opening a gathering, its join code, and its end."""

from dataclasses import asdict

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.challenges.models import Challenge
from games.challenges.services import lock_challenge
from games.engine import Rules
from games.gatherings.models import GATHERING_LASTS, JOIN_CODE_LENGTH, Gathering, round_of
from games.gatherings.services.locks import lock_gathering, lock_running_gathering
from games.gatherings.services.members import admit
from games.gatherings.services.rounds import close_round
from games.players.locks import lock_player
from games.players.models import Player

# No two look alike from the back of a room, and without vowels they spell no words.
CLEAR_CHARACTERS = "CDFHJKMNPRTWX34679"


@transaction.atomic
def open_lobby(*, host: Player, rules: Rules, name: str, class_id: int | None = None) -> Gathering:
    columns = asdict(rules) | _new_join_code() | {"school_class_id": class_id}
    return Gathering.objects.create(host=lock_player(host), name=name, **columns)


@transaction.atomic
def gather(*, challenge: Challenge) -> Gathering:
    """Make the challenge a gathering's first round, if it is none. Its players become members."""
    challenge = lock_challenge(challenge)
    if round_ := round_of(challenge):
        return round_.gathering
    challenge.is_hosted = True
    challenge.save(update_fields=["is_hosted"])
    columns = asdict(challenge.rules) | {"token": challenge.token}
    host = Player.objects.get(challenges=challenge)
    gathering = Gathering.objects.create(host=host, **columns, **_new_join_code())
    gathering.round_set.create(
        number=1, challenge=challenge, revealed=challenge.revealed, **columns
    )
    breakers = Player.objects.filter(games_as_breaker__challenge=challenge)
    for player in breakers.select_related("user").order_by("games_as_breaker"):
        admit(gathering, player)
    return gathering


@transaction.atomic
def end_gathering(*, gathering: Gathering) -> None:
    gathering = lock_gathering(gathering)
    close_round(gathering.current_round)
    gathering.ended = gathering.ended or timezone.now()
    gathering.save(update_fields=["ended"])


@transaction.atomic
def renew_join_code(*, gathering: Gathering) -> None:
    """Replace a join code that is over a day old. Raises Conflict."""
    gathering = lock_running_gathering(gathering)
    if not gathering.can_be_joined:
        Gathering.objects.filter(pk=gathering.pk).update(**_new_join_code())


def _new_join_code() -> dict[str, object]:
    code = get_random_string(JOIN_CODE_LENGTH, CLEAR_CHARACTERS)
    if Gathering.objects.filter(join_code=code).exists():
        return _new_join_code()
    return {"join_code": code, "join_until": timezone.now() + GATHERING_LASTS}
