from secrets import token_hex

from django import template
from django.template import RequestContext
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.web.idempotency import KEY_FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def once(context: RequestContext) -> SafeString:
    """The hidden fields of a form whose view is `@repeatable`."""
    field = '<input type="hidden" name="csrfmiddlewaretoken" value="{}">{}'
    return format_html(field, context["csrf_token"], idempotency_key())


@register.simple_tag
def idempotency_key() -> SafeString:
    return format_html('<input type="hidden" name="{}" value="{}">', KEY_FIELD, token_hex(16))
