"""The host's controls."""

from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from games.challenges.models import Challenge
from games.engine import MastermindError
from games.gatherings.forms import LobbyForm, MemberForm, NextCodeForm, RequestForm, WallForm
from games.gatherings.models import Gathering
from games.gatherings.presenters.seats import hosted_by, requests_in
from games.gatherings.services.hosting import end_gathering, gather, open_lobby, renew_join_code
from games.gatherings.services.members import change_member
from games.gatherings.services.moving import answer_request
from games.gatherings.services.rounds import (
    reveal_round,
    show_on_wall,
    start_code_round,
    start_puzzle_round,
)
from games.gatherings.views.addresses import hosted_at, to_wall
from games.players.guests import name_guest
from games.players.visitors import Request, player_for_new_game
from games.puzzles.checks import count_answers
from games.puzzles.forms import PuzzleForm
from games.web import rate_limits, solving
from games.web.choosing import is_submitted, show_form
from games.web.fields import cleaned, first_error
from games.web.forms import rule_fields
from games.web.idempotency import act_once, repeatable
from games.web.positions import read_turns
from games.web.responses import render_form
from games.web.wording import InvalidInput, explain

_A_PAGE = 10


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request) -> HttpResponse:
    if not is_submitted(request, form := LobbyForm(request.POST)):
        earlier = hosted_by(request.player).filter(school_class=None)
        page = Paginator(earlier, _A_PAGE).get_page(request.GET.get("page"))
        return show_form(request, "games/gatherings/new.html", form, gatherings=page)
    if "worksheet" in request.POST:
        return redirect(reverse("games:sheet", query=rule_fields(form.rules)))

    def open_it() -> HttpResponse:
        host, names = player_for_new_game(request), form.cleaned_data
        name_guest(player=host, name=names["name"])
        return to_wall(open_lobby(host=host, rules=form.rules, name=names["title"]))

    return act_once(request, open_it)


@require_POST
def gather_challenge(request: Request, token: str) -> HttpResponse:
    return to_wall(gather(challenge=get_object_or_404(request.player.challenges, token=token)))


@require_POST
def reveal(request: Request, token: str) -> HttpResponse:
    hosted = hosted_at(request, token)
    reveal_round(gathering=hosted.gathering, number=hosted.number)
    return to_wall(hosted.gathering)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def next_round(request: Request, token: str) -> HttpResponse:
    hosted = hosted_at(request, token)
    rules = hosted.gathering.rules
    context: dict[str, Any] = {"rules": rules, "token": token}
    if request.method != "POST":
        return render(request, "games/gatherings/next_code.html", context)
    typed = {name: request.POST.get(name) for name in ("code", "random")}
    if not (form := NextCodeForm(rule_fields(rules) | typed)).is_valid():
        context["error"] = first_error(form)
        return render_form(request, "games/gatherings/next_code.html", context)

    def start() -> HttpResponse:
        rate_limits.NEW_GAMES.spend(request)
        start_code_round(gathering=hosted.gathering, after=hosted.number, secret=form.secret)
        return to_wall(hosted.gathering)

    return act_once(request, start)


@require_POST
def next_puzzle(request: Request, token: str) -> HttpResponse:
    """A puzzle of a `level` or an `idea`, or the position in the form's rules and `turn` fields."""
    hosted, form = hosted_at(request, token), PuzzleForm(request.POST)
    gathering, fields = hosted.gathering, cleaned(form)
    rate_limits.NEW_GAMES.spend(request)
    if written := request.POST.getlist("turn"):
        rules, turns = form.rules, tuple(read_turns(form.rules, *written))
    else:
        rules = gathering.rules
        [turns] = solving.new_puzzles(rules, level=fields["level"], idea=fields["idea"])
    if not count_answers(rules, turns):
        reason = gettext_lazy("A puzzle needs rows that some code fits, and that do not show it.")
        raise InvalidInput(reason, code="no_puzzle")
    idea = "" if written else fields["idea"] or ""
    start_puzzle_round(
        gathering=gathering, after=hosted.number, rules=rules, turns=turns, idea=idea
    )
    return to_wall(gathering)


@require_POST
def choose_for_wall(request: Request, token: str) -> HttpResponse:
    (gathering, puzzle), fields = hosted_at(request, token), cleaned(WallForm(request.POST))
    if puzzle:
        show_on_wall(puzzle=puzzle, step=fields["step"] or 0, answer=fields["answer"])
    return to_wall(gathering)


@require_POST
def end(request: Request, token: str) -> HttpResponse:
    gathering = hosted_at(request, token).gathering
    end_gathering(gathering=gathering)
    return to_wall(gathering)


@require_POST
def new_join_code(request: Request, token: str) -> HttpResponse:
    gathering = hosted_at(request, token).gathering
    renew_join_code(gathering=gathering)
    return to_wall(gathering)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def members(request: Request, token: str) -> HttpResponse:
    gathering, error = hosted_at(request, token).gathering, ""
    if request.method == "POST":
        try:
            return act_once(request, partial(_change_members, request, gathering))
        except MastermindError as refused:
            error = explain(refused)
    listed = gathering.members.filter(joined_to=None).select_related("player")
    listed = listed.order_by("removed", "pk")
    # Each member's name leads to their board in the latest round that was revealed.
    revealed = Challenge.objects.filter(round__gathering=gathering).exclude(revealed=None)
    played = revealed.filter(games__isnull=False).order_by("round__number").last()
    boards = dict(played.games.values_list("breaker", "public_id")) if played else {}
    context = {
        "members": [(member, boards.get(member.player_id)) for member in listed],
        "boards_token": played and played.token,
        "token": token,
        "requests": requests_in(gathering),
        "error": error,
    }
    return render_form(request, "games/gatherings/members.html", context)


def _change_members(request: Request, gathering: Gathering) -> HttpResponse:
    """Raises MastermindError."""
    fields = cleaned(MemberForm(request.POST))
    change_member(gathering=gathering, **fields)
    return redirect(f"{request.path}#member-{fields['member_id']}")


@require_POST
def move_seat(request: Request, token: str) -> HttpResponse:
    gathering = hosted_at(request, token).gathering
    answer_request(gathering=gathering, **cleaned(RequestForm(request.POST)))
    return to_wall(gathering)
