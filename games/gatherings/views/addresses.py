"""What the token in a gathering's address stands for."""

from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from games.challenges.models import Challenge
from games.gatherings.models import Gathering, Round
from games.players.visitors import Request


class Addressed(NamedTuple):
    gathering: Gathering
    round: Round | None
    """None for the lobby."""

    @property
    def number(self) -> int:
        return self.round.number if self.round else 0

    @property
    def challenge(self) -> Challenge | None:
        return self.round.challenge if self.round else None


def addressed_by(token: str) -> Addressed | None:
    if round_ := Round.objects.select_related("gathering", "challenge").filter(token=token).first():
        return Addressed(round_.gathering, round_)
    gathering = Gathering.objects.filter(token=token).first()
    return Addressed(gathering, None) if gathering else None


def hosted_at(request: Request, token: str) -> Addressed:
    """The host's pages are a 404 to everyone else."""
    addressed = addressed_by(token)
    if not addressed or addressed.gathering.host_id != request.player.pk:
        raise Http404
    return addressed


def to_wall(gathering: Gathering) -> HttpResponse:
    # A service may just have added a round, which this copy of the gathering does not know of.
    latest = Gathering.objects.get(pk=gathering.pk)
    return redirect("games:wall", latest.current_token)
