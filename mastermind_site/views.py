"""Routes that belong to the site as a whole."""

from functools import partial
from http import HTTPStatus

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from games.players.models import Player
from games.web.network import takes_passwords


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Player.objects.exists()
    except Error:
        return HttpResponse(
            "The database does not answer.\n",
            content_type="text/plain",
            status=HTTPStatus.SERVICE_UNAVAILABLE,
        )
    return HttpResponse("OK\n", content_type="text/plain")


@cache_control(max_age=24 * 60 * 60)
@vary_on_cookie  # A cookie may choose its language.
@require_safe
def web_manifest(request: HttpRequest) -> HttpResponse:
    """A template, because it names icons by their fingerprints."""
    return render(request, "site.webmanifest", content_type="application/manifest+json")


@cache_control(max_age=24 * 60 * 60)
@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "robots.txt", content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    """Browsers ask here on pages that name no icon, such as the admin's."""
    return redirect(static("icons/icon.svg"))


def site_links(request: HttpRequest) -> dict[str, object]:
    """A context processor, for the links that depend on how the site is set up."""
    return {
        "contact_link": settings.CONTACT_LINK,
        "offers_accounts": partial(takes_passwords, request),
    }
