"""What a log-in does to the goes of a guest and an account that have met the same code."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from random import SystemRandom
from typing import Any

from django.db.models import Q, QuerySet

from games.challenges.models import Challenge
from games.engine import to_keys
from games.play.models import Game
from games.play.moves import make_practice
from games.players.models import Player
from games.solver import casual_guess

NEVER = datetime.max.replace(tzinfo=UTC)


def first_move(go: Game) -> datetime:
    # Giving up is a move too, since it shows the code.
    guess = go.guesses.first()
    return guess.created if guess else go.finished or NEVER


def goes_of_both(
    challenges: QuerySet[Challenge], guest: Player, owner: Player, rank: Callable[[Game], Any]
) -> Iterator[tuple[Challenge, Game, Game]]:
    """Each challenge that both have tried, with their two goes in the order of rank."""
    tried_by_both = challenges.filter(games__breaker=guest).filter(games__breaker=owner)
    for challenge in tried_by_both.select_related("maker__user").order_by("pk"):
        # Both games are locked, since a guess may be arriving in either.
        games = challenge.games.select_for_update(of=("self",))
        first, second = sorted((games.get(breaker=each) for each in (guest, owner)), key=rank)
        yield challenge, first, second


def keep_one_go(
    challenges: QuerySet[Challenge], guest: Player, owner: Player, rank: Callable[[Game], Any]
) -> list[Challenge]:
    """Where both have a go, the one of lower rank counts. At equal rank that is the guest's.

    The other is deleted if it has no move. Return the challenges in which it became practice.
    """
    with_second_go = []
    for challenge, counted, second in goes_of_both(challenges, guest, owner, rank):
        owner.forwardings.create(former=second.public_id, successor=counted.public_id)
        if first_move(second) == NEVER:
            second.delete()
            continue
        if not (counted.board.is_over or second.board.is_over):
            _give_another_code(second)
        make_practice(Game.objects.filter(pk=second.pk), owner)
        with_second_go.append(challenge)
    return with_second_go


def discount_own_goes(guest: Player, owner: Player) -> int:
    """A go at one's own code becomes practice. Return how many did."""
    at_own_code = Q(breaker=guest, challenge__maker=owner) | Q(
        breaker=owner, challenge__maker=guest
    )
    goes = Game.objects.filter(at_own_code)
    # A host may play along on a code that the site drew, until the reveal shows it to them.
    drawn = goes.filter(challenge__is_drawn=True)
    along = drawn.without_unplayed().filter(Q(challenge__revealed=None) | Q(practice=False))
    for untouched in drawn.filter(challenge__revealed=None).exclude(pk__in=along):
        _give_another_code(untouched)
    return make_practice(goes.exclude(pk__in=along), owner)


def _give_another_code(game: Game) -> None:
    """It fits the game's rows. Giving the game up then does not show the code that counts."""
    game.secret = to_keys(casual_guess(game.rules, game.board.turns, SystemRandom()))
    game.save(update_fields=["secret"])
