"""The projector's page and its controls. Each is a 404 to all but the host."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games import limits
from games.challenges.forms import ChallengeForm
from games.challenges.services import create_challenge
from games.coach.services.reviews import review_so_far, review_some
from games.coach.views.reviews import review_context
from games.common.answers import no_news, public_link, render_form
from games.common.choosing import is_submitted, show_form
from games.common.fields import cleaned, first_error
from games.engine import MastermindError, from_keys
from games.gatherings import services
from games.gatherings.forms import MemberForm
from games.gatherings.presenters.room import own_name, present_room, present_round
from games.gatherings.presenters.spreadsheet import results_csv, results_workbook
from games.models import Challenge, Game, Gathering, rule_fields, version_of
from games.play.presenters.game import present
from games.refusals import ask_to_wait
from games.visitors import Request, player_for_new_game
from games.wording import explain
from games.wording.errors import Conflict

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request) -> HttpResponse:
    form = ChallengeForm(request.POST)
    if not is_submitted(request, form):
        return show_form(request, "games/gatherings/new.html", form)
    host = player_for_new_game(request)
    return _to_screen(create_challenge(maker=host, rules=form.rules, secret=form.secret))


@require_safe
def screen(request: Request, token: str) -> HttpResponse:
    gathering = _gathering(request, token)
    if gathering.current_round.token != token:
        return _to_screen(gathering.current_round)
    address = public_link(request, reverse("games:join"))
    context = {"address": address, "link": f"{address}?code={gathering.join_code}"}
    return render(request, "games/gatherings/screen.html", context | _room(gathering))


@require_safe
def updates(request: Request, token: str) -> HttpResponse:
    gathering = _gathering(request, token)
    # The host may be pressing the buttons on another device.
    if request.GET.get("phase") != _phase(gathering):
        return HttpResponseClientRedirect(reverse("games:screen", args=[token]))
    if request.GET.get("seen") == _version(gathering):
        return no_news()
    if gathering.current_round.revealed:
        review_some(game_ids=_unreviewed(gathering))
    return render(request, "games/gatherings/screen.html#swap-room", _room(gathering))


@require_safe
def results(request: Request, token: str, *, as_csv: bool = False) -> HttpResponse:
    """The file is whole: until every game has its accuracy, the answer is a page that waits."""
    limits.EXPORTS.require_room(request)
    gathering = _gathering(request, token)
    review_some(game_ids=_unreviewed(gathering), seconds=10)
    if _unreviewed(gathering).exists():
        return ask_to_wait(request, back=services.to_projector(gathering.current_round))
    limits.EXPORTS.spend(request)
    room = present_room(gathering, with_accuracy=True)
    if as_csv:
        content = results_csv(room, gathering.current_round.number)
        return _download(content, "text/csv; charset=utf-8", "mastermind-results.csv")
    return _download(results_workbook(room), _WORKBOOK, "mastermind-results.xlsx")


@require_safe
def board(request: Request, token: str, game_id: UUID) -> HttpResponse:
    challenge = _hosted(request, token)
    game = get_object_or_404(challenge.games, public_id=game_id)
    if not challenge.revealed:
        reason = gettext_lazy("Boards open here once you have revealed the code.")
        raise Conflict(reason, code="not_revealed", way_on=services.to_projector(challenge))
    limits.SOLVER.spend(request)
    review = review_so_far(game)
    view = present(game, request.player)
    member = game.breaker and game.breaker.memberships.filter(gathering__rounds=challenge).first()
    context = review_context(view, review) | {"name": member or view.opponent, "token": token}
    return render(request, "games/gatherings/board.html", context)


@require_POST
def reveal(request: Request, token: str) -> HttpResponse:
    services.reveal_round(challenge=(challenge := _hosted(request, token)))
    return _to_screen(challenge)


@require_http_methods(["GET", "HEAD", "POST"])
def next_round(request: Request, token: str) -> HttpResponse:
    challenge = _hosted(request, token)
    context: dict[str, Any] = {"rules": challenge.rules, "token": token}
    if request.method != "POST":
        return render(request, "games/gatherings/next_code.html", context)
    typed = {name: request.POST.get(name) for name in ("code", "random")}
    if not (form := ChallengeForm(rule_fields(challenge.rules) | typed)).is_valid():
        context["error"] = first_error(form)
        return render_form(request, "games/gatherings/next_code.html", context)
    limits.NEW_GAMES.spend(request)
    return _to_screen(services.start_next_round(challenge=challenge, secret=form.secret))


@require_POST
def end(request: Request, token: str) -> HttpResponse:
    services.end_gathering(challenge=(challenge := _hosted(request, token)))
    return _to_screen(challenge)


@require_POST
def renew_join_code(request: Request, token: str) -> HttpResponse:
    services.renew_join_code(challenge=(challenge := _hosted(request, token)))
    return _to_screen(challenge)


@require_http_methods(["GET", "HEAD", "POST"])
def members(request: Request, token: str) -> HttpResponse:
    gathering, error = _gathering(request, token), ""
    if request.method == "POST":
        try:
            fields = cleaned(MemberForm(request.POST))
        except MastermindError as refused:
            error = explain(refused)
        else:
            services.change_member(challenge=gathering.current_round, **fields)
            return redirect(f"{request.path}#member-{fields['member_id']}")
    listed = gathering.members.select_related("player__user").order_by("removed", "pk")
    context = {"members": [(each, own_name(each)) for each in listed], "token": token}
    return render_form(request, "games/gatherings/members.html", context | {"error": error})


def _hosted(request: Request, token: str) -> Challenge:
    return get_object_or_404(request.player.challenges.select_related("gathering"), token=token)


def _gathering(request: Request, token: str) -> Gathering:
    """A challenge becomes a gathering when its host first opens one of these pages."""
    challenge = _hosted(request, token)
    return challenge.gathering or services.gather(challenge=challenge)


def _to_screen(challenge: Challenge) -> HttpResponse:
    return redirect("games:screen", challenge.token)


def _phase(gathering: Gathering) -> str:
    """Changes whenever the buttons or the join code do."""
    current = gathering.current_round
    flags = current.revealed, gathering.ended, gathering.can_be_joined
    return f"{current.number}.{''.join(str(int(bool(flag))) for flag in flags)}"


def _version(gathering: Gathering) -> str:
    """Read from the members and the current round alone, since earlier rounds cannot change."""
    counted = gathering.current_round.games.filter(practice=False)
    return version_of([gathering.members_version, counted.progress()])


def _room(gathering: Gathering) -> dict[str, Any]:
    # Read before the room, so that a guess in between is news next time.
    current, version = gathering.current_round, _version(gathering)
    if current.revealed:
        # With no version, the next poll is news too, and reviews some more.
        version = "" if _unreviewed(gathering).exists() else version
        room = present_room(gathering, with_accuracy=True)
    else:
        room = present_round(gathering)
    seen = {"phase": _phase(gathering), "seen": version}
    shown = gathering.rounds.get(number=room.number)
    return {
        "room": room,
        "token": current.token,
        "shown_token": shown.token,
        "secret": from_keys(shown.secret) if shown.revealed else None,
        "join_code": gathering.join_code if gathering.can_be_joined else "",
        "has_ended": bool(gathering.ended),
        "news_address": reverse("games:screen_updates", args=[current.token], query=seen),
    }


def _unreviewed(gathering: Gathering) -> QuerySet[Game, UUID]:
    """Few are, since most have been reviewed for their ending card."""
    return Game.objects.filter(challenge__gathering=gathering).rated().unreviewed_ids()


def _download(content: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = f'attachment; filename="{name}"'
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
