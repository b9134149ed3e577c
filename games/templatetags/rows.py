"""Draws the rows of a board. Cached, since each guess redraws them all and changes one."""

from functools import lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.presenters import Row
from games.wording import cache_by_language

from .pegs import blanks, marks, pegs

register = template.Library()


@register.simple_tag
def played_rows(rows: list[Row], *, can_copy: bool) -> SafeString:
    return SafeString("".join(_played_row(row, can_copy) for row in rows))


@register.simple_tag
@lru_cache(maxsize=512)
def unplayed_rows(numbers: range, size: int) -> SafeString:
    return format_html_join(
        "",
        '<li class="row unplayed" aria-hidden="true"><b>{}</b>{}{}</li>',
        ((number, blanks(size), marks(None, size, spoken=False)) for number in numbers),
    )


@register.simple_tag
@cache_by_language
def holes(size: int, *, keep: bool = True) -> SafeString:
    """The row being built. With `keep`, htmx leaves the one on the page, and so its focus."""
    buttons = format_html_join(
        "",
        '<button type="button" class="hole" tabindex="-1" aria-label="{}"></button>',
        ([gettext("Hole %(number)s: empty") % {"number": n}] for n in range(1, size + 1)),
    )
    return format_html(
        '<div id="holes" class="code" role="group" aria-label="{}" tabindex="0"{}>{}</div>',
        gettext("Your row"),
        " hx-preserve" if keep else "",
        buttons,
    )


@cache_by_language
def _played_row(row: Row, can_copy: bool) -> SafeString:
    button = '<button type="button" tabindex="-1" aria-label="{1}">{0}</button>'
    label = gettext("Copy row %(number)s") % {"number": row.number}
    return format_html(
        '<li class="row" data-code="{}"><p class="unseen">{}</p>{}{}{}</li>',
        row.keys,
        row.sentence,
        format_html(button if can_copy else '<b aria-hidden="true">{}</b>', row.number, label),
        pegs(row.guess, spoken=False),
        marks(row.feedback, len(row.guess), spoken=False),
    )
