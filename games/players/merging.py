"""How a guest's games follow them into an account."""

from datetime import UTC, datetime
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.common.locks import lock_contests, lock_user
from games.engine import to_keys
from games.models.answer import Answer
from games.models.challenge import Challenge
from games.models.game import Game
from games.models.gathering import Gathering, Member
from games.models.kinds import Kind
from games.models.match import Match
from games.models.player import Player
from games.solver import casual_guess

_NEVER = datetime.max.replace(tzinfo=UTC)


class Collisions(NamedTuple):
    """What had to become practice when a guest's games joined an account's."""

    second_goes: list[Challenge]
    """The challenges and dailies in which both had moved."""
    against_oneself: int
    """How many games the two had played against each other."""


@transaction.atomic
def merge_guest(*, guest_id: int, user_id: int) -> Collisions:
    """Give the guest's games, challenges, matches, exercises and lessons to the user.

    Raises Conflict if the user is gone.
    """
    # Of two guests who enter a new account at once, only one can become its Player.
    lock_user(user_id)
    # Locked and re-read, because two tabs can log in to two accounts at once.
    players = Player.objects.select_for_update(no_key=True)
    guest = players.filter(pk=guest_id, user=None, adopted=None).first()
    if guest is None:
        return Collisions([], 0)
    owner = players.filter(user_id=user_id).first()
    guest.adopted, guest.heir = timezone.now(), owner
    guest.user_id = None if owner else user_id
    guest.name = ""
    guest.save(update_fields=["adopted", "heir", "user", "name"])
    if owner is None:
        return Collisions([], 0)
    lock_contests(guest)
    _move_matches(guest, owner)
    collisions = Collisions(_keep_one_go_at_each_code(guest, owner), _end_own_games(guest, owner))
    _move_memberships(guest, owner)
    _move_answers(guest, owner)
    _move_exercises(guest, owner)
    _move_lessons(guest, owner)
    guest.challenges.update(maker=owner)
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
    """One person is in a gathering once, and in their own only if they play along."""
    playing_along = Gathering.objects.filter(rounds__games__breaker__in=[guest, owner])
    for member, host in [(guest, owner), (owner, guest)]:
        own = member.memberships.filter(gathering__rounds__maker=host)
        own.exclude(gathering__in=playing_along).delete()
    for second in guest.memberships.filter(gathering__members__player=owner):
        first = Member.objects.get(gathering=second.gathering_id, player=owner)
        # A host who removes one of two seats means to leave the other.
        kept, spare = sorted([first, second], key=lambda member: member.removed)
        spare.former_seats.exclude(pk=kept.pk).update(joined_to=kept)
        spare.delete()
        if spare.name and not kept.name:
            kept.refresh_from_db()
            kept.name = spare.name
            kept.save_with_distinct_name()
    guest.memberships.update(player=owner)


def _move_answers(guest: Player, owner: Player) -> None:
    """Of two answers to one puzzle the later counts, as when a member changes theirs."""
    for answer in guest.answers.filter(challenge__answers__player=owner):
        both = Answer.objects.filter(challenge=answer.challenge_id, player__in=[guest, owner])
        both.earliest("given").delete()
    guest.answers.update(player=owner)


def _move_exercises(guest: Player, owner: Player) -> None:
    """Of two that ask the same, the guest's stays, since it may be on the screen."""
    for exercise in guest.exercises.open():
        for twin in owner.exercises.like(exercise):
            owner.forwardings.create(former=twin.public_id, successor=exercise.public_id)
            twin.delete()
    guest.exercises.update(player=owner)


def _move_lessons(guest: Player, owner: Player) -> None:
    for progress in guest.lessons.all():
        if twin := owner.lessons.filter(lesson=progress.lesson).first():
            progress.tasks_done = max(progress.tasks_done, twin.tasks_done)
            twin.delete()
        progress.player = owner
        progress.save()


def _keep_one_go_at_each_code(guest: Player, owner: Player) -> list[Challenge]:
    """Return the challenges whose other go became practice. One with no move is deleted."""
    tried_by_both = Challenge.objects.filter(games__breaker=guest).filter(games__breaker=owner)
    second_goes = []
    for challenge in tried_by_both.select_related("maker__user").order_by("pk"):
        # Locked, since a guess may be arriving in either. In a tie the guest's, in hand, is first.
        games = challenge.games.select_for_update(of=("self",))
        goes = [games.get(breaker=player) for player in (guest, owner)]
        order = partial(_order_in_round, challenge) if challenge.gathering else _first_move
        counted, second = sorted(goes, key=order)
        owner.forwardings.create(former=second.public_id, successor=counted.public_id)
        if _first_move(second) == _NEVER:
            second.delete()
            continue
        if not (counted.board.is_over or second.board.is_over):
            _give_another_code(second)
        _make_practice(Q(pk=second.pk), owner)
        second_goes.append(challenge)
    return second_goes


def _first_move(game: Game) -> datetime:
    # Giving up is a move too, since it shows the code.
    guess = game.guesses.first()
    return guess.created if guess else game.finished or _NEVER


def _order_in_round(round_: Challenge, go: Game) -> tuple[int, bool, datetime]:
    """A result comes first, then a go that was begun in time, and then an empty board.

    Between two alike, a seat that the host has not removed comes first, then the earlier result.
    """
    is_removed = bool(round_.gathering and round_.gathering.has_removed(go.breaker))
    if go.finished and not go.practice:
        return 0, is_removed, go.finished
    if _first_move(go) < (round_.revealed or _NEVER):
        return 1, is_removed, _NEVER
    return 2, False, _NEVER


def _end_own_games(guest: Player, owner: Player) -> int:
    own = Q(breaker=guest, maker=owner) | Q(breaker=owner, maker=guest)
    hosted = Q(breaker=guest, challenge__maker=owner) | Q(breaker=owner, challenge__maker=guest)
    # A host may play along on a code that the site drew, until the reveal shows it to them.
    drawn = Game.objects.filter(hosted, challenge__is_drawn=True)
    along = drawn.without_unplayed().filter(Q(challenge__revealed=None) | Q(practice=False))
    for untouched in drawn.filter(challenge__revealed=None).exclude(pk__in=along):
        _give_another_code(untouched)
    return _make_practice(own | (hosted & ~Q(pk__in=along)), owner)


def _give_another_code(game: Game) -> None:
    """One that fits its rows, so that giving it up does not show the code that counts."""
    game.secret = to_keys(casual_guess(game.rules, game.board.turns, SystemRandom()))
    game.save(update_fields=["secret"])


def _make_practice(which: Q, owner: Player) -> int:
    alone = dict.fromkeys(["maker", "challenge", "match", "leg"])
    return Game.objects.filter(which).update(
        kind=Kind.SECOND_GO, practice=True, breaker=owner, **alone
    )
