from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext

from games.challenges.lifecycle import describe_challenge
from games.challenges.merging import NEVER, discount_own_goes, first_move, goes_of_both, keep_one_go
from games.challenges.models import Challenge
from games.challenges.presenters import sent_challenges
from games.engine import Status
from games.gatherings.models import Answer, Gathering, Member, Round, SeatRequest
from games.gatherings.services.hosting import end_gathering
from games.gatherings.services.members import save_with_distinct_name
from games.play.lifecycle import notice_of_own_games
from games.play.models import Game
from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player


@register
class _Gatherings(Lifecycle):
    stakes = [
        Stakes(Answer, ("player", "round__gathering__host")),
        Stakes(SeatRequest, ("player",)),
        Stakes(Member, ("player", "gathering__host")),
        Stakes(Gathering, ("host",)),
    ]

    def lock(self, player: Player) -> None:
        joined = player.memberships.values("gathering")
        gatherings = Gathering.objects.filter(Q(pk__in=joined) | Q(host=player))
        list(gatherings.select_for_update(no_key=True).order_by("pk").values("pk"))

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        notices, rounds = [], Challenge.objects.exclude(round=None)
        for challenge, counted, second in goes_of_both(rounds, guest, owner, _rank_in_round):
            counted.guesses_elsewhere += _guesses_before(counted, second, challenge)
            counted.save(update_fields=["guesses_elsewhere"])
        SeatRequest.objects.filter(player=guest).delete()
        if keep_one_go(rounds, guest, owner, _rank_in_round):
            notices.append(
                gettext(
                    "You were in a gathering twice. Where you played a round twice, "
                    "one game counts, with the guesses of both. The other goes on as practice."
                )
            )
        # This comes before the seats, since a host keeps a seat only if a go of theirs counts.
        if discount_own_goes(guest, owner):
            notices.append(notice_of_own_games())
        _move_seats(guest, owner)
        _move_answers(guest, owner)
        guest.gatherings.update(host=owner)
        return notices

    def retire(self, player: Player) -> None:
        for gathering in player.gatherings.filter(ended=None):
            end_gathering(gathering=gathering)
        player.memberships.update(name="", own_name="")

    def export(self, player: Player) -> Iterable[Section]:
        codes = sent_challenges(player).exclude(round=None).select_related("round")
        puzzles = Round.objects.filter(gathering__host=player, challenge=None)
        return [
            Section("challenges", codes.order_by("pk"), _describe_code),
            Section("challenges", puzzles.order_by("pk"), _describe_puzzle),
            Section("gatherings", player.memberships.order_by("pk"), _describe_seat),
        ]


def _rank_in_round(go: Game) -> tuple[int, bool, datetime]:
    """A result comes first, then a go that was begun in time, and then an empty board.

    Between two alike, a seat that the host has not removed comes first, then the earlier result.
    """
    round_ = Round.objects.get(challenge=go.challenge_id)
    is_removed = round_.gathering.has_removed(go.breaker)
    if go.finished and not go.practice:
        return 0, is_removed, go.finished
    if first_move(go) < (round_.revealed or NEVER):
        return 1, is_removed, NEVER
    return 2, False, NEVER


def _guesses_before(counted: Game, second: Game, challenge: Challenge) -> int:
    """What the second board had told the player by the end of the one that counts."""
    end = min(counted.finished or NEVER, challenge.revealed or NEVER)
    if second.finished and second.finished < end and second.status != Status.WON:
        return second.rounds  # It showed the code.
    return second.guesses_elsewhere + sum(each.created < end for each in second.guesses.all())


def _move_seats(guest: Player, owner: Player) -> None:
    """One person is in a gathering once, and in their own only if they play along."""
    playing_along = Gathering.objects.filter(round__challenge__games__breaker__in=[guest, owner])
    for member, host in [(guest, owner), (owner, guest)]:
        member.memberships.filter(gathering__host=host).exclude(
            gathering__in=playing_along
        ).delete()
    for second in guest.memberships.filter(gathering__members__player=owner):
        first = Member.objects.get(gathering=second.gathering_id, player=owner)
        # A host who removes one of two seats means to leave the other.
        kept, spare = sorted([first, second], key=lambda member: member.removed)
        spare.former_seats.exclude(pk=kept.pk).update(joined_to=kept)
        spare.delete()
        if spare.name and not kept.name:
            kept.refresh_from_db()
            kept.name = spare.name
            save_with_distinct_name(kept)
    guest.memberships.update(player=owner)


def _move_answers(guest: Player, owner: Player) -> None:
    """Of two answers to one puzzle the later counts, as when a member changes theirs."""
    for answer in guest.answers.filter(round__answers__player=owner):
        both = Answer.objects.filter(round=answer.round_id, player__in=[guest, owner])
        both.earliest("given").delete()
    guest.answers.update(player=owner)


def _describe_code(challenge: Challenge) -> dict[str, Any]:
    return describe_challenge(challenge) | {"round": challenge.round.number}


def _describe_puzzle(puzzle: Round) -> dict[str, Any]:
    return {
        "link": reverse("games:challenge", args=[puzzle.token]),
        "rules": asdict(puzzle.rules),
        "secret": puzzle.solution if puzzle.revealed else None,
        "round": puzzle.number,
        "revealed": puzzle.revealed is not None,
        "to_beat": None,
        "tries": 0,
        "created": puzzle.created,
    }


def _describe_seat(member: Member) -> dict[str, Any]:
    answers = member.player.answers.filter(round__gathering=member.gathering_id).order_by("given")
    return {
        "gathering": member.gathering.name or None,
        "name": str(member),
        "name_given_by_host": member.name or None,
        "removed": member.removed,
        "answers": [
            {"code": code, "round": number}
            for code, number in answers.values_list("code", "round__number")
        ],
    }
