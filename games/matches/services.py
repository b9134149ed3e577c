"""Matches, against any kind of opponent.

All raise Conflict, and Match.DoesNotExist for a player who is not in the match.
"""

from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.engine import Code, Rules, to_keys
from games.matches.models import MOST_LEGS, TIME_TO_MOVE, Match, Opponent
from games.models.kinds import Kind
from games.play.models import Game
from games.play.moves import end_game, lock_game, start
from games.players.locks import lock_player
from games.players.models import Player
from games.web.wording import read_code
from games.web.wording.errors import Conflict, Link


@transaction.atomic
def create_match(*, host: Player, rules: Rules, against: str, **columns: Any) -> Match:
    """The columns are its `legs`, and its `level` or whether it is `guided`."""
    started = None if against == Opponent.LINK else timezone.now()
    return Match.objects.create(
        host=lock_player(host), against=against, started=started, **columns, **asdict(rules)
    )


@transaction.atomic
def accept_match(*, token: str, player: Player) -> Match:
    """Take the free seat. Of two who accept at once, the lock lets one in."""
    player = lock_player(player)
    match = Match.objects.select_for_update().get(token=token)
    if player.pk in {match.host_id, match.opponent_id}:
        return match
    if not match.is_open or match.invited_id not in {None, player.pk}:
        raise _conflict(
            match, gettext_lazy("This invitation is no longer open."), code="invitation_closed"
        )
    match.opponent, match.started = player, timezone.now()
    match.save(update_fields=["opponent", "started"])
    return match


@transaction.atomic
def cancel_match(*, token: str, player: Player | None) -> Match:
    """Withdraw an invitation, or decline a rematch."""
    match = Match.objects.involving(player).select_for_update().get(token=token)
    if match.opponent_id or not match.is_by_link:
        raise _conflict(
            match,
            gettext_lazy("The invitation was already accepted. You can resign instead."),
            code="taken",
        )
    if not match.canceled:
        match.canceled, match.canceled_by = True, player
        match.save(update_fields=["canceled", "canceled_by"])
    return match


@transaction.atomic
def set_match_code(*, token: str, maker: Player | None, leg: int, code: str) -> Game:
    """Start game `leg` with the typed code, or raise InvalidCode. Repeating it changes nothing."""
    match, player = _lock_seated(token, maker)
    secret = read_code(match.rules, code)
    if 1 <= leg <= len(match.started_legs):
        # At one screen no game has a maker, so a repeat cannot be used to test a guess.
        if repeated := match.games.filter(leg=leg, maker=player, secret=to_keys(secret)).first():
            return repeated
        raise _conflict(
            match,
            gettext_lazy("The code for game %(leg)s is already set."),
            code="code_set",
            leg=leg,
        )
    if match.is_over:
        raise _conflict(match, gettext_lazy("This match is already over."), code="match_over")
    if match.is_open or leg != match.leg_number or match.maker_of(leg) != player.pk:
        raise _conflict(
            match, gettext_lazy("It is not your turn to set a code."), code="not_your_turn"
        )
    return start_leg(match, leg, secret)


def start_leg(match: Match, leg: int, secret: Code) -> Game:
    """Lock the match first."""
    host, maker_id = match.host_id, match.maker_of(leg)
    columns: dict[str, object]
    if match.against == Opponent.SCREEN:
        kind, columns = Kind.GUIDED if match.guided else Kind.HAND_OVER, {"breaker_id": host}
    elif match.against == Opponent.COMPUTER and maker_id:
        # The computer nearly always breaks a code, so that is no loss in its maker's record.
        kind, columns = Kind.COMPUTER, {"maker_id": host, "level": match.level, "practice": True}
    else:
        kind, columns = Kind.MATCH, {"maker_id": maker_id, "breaker_id": match.maker_of(leg + 1)}
    return start(kind, match.rules, secret, match=match, leg=leg, **columns)


@transaction.atomic
def resign_match(*, token: str, player: Player | None) -> Match:
    """Lose the match. A code that the other player is breaking goes on as practice."""
    match, player = _lock_seated(token, player)
    if match.resigned_by_id == player.pk:
        return match
    if match.is_open:
        reason = gettext_lazy("Nobody has accepted yet. You can cancel the invitation instead.")
        raise _conflict(match, reason, code="not_taken")
    game = _lock_running_game(match)
    if game and not game.board.is_over:
        if game.breaker_id == player.pk:
            end_game(game)
        else:
            game.practice = True
            game.save(update_fields=["practice"])
    match.resigned_by = player
    match.save(update_fields=["resigned_by"])
    return match


@transaction.atomic
def claim_match(*, token: str, player: Player | None) -> Match:
    """Win a match in which the other player's time is up. Repeating it changes nothing."""
    match, player = _lock_seated(token, player)
    if match.timed_out and match.resigned_by_id != player.pk:
        return match
    game = _lock_running_game(match)
    if match.mover_id == player.pk or not match.is_overdue:
        reason = gettext_lazy(
            "A match can be claimed only when the other player has not moved for "
            "%(days)s days on their turn. They may have just moved."
        )
        raise _conflict(match, reason, code="cannot_claim", days=TIME_TO_MOVE.days)
    # The same moment marks the game as the one in which time ran out.
    match.timed_out = end_game(game).finished if game else timezone.now()
    match.resigned_by = match.other_than(player.pk)
    match.save(update_fields=["timed_out", "resigned_by"])
    return match


@transaction.atomic
def offer_rematch(*, token: str, player: Player | None) -> Match:
    """Invite the other player to the same match again, or accept if they already have."""
    match, player = _lock_seated(token, player)
    if match.canceled or not match.is_over:
        raise _conflict(
            match,
            gettext_lazy("A rematch can follow only a finished match."),
            code="match_not_over",
        )
    other = match.other_than(player.pk)
    if other and other.retired:
        reason = gettext_lazy(
            "Your opponent has deleted their account, so there can be no rematch."
        )
        raise _conflict(match, reason, code="opponent_left")
    if match.rematch and not match.rematch.canceled:
        if match.rematch.is_over:
            return offer_rematch(token=match.rematch.token, player=player)
        return accept_match(token=match.rematch.token, player=player)
    same = {name: getattr(match, name) for name in ("rules", "against", "level", "guided")}
    # A match from before 1.3 may have a length that can no longer be chosen.
    legs = min(match.legs + match.legs % 2, MOST_LEGS)
    match.rematch = create_match(host=player, invited=other, rematch_of=match, legs=legs, **same)
    match.save(update_fields=["rematch"])
    return match.rematch


def _lock_running_game(match: Match) -> Game | None:
    """Hold off a guess, which may be arriving right now. Raises Conflict if the match is over."""
    running = match.games.playing().values_list("public_id", flat=True).first()
    game = lock_game(Game.objects.all(), running) if running else None
    if match.is_over:
        raise _conflict(match, gettext_lazy("This match is already over."), code="match_over")
    return game


def _lock_seated(token: str, player: Player | None) -> tuple[Match, Player]:
    if not player:
        raise Match.DoesNotExist
    player = lock_player(player)
    seated = Match.objects.filter(Q(host=player) | Q(opponent=player))
    return seated.select_for_update().get(token=token), player


def _conflict(match: Match, reason: StrOrPromise, **details: Any) -> Conflict:
    address = reverse("games:resume_match", args=[match.token])
    return Conflict(reason, next_link=Link(gettext_lazy("Back to the match"), address), **details)
