"""The box for a card or a join code, a class's link, and a change of person at one browser."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from games.classes.models import CARD_LENGTH, SchoolClass
from games.classes.services.pupils import enroll, sign_in
from games.gatherings.forms import JoinForm
from games.gatherings.models import JOIN_CODE_LENGTH, Gathering, gathering_to_follow
from games.gatherings.views.following import enter
from games.players.switching import guests_set_aside, switch_to
from games.players.visitors import Request, ensure_player
from games.web import rate_limits
from games.web.fields import cleaned
from games.web.refusals import mistyped_link
from games.web.responses import render_form


@sensitive_post_parameters("code")
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: Request) -> HttpResponse:
    """A join code may stand in the address, as the QR code has it. A card must be posted."""
    is_posted = request.method == "POST"
    if not is_posted and "code" not in request.GET:
        return _show_box(request)
    code = cleaned(JoinForm(request.POST if is_posted else request.GET))["code"]
    if len(code) == CARD_LENGTH and not is_posted:
        return _show_box(request, gettext("Type your card here."))
    if len(code) not in {CARD_LENGTH, JOIN_CODE_LENGTH}:
        reason = gettext("A card has %(card)s characters, and a join code %(code)s, not %(given)s.")
        lengths = {"card": CARD_LENGTH, "code": JOIN_CODE_LENGTH, "given": len(code)}
        return _show_box(request, reason % lengths)
    # The limits are checked before the look-up, or a right guess would still get through.
    browser = request.META.get("CSRF_COOKIE")
    if browser:
        rate_limits.WRONG_CODES_IN_ONE_BROWSER.require_room_for(browser)
    rate_limits.WRONG_JOIN_CODES.require_room(request)
    response = (_by_card if len(code) == CARD_LENGTH else _by_join_code)(request, code)
    if "Location" not in response:
        # A browser runs out long before the room does, and then spends nothing more of the room's.
        if browser:
            rate_limits.WRONG_CODES_IN_ONE_BROWSER.spend_for(browser)
        rate_limits.WRONG_JOIN_CODES.spend(request)
    return response


def _by_card(request: Request, card: str) -> HttpResponse:
    if not (pupil := sign_in(card)):
        reason = gettext("No card has these characters. Check them, or ask for a new card.")
        return _show_box(request, reason)
    switch_to(request, pupil.player)
    gathering = gathering_to_follow(pupil.player)
    return redirect(enter(gathering, pupil.player) if gathering else "games:home")


def _by_join_code(request: Request, code: str) -> HttpResponse:
    gathering = Gathering.objects.filter(join_code=code, school_class=None).first()
    if gathering and gathering.can_be_joined:
        return redirect("games:challenge", gathering.current_token)
    if gathering and gathering.ended:
        reason = gettext("That code has stopped working, because its gathering is over.")
    elif gathering:
        reason = gettext("That code has stopped working. Ask the host for a new one.")
    else:
        reason = gettext("No gathering has that code. Check it on the host’s screen.")
    return _show_box(request, reason)


def _show_box(request: Request, error: str = "") -> HttpResponse:
    context = {"error": error, "earlier": guests_set_aside(request), "own_address": request.path}
    context["typed"] = request.POST.get("code", request.GET.get("code", ""))
    return render_form(request, "games/classes/join.html", context)


@require_POST
def make_way(request: Request) -> HttpResponse:
    """Someone else is at this browser: a `guest` who was set aside here, or anyone.

    Anyone is asked for their card, unless they go on `as_guest`.
    """
    asked = request.POST.get("guest")
    returning = next((each for each in guests_set_aside(request) if str(each.pk) == asked), None)
    # A second tap finds the guest back already.
    if returning or not asked:
        switch_to(request, returning)
    return redirect("games:home" if asked or "as_guest" in request.POST else "games:join")


@require_http_methods(["GET", "HEAD", "POST"])
def enroll_by_link(request: Request, token: str) -> HttpResponse:
    if not (school_class := SchoolClass.objects.filter(link_token=token).first()):
        raise mistyped_link()
    player = request.player
    if player.pk == school_class.host_id or school_class.pupils.filter(player=player).exists():
        return redirect(school_class)
    if request.method != "POST" or not request.user.is_authenticated:
        return render(request, "games/classes/enroll.html", {"class": school_class})
    enroll(school_class=school_class, player=ensure_player(request))
    return redirect(school_class)
