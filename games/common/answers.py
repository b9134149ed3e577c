"""What the views of every feature need to answer."""

from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from .network import addresses_of


def no_news() -> HttpResponse:
    """The answer to a poll when nothing has changed. htmx swaps nothing, and asks again."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def has_changed(request: HttpRequest, **now: object) -> bool:
    """Whether any of these values is not as the poll has seen it. A poll may leave one out."""
    return any(request.GET.get(name, str(value)) != str(value) for name, value in now.items())


def public_link(request: HttpRequest, path: str) -> str:
    """An address that other people can open, if the site has one."""
    own = request.build_absolute_uri(path)
    origin = settings.PUBLIC_URL or (_network_url() if is_local(own) else "")
    return origin + path if origin else own


def _network_url() -> str:
    if settings.NETWORK_URL or not settings.LISTENS_AT:
        return str(settings.NETWORK_URL)
    likeliest = f"http://{addresses_of(settings.LISTENS_AT)[0]}"
    return "" if is_local(likeliest) else likeliest


def is_local(link: str) -> bool:
    return urlsplit(link).hostname in {"localhost", "127.0.0.1", "::1"}


def render_form(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """Show a page with a form. It is a 422 if the context holds an `error`, or `…_error`."""
    is_refused = any(value for name, value in context.items() if name.endswith("error"))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_refused else HTTPStatus.OK
    return render(request, template, context, status=status)


def number_in(request: HttpRequest, name: str, default: int = 0) -> int:
    """A small whole number from the address. Anything else gives the default, as for a page."""
    written = request.GET.get(name, "")
    return int(written) if written.isdecimal() and len(written) < 5 else default
