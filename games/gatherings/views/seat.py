"""A member's page in a round that has no games: the lobby, or a puzzle."""

from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseStopPolling

from games.common.answers import no_news
from games.common.rows import picture_misfit, rows_of
from games.engine import MastermindError, from_keys
from games.gatherings import services
from games.gatherings.presenters.puzzle import solution_of
from games.gatherings.presenters.seats import answer_of
from games.gatherings.presenters.standing import own_standing
from games.models.challenge import Challenge
from games.models.counting import version_of
from games.models.gathering import Member
from games.refusals import status_of
from games.visitors import Request
from games.wording import explain, read_code
from games.wording.errors import Conflict


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, token: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge, token=token, gathering__isnull=False)
    members = Member.objects.filter(gathering=challenge.gathering_id, player=request.player)
    if not (member := members.first()):
        return redirect(challenge)
    if request.method == "POST":
        return _answer(request, challenge, member)
    current = member.gathering.current_round
    if game := current.games.broken_by(request.player).first():
        return redirect(game)
    return _show(request, member) if current == challenge else redirect("games:seat", current.token)


@require_safe
def news(request: Request, token: str) -> HttpResponse:
    members = request.player.memberships.select_related("gathering")
    member = get_object_or_404(members, gathering__rounds__token=token)
    if request.GET.get("seen") != _version(member):
        return HttpResponseClientRedirect(reverse("games:seat", args=[token]))
    return no_news() if member.gathering.is_live else HttpResponseStopPolling()


def _answer(request: Request, puzzle: Challenge, member: Member) -> HttpResponse:
    typed = request.POST.get("code", "")
    try:
        code = read_code(puzzle.rules, typed)
        services.answer_puzzle(challenge=puzzle, player=request.player, code=code)
    except MastermindError as error:
        return _show(request, member, status_of(error), error=explain(error), typed=typed)
    except Conflict:  # The page says why: the puzzle is closed, or the seat is gone.
        pass
    return redirect("games:seat", puzzle.token)


def _show(
    request: Request, member: Member, status: int = HTTPStatus.OK, **more: Any
) -> HttpResponse:
    gathering, current = member.gathering, member.gathering.current_round
    refusal = member.refusal
    context: dict[str, Any] = {
        "member": member,
        "gathering_name": gathering.name,
        "token": current.token,
        "number": current.number,
        "rules": current.rules,
        "rows": rows_of(current.turns),
        "closed_because": explain(refusal) if refusal else "",
        "standing": own_standing(gathering, member),
        "news_address": reverse(
            "games:seat_news", args=[current.token], query={"seen": _version(member)}
        ),
    }
    given = answer_of(member, current)
    context["answer"] = code = from_keys(given.code) if given else None
    if current.is_puzzle and current.revealed:
        context |= solution_of(current) | {"misfit": code and picture_misfit(code, current.turns)}
    is_asking = current.is_puzzle and not (current.revealed or refusal)
    if is_asking and (more or not given or "change" in request.GET):
        return render(request, "games/gatherings/answer.html", context | more, status=status)
    return render(request, "games/gatherings/seat.html", context | {"can_change": is_asking})


def _version(member: Member) -> str:
    current = member.gathering.current_round
    return version_of([current.number, current.revealed, member.version])
