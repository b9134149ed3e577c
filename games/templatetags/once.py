from secrets import token_hex

from django import template
from django.template import RequestContext
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def once(context: RequestContext) -> SafeString:
    """The hidden fields of a form that must act only once: see mastermind_site/once.py."""
    field = '<input type="hidden" name="csrfmiddlewaretoken" value="{}">{}'
    return format_html(field, context["csrf_token"], once_key())


@register.simple_tag
def once_key() -> SafeString:
    return format_html('<input type="hidden" name="claim" value="{}">', token_hex(16))
