from typing import Any

import segno
from django import template
from django.template import RequestContext
from django.template.defaulttags import querystring
from django.templatetags.static import static
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import Rules
from games.web.forms import rule_fields
from games.web.network import is_local, public_link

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


@register.inclusion_tag("partials/preview.html", takes_context=True)
def preview(context: RequestContext, title: str = "", description: str = "") -> dict[str, str]:
    """The page's Open Graph tags."""
    about_the_site = gettext("Break the hidden code of colored pegs. Free, with no account needed.")
    return {
        "title": title or "Mastermind",
        "description": description or about_the_site,
        "picture": public_link(context["request"], static("icons/preview.png")),
    }
