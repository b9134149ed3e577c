"""A class or a party. The caller checks that it is the host who acts."""

from collections.abc import Collection, Sequence
from random import SystemRandom

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy

from games.challenges.services import code_columns, start_go
from games.common.locks import lock_player, lock_round
from games.engine import Code, Rules, Turn, find_misfit, from_keys, to_keys
from games.models.challenge import LOBBY, Challenge
from games.models.columns import write_turns
from games.models.gathering import GATHERING_LASTS, JOIN_CODE_LENGTH, Gathering, has_ended
from games.models.player import Player
from games.solver import casual_guess, disguise
from games.wording.errors import Conflict, Link

# No two look alike from the back of a room, and without vowels they spell no words.
_JOIN_LETTERS = "CDFHJKMNPRTWX34679"
_MOST_SHUFFLES = 20


@transaction.atomic
def open_lobby(*, host: Player, rules: Rules, name: str = "") -> Challenge:
    """Start a gathering in which people can wait for the first round."""
    host = lock_player(host)
    gathering = Gathering.objects.create(name=name, **_new_join_code())
    columns = code_columns(rules, None)
    return gathering.rounds.create(maker=host, number=LOBBY, **columns)


@transaction.atomic
def gather(*, challenge: Challenge) -> Gathering:
    """Return the challenge's gathering. If it has none, its players so far become the members."""
    challenge = lock_round(challenge)
    if not challenge.gathering:
        challenge.gathering = gathering = Gathering.objects.create(**_new_join_code())
        challenge.save(update_fields=["gathering"])
        breakers = Player.objects.filter(games_as_breaker__challenge=challenge)
        for player in breakers.select_related("user").order_by("games_as_breaker"):
            gathering.admit(player)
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
    following = _follow(gathering, **code_columns(gathering.rules, secret))
    members = gathering.members.filter(removed=False, player__retired=False).order_by("pk")
    for player_id in members.values_list("player", flat=True):
        if player_id != following.known_to:
            start_go(following, player_id)
    return following


def start_puzzle_round(*, challenge: Challenge, rules: Rules, turns: Sequence[Turn]) -> Challenge:
    """Put these rows to everyone. Raises Conflict or Contradiction.

    If a round already follows this one, nothing changes.
    """
    turns = _new_to(challenge, rules, turns)
    columns = code_columns(rules, casual_guess(rules, turns, SystemRandom())) | {"is_drawn": True}
    with transaction.atomic():
        gathering = gather(challenge=challenge)
        if gathering.ended:
            raise has_ended()
        if gathering.current_round != challenge:
            return gathering.current_round
        return _follow(gathering, position=write_turns(turns), **columns)


@transaction.atomic
def answer_puzzle(*, challenge: Challenge, player: Player, code: Code) -> None:
    """A member can change their answer until the reveal. Raises Conflict."""
    player, challenge = lock_player(player), lock_round(challenge)
    if challenge.gathering and (refusal := challenge.gathering.refusal_of(player)):
        raise refusal
    if challenge.revealed or not challenge.is_puzzle:
        raise Conflict(gettext_lazy("This round takes no answers now."), code="round_closed")
    is_right = not find_misfit(code, challenge.turns)
    answer = {"code": to_keys(code), "is_right": is_right, "given": timezone.now()}
    challenge.answers.update_or_create(player=player, defaults=answer)


def show_on_wall(*, challenge: Challenge, step: int = 0, answer: str = "") -> None:
    """After a puzzle's reveal: a step of its solution, or one of the answers that were given."""
    answer = answer if challenge.answers.filter(code=answer).exists() else ""
    revealed = Challenge.objects.filter(pk=challenge.pk).exclude(revealed=None)
    revealed.update(step_shown=step, answer_shown=answer)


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
    was = member.name or member.own_name, member.joined_to_id
    member.name = member.name if name is None else name
    member.removed = member.removed if removed is None else removed
    member.joined_to_id = member.joined_to_id if member.removed else None
    if was == (member.name or member.own_name, member.joined_to_id):
        member.save()
    else:
        member.save_with_distinct_name()
    current = gathering.current_round
    is_open = current.has_games and not current.revealed and current.known_to != member.player_id
    can_play = is_open and not (member.removed or member.player.retired)
    if can_play and not current.games.broken_by(member.player).exists():
        start_go(current, member.player_id)


@transaction.atomic
def join_seats(*, challenge: Challenge, member_ids: Collection[int]) -> None:
    """Make two seats of one person into one: the later, with the name and results of the earlier.

    No game changes hands, so bringing the earlier seat back undoes it.
    """
    members = gather(challenge=challenge).members.filter(pk__in=member_ids, joined_to=None)
    if len(members) != 2:
        return
    earlier, later = members.order_by("pk")
    earlier.former_seats.update(joined_to=later)
    earlier.removed, earlier.joined_to = True, later
    earlier.save()
    later.name, later.joined = earlier.name or earlier.own_name or later.name, earlier.joined
    later.namesake = earlier.namesake if earlier.name or earlier.own_name else later.namesake
    later.save()


def to_projector(challenge: Challenge) -> Link:
    address = reverse("games:screen", args=[challenge.token])
    return Link(gettext_lazy("Back to the projector"), address)


def _new_to(challenge: Challenge, rules: Rules, turns: Sequence[Turn]) -> Sequence[Turn]:
    """Rows from an earlier round are shuffled, or the code that was revealed would answer them."""
    rounds = Challenge.objects.filter(gathering__rounds=challenge, pegs=rules.pegs)
    seen = [
        from_keys(keys) for keys in rounds.exclude(number=LOBBY).values_list("secret", flat=True)
    ]
    # Almost any code fits some rows, so the search must end.
    for _ in range(_MOST_SHUFFLES):
        if all(find_misfit(code, turns) for code in seen):
            break
        turns = disguise(rules, turns, SystemRandom())
    return turns


def _follow(gathering: Gathering, **columns: object) -> Challenge:
    """Close the current round, and add the next."""
    last = gathering.current_round
    last.reveal()
    return gathering.rounds.create(maker_id=last.maker_id, number=last.number + 1, **columns)


def _new_join_code() -> dict[str, object]:
    code = get_random_string(JOIN_CODE_LENGTH, _JOIN_LETTERS)
    if Gathering.objects.filter(join_code=code).exists():
        return _new_join_code()
    return {"join_code": code, "join_until": timezone.now() + GATHERING_LASTS}
