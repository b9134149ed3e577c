"""What the host's views share. Each is a 404 to all but the host."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from games.gatherings import services
from games.models.challenge import Challenge
from games.models.game import Game
from games.models.gathering import Gathering
from games.visitors import Request


def hosted_round(request: Request, token: str) -> Challenge:
    return get_object_or_404(request.player.challenges.select_related("gathering"), token=token)


def hosted_gathering(request: Request, token: str) -> Gathering:
    """A challenge becomes a gathering when its host first opens one of these pages."""
    challenge = hosted_round(request, token)
    return challenge.gathering or services.gather(challenge=challenge)


def to_screen(challenge: Challenge) -> HttpResponse:
    return redirect("games:screen", challenge.token)


def unreviewed_in(gathering: Gathering) -> QuerySet[Game, UUID]:
    """Few are, since most have been reviewed for their ending card."""
    return Game.objects.filter(challenge__gathering=gathering).rated().unreviewed_ids()
