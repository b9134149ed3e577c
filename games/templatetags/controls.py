"""Tags that every template has, for dialogs, polls and errors."""

from collections.abc import Hashable
from typing import Any

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.web.page_extras import render_extras
from games.web.wording import cache_by_language

register = template.Library()


@register.simple_block_tag
def dialog(content: SafeString, name: str, title: str = "") -> SafeString:
    """A button opens it with `popovertarget`, which needs no script."""
    context = {"name": name, "title": title, "content": content}
    return render_to_string("partials/controls.html#dialog", context)


@register.inclusion_tag("partials/controls.html#dismiss")
def dismiss(name: str, label: str) -> dict[str, Any]:
    """The button that closes a dialog and does nothing."""
    return {"name": name, "label": label}


@register.inclusion_tag("partials/controls.html#poll")
def poll(address: str, every: str, **options: object) -> dict[str, Any]:
    """Ask for news. The fragment's own comment lists the options."""
    return {"address": address, "every": every, **options}


@register.inclusion_tag("partials/controls.html#refused")
def refused(reason: str) -> dict[str, Any]:
    """Why a form was refused, if it was."""
    return {"reason": reason}


@register.simple_tag(takes_context=True)
def extras(context: template.Context, place: str, **values: object) -> SafeString:
    """Whatever other features add at this place."""
    with context.push(values):
        return render_extras(place, context)


@register.simple_tag
def include_cached(name: str, **values: Hashable) -> SafeString:
    """Like `include … only`, but the fragment is drawn once for each language and set of values."""
    return render_to_string(name, values) if settings.DEBUG else _drawn(name, **values)


@cache_by_language
def _drawn(name: str, **values: Hashable) -> SafeString:
    return render_to_string(name, values)
