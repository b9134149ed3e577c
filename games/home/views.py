"""The front page, which is a board."""

from http import HTTPStatus
from typing import Any

from django.db.models import Q
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.challenges.dailies import daily_record_of
from games.engine import Rules
from games.gatherings.models import gathering_being_hosted
from games.home.lines import game_lines
from games.home.turns import has_seen_turns, turns_version
from games.matches.models import Match
from games.matches.presenters import present_matches
from games.models.columns import SETTINGS
from games.models.kinds import Kind
from games.play.forms import SoloRulesForm, StartForm
from games.play.models import Game
from games.play.presenters import GameView, blank_board, for_a_list, present
from games.play.responses import show_board, show_page
from games.play.services import start_game
from games.players.models import Player
from games.players.visitors import Request, player_for_new_game
from games.web.choosing import rules_context
from games.web.fields import first_error
from games.web.idempotency import act_once, repeatable
from games.web.responses import no_news

_LISTED = 5
_CHOICES = {*SETTINGS, "preset", "devious", "guided"}
# No game holds the chosen rules before the first guess, so the browser does.
_CHOICE_COOKIE = "chosen_rules"
_SOLO_KINDS = [kind for kind in Kind if kind.traits.offers_rules]


@require_safe
def home(request: Request) -> HttpResponse:
    """Show an empty board for the rules in the address, or else carry on where the visitor was."""
    if has_seen_turns(request):
        return no_news()
    if not request.GET.keys() & _CHOICES:
        chosen = QueryDict(request.COOKIES.get(_CHOICE_COOKIE))
        if chosen and SoloRulesForm(chosen).is_valid():
            return _show_chosen(request, chosen)
        return _show(request, _latest_board(request.player))
    if not SoloRulesForm(request.GET).is_valid():
        return _show_chosen(request, request.GET)
    if request.htmx.target == "rules-error":
        # The chooser asks first, so that refused rules leave the board behind it as it is.
        return HttpResponseClientRedirect(request.get_full_path())
    response = _show_chosen(request, request.GET)
    choice = urlencode({name: request.GET[name] for name in request.GET.keys() & _CHOICES})
    response.set_cookie(_CHOICE_COOKIE, choice, httponly=True, samesite="Lax")
    return response


@repeatable
@require_POST
def start(request: Request) -> HttpResponse:
    form = StartForm(request.POST)
    if not form.is_valid():
        return _show_chosen(request, request.POST, first_error(form))

    def play() -> HttpResponse:
        game = start_game(
            breaker=player_for_new_game(request),
            rules=form.rules,
            first_guess=form.guess,
            devious=form.is_devious,
            guided=form.is_guided,
        )
        return redirect(game)

    response = act_once(request, play)
    if _CHOICE_COOKIE in request.COOKIES:
        response.delete_cookie(_CHOICE_COOKIE)
    return response


def _latest_board(player: Player) -> GameView:
    solo = Game.objects.broken_by(player).outside_matches().filter(kind__in=_SOLO_KINDS)
    solo = solo.order_by("-pk")
    if not (last := solo.first()):
        return blank_board(Rules())
    # A game with no guess gives way to any later one.
    running = solo.playing().without_unplayed().first() if last.finished else last
    return present(running, player) if running else blank_board(last.rules, Kind(last.kind))


def _show_chosen(request: Request, fields: Any, error: str = "") -> HttpResponse:
    context = rules_context(form := SoloRulesForm(fields))
    context |= {"error": error, "typed": request.POST.get("code", "")}
    status = HTTPStatus.UNPROCESSABLE_ENTITY if error or context["rules_error"] else HTTPStatus.OK
    kind = Kind.GUIDED if form.is_guided else Kind.DEVIOUS if form.is_devious else Kind.SOLO
    board = blank_board(context["rules"], kind)
    if request.htmx.target == "board":
        return show_board(request, board, status, **context)
    if context["rules_error"]:
        board = _latest_board(request.player)
        context |= {"wants_devious": form.is_devious, "wants_guided": form.is_guided, "typed": ""}
    return _show(request, board, status, **context)


def _show(
    request: Request, game: GameView, status: int = HTTPStatus.OK, **context: Any
) -> HttpResponse:
    player = request.player
    # A match stands in the list of matches, which leads to its game.
    awaiting = Game.objects.awaiting(player).outside_matches()
    awaiting = awaiting.exclude(public_id=game.id).order_by("-pk")
    others = awaiting.without_unplayed() | awaiting.exclude(kind__in=_SOLO_KINDS)
    version = turns_version(player)
    running = Match.objects.involving(player).unfinished()
    waiting = running.waiting_for(player).values("pk")
    in_order = running.alias(waits=Q(pk__in=waiting)).order_by("-waits", "-pk")
    matches = present_matches(in_order.for_display()[: _LISTED + 2], player)
    waiting_count = waiting.count() if matches else 0
    # The first match that waits stands in today's line, and so not in the list.
    turn = matches.pop(0) if waiting_count else None
    context |= {
        "daily": daily_record_of(player),
        "turn": turn,
        "turns_address": reverse("games:home", query={"seen": version}) if version else "",
        "hosted": gathering_being_hosted(player),
        "matches": matches[:_LISTED],
        "matches_waiting": waiting_count,
        "has_more_matches": len(matches) > _LISTED,
        "unfinished": game_lines(for_a_list(others)[:_LISTED], player),
        "has_more_unfinished": others[_LISTED:].exists(),
    }
    return show_page(request, game, status, "games/home/home.html", **context)
