"""Responses that the views of every feature give."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def no_news() -> HttpResponse:
    """The response to a poll when nothing has changed. htmx swaps nothing, and asks again."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def has_changed(request: HttpRequest, **now: object) -> bool:
    """Whether any of these values is not as the poll has seen it. A poll may leave one out."""
    return any(request.GET.get(name, str(value)) != str(value) for name, value in now.items())


def render_form(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """Show a page with a form. It is a 422 if the context holds an `error`, or `…_error`."""
    is_refused = any(value for name, value in context.items() if name.endswith("error"))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_refused else HTTPStatus.OK
    return render(request, template, context, status=status)


def number_in(request: HttpRequest, name: str, default: int = 0) -> int:
    """A small whole number from the address. Anything else gives the default, as for a page."""
    written = request.GET.get(name, "")
    return int(written) if written.isdecimal() and len(written) < 5 else default
