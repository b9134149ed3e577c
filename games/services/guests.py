"""Players, and how a guest's games follow them into an account."""

from datetime import UTC, datetime
from random import SystemRandom
from typing import NamedTuple

from django.contrib.auth import get_user_model
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from games.engine import to_keys
from games.models import Challenge, Game, Kind, Match, Player
from games.solver import casual_guess

from ._locks import lock_contests
from .errors import account_deleted

_FIRST_GAMES = 3
_NEVER = datetime.max.replace(tzinfo=UTC)


class Collisions(NamedTuple):
    """What had to become practice when a guest's games joined an account's."""

    second_goes: list[Challenge]
    """The challenges and dailies that both had started."""
    against_oneself: int
    """How many games the two had played against each other."""


def create_guest() -> Player:
    return Player.objects.create()


def name_guest(*, player: Player, name: str) -> None:
    """An account keeps its username, and an empty name keeps the one that the guest had."""
    if name:
        Player.objects.filter(pk=player.pk, user=None, adopted=None).update(name=name)


def is_newcomer(*, player: Player) -> bool:
    """Whether the newest row's marks should be put in words unasked."""
    if player.knows_the_marks:
        return False
    if not Game.objects.broken_by(player).over()[_FIRST_GAMES - 1 :].exists():
        return True
    Player.objects.filter(pk=player.pk).update(knows_the_marks=True)
    return False


def player_of(*, user_id: int) -> Player:
    """Return the user's Player, created if need be. Raises Conflict if the user is gone."""
    try:
        player, _ = Player.objects.get_or_create(user_id=user_id)
    except IntegrityError:
        raise account_deleted() from None
    return player


def adopt_guest(*, guest_id: int, user_id: int) -> int:
    """Kept for programs written against 1.0. Returns how many games had to become practice."""
    second_goes, against_oneself = merge_guest(guest_id=guest_id, user_id=user_id)
    return len(second_goes) + against_oneself


@transaction.atomic
def merge_guest(*, guest_id: int, user_id: int) -> Collisions:
    """Give the guest's games, challenges, matches and exercises to the user."""
    # Locked and re-read, because two tabs can log in to two accounts at once.
    players = Player.objects.select_for_update(no_key=True)
    guest = players.filter(pk=guest_id, user=None, adopted=None).first()
    if guest is None:
        return Collisions([], 0)
    # Of two guests who enter a new account at once, only one can become its Player.
    list(get_user_model().objects.select_for_update(no_key=True).filter(pk=user_id))
    owner = players.filter(user_id=user_id).first()
    guest.adopted, guest.heir = timezone.now(), owner
    guest.user_id = None if owner else user_id
    guest.name = ""
    guest.save(update_fields=["adopted", "heir", "user", "name"])
    if owner is None:
        return Collisions([], 0)
    lock_contests(guest)
    _move_matches(guest, owner)
    _move_memberships(guest, owner)
    collisions = Collisions(_keep_first_goes(guest, owner), _end_own_games(guest, owner))
    guest.challenges.update(maker=owner)
    guest.exercises.update(player=owner)
    guest.games_as_breaker.update(breaker=owner)
    guest.games_as_maker.update(maker=owner)
    return collisions


def _move_matches(guest: Player, owner: Player) -> None:
    against_oneself = Match.objects.involving(guest) & Match.objects.involving(owner)
    others = ("opponent", "invited", "canceled_by", "resigned_by")
    against_oneself.update(canceled=True, host=owner, **dict.fromkeys(others))
    for seat in ("host", *others):
        Match.objects.filter(**{seat: guest}).update(**{seat: owner})


def _move_memberships(guest: Player, owner: Player) -> None:
    """One person is in a gathering once, and is no member of their own."""
    for member, host in [(guest, owner), (owner, guest)]:
        member.memberships.filter(gathering__rounds__maker=host).delete()
    guest.memberships.filter(gathering__members__player=owner).delete()
    guest.memberships.update(player=owner)


def _keep_first_goes(guest: Player, owner: Player) -> list[Challenge]:
    """Of two goes at one code, the one that was played first counts."""
    tried_by_both = Challenge.objects.filter(games__breaker=guest).filter(games__breaker=owner)
    challenges = list(tried_by_both.select_related("maker__user").order_by("pk"))
    for challenge in challenges:
        goes = [challenge.games.get(breaker=player) for player in (guest, owner)]
        second = max(goes, key=_first_move)
        if not any(go.board.is_over for go in goes):
            # Giving it up must not show the code that counts, so it gets another that fits.
            secret = casual_guess(second.rules, second.board.turns, SystemRandom())
            challenge.games.filter(pk=second.pk).update(secret=to_keys(secret))
        _make_practice(Q(pk=second.pk), owner)
    return challenges


def _first_move(game: Game) -> datetime:
    # Giving up is a move too, since it shows the code.
    guess = game.guesses.first()
    return guess.created if guess else game.finished or _NEVER


def _end_own_games(guest: Player, owner: Player) -> int:
    own = Q(breaker=guest, maker=owner) | Q(breaker=owner, maker=guest)
    hosted = Q(breaker=guest, challenge__maker=owner) | Q(breaker=owner, challenge__maker=guest)
    return _make_practice(own | hosted, owner)


def _make_practice(which: Q, owner: Player) -> int:
    alone = dict.fromkeys(["maker", "challenge", "match", "leg"])
    return Game.objects.filter(which).update(
        kind=Kind.SECOND_GO, practice=True, breaker=owner, **alone
    )
