"""A member's page in a round that has no games: the lobby, or a puzzle."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseStopPolling

from games.engine import MastermindError, from_keys
from games.gatherings.models import Member, Round
from games.gatherings.presenters.puzzle import solution_of
from games.gatherings.presenters.seats import answer_of
from games.gatherings.presenters.standing import own_standing
from games.gatherings.services.rounds import answer_puzzle
from games.gatherings.views.addresses import addressed_by
from games.players.visitors import Request
from games.web.counting import version_of
from games.web.refusals import status_of
from games.web.responses import no_news
from games.web.rows import picture_misfit, rows_of
from games.web.wording import explain, joined
from games.web.wording.errors import Conflict


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, token: str) -> HttpResponse:
    if not (addressed := addressed_by(token)):
        raise Http404
    gathering = addressed.gathering
    if not (member := gathering.members.filter(player=request.player).first()):
        if request.method == "POST":
            _not_counted(request, gettext("This browser has no seat here any more."))
        return redirect("games:challenge", token)
    if request.method == "POST" and addressed.round:
        return _answer(request, addressed.round, member)
    challenge = gathering.current_challenge
    if challenge and (game := challenge.games.broken_by(request.player).first()):
        return redirect(game)
    if token != gathering.current_token:
        return redirect("games:seat", gathering.current_token)
    return _show(request, member)


@require_safe
def news(request: Request, token: str) -> HttpResponse:
    if not (addressed := addressed_by(token)):
        raise Http404
    member = get_object_or_404(addressed.gathering.members, player=request.player)
    if request.GET.get("seen") != _version(member):
        return HttpResponseClientRedirect(reverse("games:seat", args=[token]))
    return no_news() if member.gathering.is_live else HttpResponseStopPolling()


def _answer(request: Request, puzzle: Round, member: Member) -> HttpResponse:
    typed = request.POST.get("code", "")
    try:
        answer_puzzle(puzzle=puzzle, player=request.player, typed=typed)
    except MastermindError as error:
        return _show(request, member, status_of(error), error=explain(error), typed=typed)
    except Conflict as refusal:
        _not_counted(request, explain(refusal))
    return redirect("games:seat", puzzle.token)


def _not_counted(request: Request, why: str) -> None:
    messages.warning(request, joined(gettext("Your answer was not counted."), why))


def _show(
    request: Request, member: Member, status: int = HTTPStatus.OK, **more: Any
) -> HttpResponse:
    gathering, refusal = member.gathering, member.refusal
    seen = {"seen": _version(member)}
    context: dict[str, Any] = {
        "member": member,
        "gathering_name": gathering.name,
        "token": gathering.current_token,
        "number": gathering.current_number,
        "rules": (gathering.current_round or gathering).rules,
        "closed_because": explain(refusal) if refusal else "",
        "standing": own_standing(member),
        "is_following": not refusal,
        "news_address": reverse("games:seat_news", args=[gathering.current_token], query=seen),
    }
    if puzzle := gathering.current_puzzle:
        given = answer_of(member, puzzle)
        code = from_keys(given.code) if given else None
        is_asking = not (puzzle.revealed or refusal)
        context |= {"rows": rows_of(puzzle.turns), "answer": code, "can_change": is_asking}
        context["typed"] = given.code if given else ""
        if puzzle.revealed:
            context |= solution_of(puzzle) | {"misfit": code and picture_misfit(code, puzzle.turns)}
        if is_asking and (more or not given or "change" in request.GET):
            return render(request, "games/gatherings/answer.html", context | more, status=status)
    return render(request, "games/gatherings/seat.html", context)


def _version(member: Member) -> str:
    gathering = member.gathering
    return version_of([gathering.current_number, gathering.revealed, member.version])
