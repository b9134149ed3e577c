"""The host's controls."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from games import limits, solving
from games.challenges.forms import ChallengeForm
from games.common.answers import render_form
from games.common.choosing import is_submitted, show_form
from games.common.fields import cleaned, first_error
from games.common.forms import PuzzleForm
from games.common.positions import fields_of_turn, is_solved, read_turns
from games.engine import MastermindError
from games.gatherings import services
from games.gatherings.forms import JoinSeatsForm, LobbyForm, MemberForm, WallForm
from games.models.challenge import Challenge
from games.models.columns import rule_fields
from games.players.guests import name_guest
from games.visitors import Request, player_for_new_game
from games.wording import InvalidInput, explain

from .hosted import hosted_gathering, hosted_round, to_screen


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request) -> HttpResponse:
    if not is_submitted(request, form := LobbyForm(request.POST)):
        return show_form(request, "games/gatherings/new.html", form)
    host, names = player_for_new_game(request), form.cleaned_data
    name_guest(player=host, name=names["name"])
    return to_screen(services.open_lobby(host=host, rules=form.rules, name=names["title"]))


@require_POST
def reveal(request: Request, token: str) -> HttpResponse:
    services.reveal_round(challenge=(challenge := hosted_round(request, token)))
    return to_screen(challenge)


@require_http_methods(["GET", "HEAD", "POST"])
def next_round(request: Request, token: str) -> HttpResponse:
    challenge = hosted_round(request, token)
    rules = challenge.gathering.rules if challenge.gathering else challenge.rules
    context: dict[str, Any] = {"rules": rules, "token": token}
    if request.method != "POST":
        return render(request, "games/gatherings/next_code.html", context)
    typed = {name: request.POST.get(name) for name in ("code", "random")}
    if not (form := ChallengeForm(rule_fields(rules) | typed)).is_valid():
        context["error"] = first_error(form)
        return render_form(request, "games/gatherings/next_code.html", context)
    limits.NEW_GAMES.spend(request)
    return to_screen(services.start_next_round(challenge=challenge, secret=form.secret))


@require_POST
def next_puzzle(request: Request, token: str) -> HttpResponse:
    """A new puzzle of a `level`, or the position in the form's rules and `turn` fields."""
    gathering, form = hosted_gathering(request, token), PuzzleForm(request.POST)
    level = cleaned(form)["level"]
    limits.NEW_GAMES.spend(request)
    if written := request.POST.getlist("turn"):
        rules, turns = form.rules, tuple(read_turns(form.rules, map(fields_of_turn, written)))
    else:
        rules, turns = gathering.rules, solving.new_puzzle(gathering.rules, level)
    if is_solved(turns) or not solving.count_remaining(rules, turns):
        reason = gettext_lazy("A puzzle needs rows that some code fits, and that do not show it.")
        raise InvalidInput(reason, code="no_puzzle")
    challenge = hosted_round(request, token)
    return to_screen(services.start_puzzle_round(challenge=challenge, rules=rules, turns=turns))


@require_POST
def show_on_wall(request: Request, token: str) -> HttpResponse:
    challenge, fields = hosted_round(request, token), cleaned(WallForm(request.POST))
    services.show_on_wall(challenge=challenge, step=fields["step"] or 0, answer=fields["answer"])
    return to_screen(challenge)


@require_POST
def end(request: Request, token: str) -> HttpResponse:
    services.end_gathering(challenge=(challenge := hosted_round(request, token)))
    return to_screen(challenge)


@require_POST
def renew_join_code(request: Request, token: str) -> HttpResponse:
    services.renew_join_code(challenge=(challenge := hosted_round(request, token)))
    return to_screen(challenge)


@require_http_methods(["GET", "HEAD", "POST"])
def members(request: Request, token: str) -> HttpResponse:
    gathering, error = hosted_gathering(request, token), ""
    current = gathering.current_round
    if request.method == "POST":
        try:
            return redirect(f"{request.path}#member-{_change_members(request, current)}")
        except MastermindError as refused:
            error = explain(refused)
    listed = gathering.members.select_related("player", "joined_to").order_by("removed", "pk")
    # The boards of the latest game that was revealed.
    played = (
        gathering.rounds.filter(games__isnull=False)
        .exclude(revealed=None)
        .order_by("number")
        .last()
    )
    boards = dict(played.games.values_list("breaker", "public_id")) if played else {}
    context = {
        "members": [(member, boards.get(member.player_id)) for member in listed],
        "boards_token": played and played.token,
        "token": token,
        "error": error,
    }
    return render_form(request, "games/gatherings/members.html", context)


def _change_members(request: Request, challenge: Challenge) -> int:
    """Return the id of the member to look at. Raises MastermindError."""
    if "first" in request.POST:
        ids: list[int] = list(cleaned(JoinSeatsForm(request.POST)).values())
        services.join_seats(challenge=challenge, member_ids=ids)
        return max(ids)
    fields = cleaned(MemberForm(request.POST))
    services.change_member(challenge=challenge, **fields)
    return int(fields["member_id"])
