"""Who sits in a gathering. One seat may stand for several devices, and so for several players."""

from django.db.models import OuterRef, Q, QuerySet

from games.challenges.models import Challenge
from games.challenges.roster import Roster, roster_by_link
from games.gatherings.models import Answer, Gathering, Member, Round, SeatRequest, round_of
from games.players.models import Player
from games.web.counting import count_of

Seats = dict[Member, list[int]]


def seats_of(gathering: Gathering) -> Seats:
    """The members in the order of joining, each with the ids of its players, the present first."""
    members = list(gathering.members.select_related("player").order_by("pk"))
    players = {member.pk: [member.player_id] for member in members}
    for member in members:
        if member.joined_to_id:
            players[member.joined_to_id].append(member.player_id)
    return {member: players[member.pk] for member in members if not member.removed}


def answers_by_seat(puzzle: Round, seats: Seats) -> dict[Member, Answer]:
    """Of a seat's answers, the latest counts."""
    by_player = {player: member for member, players in seats.items() for player in players}
    given = puzzle.answers.order_by("given")
    return {by_player[each.player_id]: each for each in given if each.player_id in by_player}


def answer_of(member: Member, puzzle: Round) -> Answer | None:
    """The latest, from any of the seat's devices."""
    devices = Member.objects.filter(Q(pk=member.pk) | Q(joined_to=member)).values("player")
    return puzzle.answers.filter(player__in=devices).order_by("given").last()


def roster_of(challenge: Challenge) -> Roster:
    """In a round, players go by the names of their seats, and removed ones are left out."""
    if not (round_ := round_of(challenge)):
        return roster_by_link(challenge)
    members = round_.gathering.members.select_related("player").order_by("pk")
    names = {member.player_id: str(member) for member in members}
    removed = [member.player_id for member in members if member.removed]
    return Roster(names, removed, round_.gathering.members_version)


def requests_in(gathering: Gathering) -> QuerySet[SeatRequest]:
    waiting = SeatRequest.objects.filter(seat__gathering=gathering, seat__gathering__ended=None)
    return waiting.select_related("seat__player").order_by("pk")


def hosted_by(host: Player) -> QuerySet[Gathering]:
    """The latest first, each with its number of `players`."""
    members = Member.objects.filter(gathering=OuterRef("pk"), removed=False)
    return host.gatherings.annotate(players=count_of(members)).order_by("-pk")
