"""Addresses that have no page of their own, and lead to one that has."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path, reverse
from django_htmx.http import HttpResponseClientRedirect

from .refusals import is_for_api
from .visitors import Request

_PAGES = {"game_id": "games:game", "exercise_id": "games:exercise"}


def forward(request: Request) -> HttpResponse | None:
    """Lead from a game or an exercise that a log-in replaced, to the one in its place."""
    about = request.resolver_match.kwargs if request.resolver_match else {}
    for name in about.keys() & _PAGES:
        if forwarding := request.player.forwardings.filter(former=about[name]).first():
            address = reverse(_PAGES[name], args=[forwarding.successor])
            return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
    return None


def page_of_form(request: HttpRequest) -> HttpResponse | None:
    """A browser that reopens the address of a form, as a reload can, gets the page above it."""
    is_browsing = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
    above = f"{request.path.rstrip('/').rpartition('/')[0]}/"
    if is_browsing and not is_for_api(request) and is_valid_path(above):
        return redirect(above)
    return None
