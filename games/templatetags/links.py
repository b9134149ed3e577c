from django import template
from django.utils.http import urlencode

from games.engine import Rules
from games.forms import rule_fields

register = template.Library()


@register.filter
def as_query(rules: Rules) -> str:
    """Write rules for the address of a page that offers a choice of them."""
    return urlencode(rule_fields(rules))
