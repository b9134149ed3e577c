"""Filters that every template has, for words and figures in the page's language."""

from dataclasses import replace
from datetime import datetime

from django import template
from django.http import HttpRequest
from django.template.defaultfilters import date
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timezone import localtime
from django.utils.translation import gettext

from games.engine import Rules
from games.play.presenters import GameView
from games.web import wording

register = template.Library()
register.filter("rules_name", wording.rules_name)
register.filter("rules_label", wording.rules_label)
register.filter("spelled_out", wording.describe_rules)
register.filter("color_name", wording.color_name)
register.filter("marks_in_words", wording.describe_marks)
register.filter("figure", wording.figure)
register.filter("percent", wording.percent)


@register.filter
def in_brief(rules: Rules) -> str:
    """The rules that a board does not show by itself."""
    brief = wording.describe_rules(rules, over_a_board=True)
    return wording.separated([brief, gettext("hard mode")]) if rules.hard else brief


@register.filter
def rules_over_board(game: GameView) -> str:
    """Hard mode is left out where the heading above names it."""
    is_named = game.kind.traits.offers_rules
    return in_brief(replace(game.rules, hard=False) if is_named else game.rules)


@register.filter
def sizes(rules: Rules) -> str:
    """The classes from which the styles size a board."""
    return f"pegs-{rules.pegs} colors-{rules.colors} rounds-{rules.rounds}"


@register.filter
def sentence(words: str) -> str:
    """Close a date or a list with the language's full stop."""
    return gettext("%(words)s.") % {"words": words}


@register.filter
def moment(time: datetime, request: HttpRequest) -> SafeString:
    """A date with its time. Until a script has set the visitor's zone, it is in UTC."""
    time = localtime(time)
    written = date(time, gettext("M j, Y, g:i a"))
    zone = "" if request.COOKIES.get("tz") else " UTC"
    return format_html('<time datetime="{}">{}{}</time>', time.isoformat(), written, zone)
