"""The list of pupils, their cards, and what one of them got wrong."""

from functools import partial
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.classes.forms import LessonForm, NamingForm, PupilForm, RollForm
from games.classes.models import SchoolClass
from games.classes.presenters.misses import present_miss
from games.classes.roll import read_roll
from games.classes.services import pupils
from games.classes.services.classes import renew_link
from games.classes.views.addresses import hosted_class, pupil_in
from games.engine import MastermindError
from games.players.visitors import Request
from games.web.fields import cleaned
from games.web.idempotency import act_once, repeatable
from games.web.network import public_link
from games.web.responses import render_form
from games.web.wording import explain, separated

_CARDS_A_PAGE = 10


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def show(request: Request, token: str) -> HttpResponse:
    school_class, error = hosted_class(request, token), ""
    if request.method == "POST":
        try:
            return act_once(request, partial(_change, request, school_class))
        except MastermindError as refused:
            error = explain(refused)
    link = public_link(request, reverse("games:class_link", args=[school_class.link_token]))
    context = {"class": school_class, "link": link, "error": error, "own_address": request.path}
    return render_form(request, "games/classes/pupils.html", context)


def _change(request: Request, school_class: SchoolClass) -> HttpResponse:
    """The button says what to `do`. Without one, the form adds pupils. Raises MastermindError."""
    action = request.POST.get("do")
    if action == "renew-link":
        renew_link(school_class=school_class)
        return redirect(f"{request.path}#link")
    if action not in {"rename", "replace-card", "remove"}:
        names = read_roll(cleaned(RollForm(request.POST))["pupils"])
        if skipped := pupils.add_pupils(school_class=school_class, names=names):
            words = gettext(
                "These are in the class already: %(names)s. For a namesake, add an initial."
            )
            messages.warning(request, words % {"names": separated(skipped)})
        return redirect(request.path)
    pupil: dict[str, Any] = {
        "school_class": school_class,
        "pupil_id": cleaned(PupilForm(request.POST))["pupil"],
    }
    if action == "replace-card":
        pupils.replace_card(**pupil)
        return redirect(
            reverse(
                "games:class_cards", args=[school_class.token], query={"pupil": pupil["pupil_id"]}
            )
        )
    if action == "rename":
        pupils.rename_pupil(**pupil, **cleaned(NamingForm(request.POST)))
    else:
        pupils.remove_pupil(**pupil)
    return redirect(f"{request.path}#pupil-{pupil['pupil_id']}")


@require_safe
def cards(request: Request, token: str) -> HttpResponse:
    """All of them, or one `pupil`'s."""
    school_class = hosted_class(request, token)
    holders = school_class.pupils.exclude(card=None)
    if "pupil" in request.GET:
        holders = holders.filter(pk=cleaned(PupilForm(request.GET))["pupil"])
    listed = list(holders)
    pages = [listed[at : at + _CARDS_A_PAGE] for at in range(0, len(listed), _CARDS_A_PAGE)]
    # A laptop's address changes from week to week, so only a lasting one is printed.
    address = settings.PUBLIC_URL and public_link(request, reverse("games:join"))
    context = {"class": school_class, "pages": pages, "address": address}
    return render(request, "games/classes/cards.html", context)


@require_safe
def misses(request: Request, token: str) -> HttpResponse:
    school_class, lesson = hosted_class(request, token), cleaned(LessonForm(request.GET))["lesson"]
    pupil = get_object_or_404(school_class.pupils, pk=cleaned(PupilForm(request.GET))["pupil"])
    missed = [
        present_miss(miss) for miss in pupil.misses.filter(lesson=lesson.name).order_by("-pk")
    ]
    context = {"class": school_class, "pupil": pupil, "lesson": lesson, "misses": missed}
    return render(request, "games/classes/misses.html", context)


@repeatable
@require_POST
def leave(request: Request, token: str) -> HttpResponse:
    """Only the host can remove a pupil with a card, since that deletes their games."""
    pupil = pupil_in(request, token)
    if pupil.card:
        raise Http404

    def leave_it() -> HttpResponse:
        pupils.remove_pupil(school_class=pupil.school_class, pupil_id=pupil.pk)
        return redirect("games:classes")

    return act_once(request, leave_it)
