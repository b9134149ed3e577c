from urllib.parse import urlsplit

import segno
from django import template
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from games.engine import Rules
from games.models import rule_fields

register = template.Library()
register.filter("as_fields", rule_fields)


@register.filter
def as_query(rules: Rules) -> str:
    """Write rules for the address of a page that offers a choice of them."""
    return urlencode(rule_fields(rules))


@register.filter
def qr_code(link: str) -> SafeString:
    # The picture holds only numbers, whatever the link holds.
    return SafeString(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3))


@register.filter
def is_local(link: str) -> bool:
    return urlsplit(link).hostname in {"localhost", "127.0.0.1", "::1"}
