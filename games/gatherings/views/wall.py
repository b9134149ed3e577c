"""The projector's page, which is also the remote control on the host's phone."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.challenges.models import Challenge
from games.coach.services.reviews import review_some
from games.engine import from_keys
from games.gatherings.models import Gathering
from games.gatherings.presenters.puzzle import puzzle_on_wall
from games.gatherings.presenters.scoreboard import (
    PUZZLE_NOT_RIGHT,
    PUZZLE_RIGHT,
    present_open_round,
    present_scoreboard,
    unreviewed_in,
)
from games.gatherings.presenters.seats import requests_in
from games.gatherings.views.addresses import hosted_at
from games.players.visitors import Request
from games.puzzles.ideas import titled
from games.solver.puzzles import ideas_of, levels_of
from games.web.counting import version_of
from games.web.network import is_local, public_link
from games.web.responses import no_news


@require_safe
def show(request: Request, token: str) -> HttpResponse:
    gathering = hosted_at(request, token).gathering
    if token != gathering.current_token:
        return redirect("games:wall", gathering.current_token)
    address = public_link(request, reverse("games:join"))
    context = {
        "address": "" if is_local(address) else address,
        "link": address if gathering.school_class_id else f"{address}?code={gathering.join_code}",
        "join_code": gathering.join_code if gathering.can_be_joined else "",
        "school_class": gathering.school_class,
        "levels": levels_of(gathering.rules),
        "ideas": titled(ideas_of(gathering.rules)),
        "class_rules": gathering.rules,
        "can_play_along": gathering.host_may_play and not gathering.has_removed(request.player),
    }
    context |= _what_changes(request, gathering, _version(gathering))
    return render(request, _template(gathering), context)


@require_safe
def updates(request: Request, token: str) -> HttpResponse:
    gathering = hosted_at(request, token).gathering
    # The host may be pressing the buttons on another device.
    if request.GET.get("phase") != _phase(request, gathering):
        return HttpResponseClientRedirect(reverse("games:wall", args=[token]))
    version = _version(gathering)
    if request.GET.get("seen") == version:
        return no_news()
    if gathering.revealed:
        review_some(game_ids=unreviewed_in(gathering))
    context = _what_changes(request, gathering, version)
    return render(request, f"{_template(gathering)}#swap-scoreboard", context)


def _template(gathering: Gathering) -> str:
    is_puzzle = gathering.current_puzzle and not gathering.ended
    return f"games/gatherings/{'wall_puzzle' if is_puzzle else 'wall_game'}.html"


def _phase(request: Request, gathering: Gathering) -> str:
    """Changes whenever the buttons, the way to join or the step on the wall do."""
    puzzle = gathering.current_puzzle
    stage = gathering.current_number, gathering.revealed, gathering.ended
    way_in = gathering.can_be_joined, public_link(request, "/")
    return version_of([stage, way_in, puzzle and (puzzle.step_shown, puzzle.answer_shown)])


def _version(gathering: Gathering) -> str:
    """Read from the members and the current round alone, since earlier rounds cannot change."""
    challenge, puzzle = gathering.current_challenge, gathering.current_puzzle
    guesses = challenge and challenge.games.filter(practice=False).progress()
    return version_of([gathering.members_version, guesses, puzzle and puzzle.answers.count()])


def _what_changes(request: Request, gathering: Gathering, version: str) -> dict[str, Any]:
    """The version is read before all this, so that a guess in between is news next time."""
    context: dict[str, Any] = {
        "gathering_name": gathering.name,
        "token": gathering.current_token,
        "number": gathering.current_number,
        "is_revealed": bool(gathering.revealed),
        "has_ended": bool(gathering.ended),
        "requests": requests_in(gathering),
    }
    if gathering.current_puzzle and not gathering.ended:
        context |= puzzle_on_wall(gathering.current_puzzle)
    elif gathering.revealed:
        is_reviewed = not unreviewed_in(gathering).exists()
        context["scoreboard"] = scoreboard = present_scoreboard(gathering, with_accuracy=True)
        if is_reviewed:
            context["most_accurate"] = scoreboard.most_accurate
        else:
            # With no version, the next poll is news too, and reviews some more.
            version = ""
        context |= {"puzzle_right": PUZZLE_RIGHT, "puzzle_not_right": PUZZLE_NOT_RIGHT}
        shown = Challenge.objects.filter(
            round__gathering=gathering, round__number=scoreboard.number
        )
        if challenge := shown.first():
            context |= {"shown_token": challenge.token, "secret": from_keys(challenge.secret)}
    else:
        context["scoreboard"] = present_open_round(gathering)
    seen = {"phase": _phase(request, gathering), "seen": version}
    context["news_address"] = reverse("games:wall_updates", args=[context["token"]], query=seen)
    return context
