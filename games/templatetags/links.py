from typing import Any

import segno
from django import template
from django.template import RequestContext
from django.template.defaulttags import querystring
from django.template.loader import render_to_string
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from games.engine import Rules
from games.web.forms import rule_fields
from games.web.network import is_local, public_link
from games.web.wording import cache_by_language

register = template.Library()
register.filter("as_fields", rule_fields)
register.filter("is_local", is_local)


@register.filter
def as_query(rules: Rules) -> str:
    return urlencode(rule_fields(rules))


@register.filter
def as_preset_query(rules: Rules) -> str:
    """Write a preset as the fields that its button sets. Hard mode stays as the player has it."""
    return urlencode({name: v for name, v in rule_fields(rules).items() if name != "hard"})


@register.simple_tag(takes_context=True)
def page_link(context: RequestContext, parameter: str, number: int) -> str:
    """This page's query, with one list turned to another page, and without what polls add."""
    changes: dict[str, Any] = {parameter or "page": number, "seen": None, "catch_up": None}
    return querystring(context, **changes)


@register.filter
def qr_code(link: str) -> SafeString:
    # The picture holds only numbers, whatever the link holds.
    return SafeString(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3))


@register.filter
def as_typed(link: str) -> str:
    """An address without the parts that a browser adds by itself."""
    return link.partition("//")[2].removesuffix("/")


@register.simple_tag(takes_context=True)
def preview(context: RequestContext, title: str = "", description: str = "") -> SafeString:
    """The page's Open Graph tags."""
    return _preview(title, description, public_link(context["request"], "/").removesuffix("/"))


@cache_by_language
def _preview(title: str, description: str, site: str) -> SafeString:
    context = {"title": title, "description": description, "site": site}
    return render_to_string("partials/preview.html", context)
