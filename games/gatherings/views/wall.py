"""The projector's page, which is also the remote control on the host's phone."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.coach.services.reviews import review_some
from games.common.answers import is_local, no_news, public_link
from games.engine import from_keys
from games.gatherings.presenters.puzzle import puzzle_on_wall
from games.gatherings.presenters.room import (
    PUZZLE_NOT_RIGHT,
    PUZZLE_RIGHT,
    present_room,
    present_round,
)
from games.models.counting import version_of
from games.models.gathering import Gathering
from games.solver.puzzles import LEVELS
from games.visitors import Request

from .hosted import hosted_gathering, to_screen, unreviewed_in


@require_safe
def screen(request: Request, token: str) -> HttpResponse:
    gathering = hosted_gathering(request, token)
    current = gathering.current_round
    if current.token != token:
        return to_screen(current)
    address = public_link(request, reverse("games:join"))
    context = {
        "address": "" if is_local(address) else address,
        "link": f"{address}?code={gathering.join_code}",
        "join_code": gathering.join_code if gathering.can_be_joined else "",
        "levels": LEVELS,
        "class_rules": gathering.rules,
        "can_play_along": current.is_sealed and not gathering.has_removed(request.player),
    }
    context |= _room(request, gathering, _version(gathering))
    return render(request, _template(gathering), context)


@require_safe
def updates(request: Request, token: str) -> HttpResponse:
    gathering = hosted_gathering(request, token)
    # The host may be pressing the buttons on another device.
    if request.GET.get("phase") != _phase(request, gathering):
        return HttpResponseClientRedirect(reverse("games:screen", args=[token]))
    version = _version(gathering)
    if request.GET.get("seen") == version:
        return no_news()
    if gathering.current_round.revealed:
        review_some(game_ids=unreviewed_in(gathering))
    return render(request, f"{_template(gathering)}#swap-room", _room(request, gathering, version))


def _template(gathering: Gathering) -> str:
    is_puzzle = gathering.current_round.is_puzzle and not gathering.ended
    return f"games/gatherings/{'wall_puzzle' if is_puzzle else 'wall_game'}.html"


def _phase(request: Request, gathering: Gathering) -> str:
    """Changes whenever the buttons, the way to join or the step on the wall do."""
    current = gathering.current_round
    way_in = gathering.can_be_joined, public_link(request, "/")
    shown = current.step_shown, current.answer_shown
    return version_of([current.number, current.revealed, gathering.ended, way_in, shown])


def _version(gathering: Gathering) -> str:
    """Read from the members and the current round alone, since earlier rounds cannot change."""
    current = gathering.current_round
    counted = current.games.filter(practice=False)
    progress = counted.progress() if current.has_games else current.answers.count()
    return version_of([gathering.members_version, progress])


def _room(request: Request, gathering: Gathering, version: str) -> dict[str, Any]:
    """The version is read before the room, so that a guess in between is news next time."""
    current = gathering.current_round
    context: dict[str, Any] = {
        "gathering_name": gathering.name,
        "token": current.token,
        "number": current.number,
        "is_revealed": bool(current.revealed),
        "has_ended": bool(gathering.ended),
    }
    if current.is_puzzle and not gathering.ended:
        context |= puzzle_on_wall(gathering)
    elif current.revealed:
        # With no version, the next poll is news too, and reviews some more.
        version = "" if unreviewed_in(gathering).exists() else version
        room = present_room(gathering, with_accuracy=True)
        shown = gathering.rounds.get(number=room.number)
        context |= {"room": room, "shown_token": shown.token}
        context |= {"secret": from_keys(shown.secret) if shown.has_games else None}
        context |= {"puzzle_right": PUZZLE_RIGHT, "puzzle_not_right": PUZZLE_NOT_RIGHT}
    else:
        context["room"] = present_round(gathering)
    seen = {"phase": _phase(request, gathering), "seen": version}
    context["news_address"] = reverse("games:screen_updates", args=[current.token], query=seen)
    return context
