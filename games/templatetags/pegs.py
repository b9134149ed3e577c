"""Draws pegs and marks. In Python, since a board has a hundred and an include each is slow."""

from functools import lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine import Code, Feedback, Status, to_keys
from games.presenters import Accuracy, GameView, explain_advice, outcome_for
from games.wording import cache_by_language, color_names, describe_marks

register = template.Library()

_HIDDEN = SafeString('aria-hidden="true"')


@register.simple_tag
@cache_by_language
def pegs(code: Code, *, spoken: bool = True) -> SafeString:
    """Draw a code. Pass spoken=False where a sentence beside it says the same."""
    drawn = format_html_join("", '<i class="c{0}">{0}</i>', to_keys(code))
    label = _label(color_names(code)) if spoken else _HIDDEN
    return format_html('<span class="code" {}>{}</span>', label, drawn)


@register.simple_tag
@cache_by_language
def marks(feedback: Feedback | None, size: int, *, spoken: bool = True) -> SafeString:
    """Draw a tray of marks, blacks first. It depends on the counts alone, so it leaks no place."""
    black, white = feedback or (0, 0)
    drawn = '<i class="b"></i>' * black + '<i class="w"></i>' * white
    drawn += "<i></i>" * (size - black - white)
    label = _label(describe_marks(Feedback(black, white))) if spoken else _HIDDEN
    return format_html('<span class="marks" {}>{}</span>', label, SafeString(drawn))


@register.simple_tag
@lru_cache(maxsize=8)
def blanks(size: int) -> SafeString:
    """Draw a row of places with no peg in them."""
    return format_html('<span class="code" {}>{}</span>', _HIDDEN, SafeString("<i></i>" * size))


@register.simple_tag
def progress(status: Status, rows: int, *, timed_out: bool = False) -> SafeString:
    """Draw how another player's game stands."""
    badge, tone, _ = outcome_for("onlooker", status, rows, timed_out=timed_out)
    return format_html('<span class="badge {}">{}</span>', tone, badge)


@register.filter
def caption(accuracy: Accuracy, game: GameView) -> str:
    is_partial = game.status in {Status.PLAYING, Status.GAVE_UP}
    return accuracy.caption(is_theirs=game.is_maker, is_partial=is_partial)


register.filter("keys", to_keys)
register.filter("explained", explain_advice)


def _label(text: str) -> SafeString:
    return format_html('role="img" aria-label="{}"', text)
