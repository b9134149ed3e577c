"""Draws pegs and marks."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.coach.presenters.accuracy import Accuracy
from games.coach.presenters.advice import explain_advice
from games.engine import Code, Feedback, Rules, Status, from_keys, to_keys
from games.gatherings.presenters.podium import podium_of
from games.play.outcome import outcome_for
from games.play.presenters import GameView
from games.web.rows import Row
from games.web.wording import color_names, describe_marks
from games.web.wording.palettes import color_style
from games.web.wording.sentences import describe_peg_marks

register = template.Library()

_HIDDEN = SafeString('aria-hidden="true"')


@register.simple_tag
def pegs(
    code: Code,
    *,
    spoken: bool = True,
    lit: Collection[int] | None = None,
    crossed: Collection[int] | None = None,
    earning: Sequence[str | None] | None = None,
) -> SafeString:
    """Draw a code. Pass spoken=False where a sentence beside it says the same.

    `lit` and `crossed` have the places of pegs to light and to cross out. `earning` has a mark to
    draw under each peg.
    """
    classes = [[color_style(peg)] for peg in code]
    for place in lit or ():
        classes[place].append("lit")
    for place in crossed or ():
        classes[place].append("struck")
    for place, mark in enumerate(earning or ()):
        classes[place].append(mark or "unmarked")
    drawn = format_html_join(
        "", '<i class="{}">{}</i>', zip(map(" ".join, classes), to_keys(code), strict=True)
    )
    label = _label(color_names(code)) if spoken else _HIDDEN
    return format_html('<span class="code" {}>{}</span>', label, drawn)


@register.simple_tag
def marks(feedback: Feedback | None, size: int, *, spoken: bool = True) -> SafeString:
    """Draw a tray of marks, blacks first. It depends on the counts alone, so it leaks no place."""
    black, white = feedback or (0, 0)
    drawn = '<i class="b"></i>' * black + '<i class="w"></i>' * white
    drawn += "<i></i>" * (size - black - white)
    label = _label(describe_marks(Feedback(black, white))) if spoken else _HIDDEN
    return format_html('<span class="marks" {}>{}</span>', label, SafeString(drawn))


@register.simple_tag
def blanks(size: int) -> SafeString:
    """Draw a row of places with no peg in them."""
    return format_html('<span class="code" {}>{}</span>', _HIDDEN, SafeString("<i></i>" * size))


@register.simple_tag
def progress(status: Status, rows: int, *, timed_out: bool = False) -> SafeString:
    """Draw how another player's game stands."""
    badge, tone, _ = outcome_for("onlooker", status, rows, timed_out=timed_out)
    return format_html('<span class="badge {}">{}</span>', tone, badge)


@register.filter
def in_row(by_row: Mapping[int, Any] | str, row: Row) -> Any:
    """What is given for this row. A page that gives nothing for any row passes an empty text."""
    return None if isinstance(by_row, str) else by_row.get(row.number)


@register.filter
def places(rules: Rules) -> range:
    """Their numbers, from 1."""
    return range(1, rules.pegs + 1)


@register.filter
def caption(accuracy: Accuracy, game: GameView) -> str:
    is_partial = game.status in {Status.PLAYING, Status.GAVE_UP}
    return accuracy.caption(is_theirs=game.is_maker, is_partial=is_partial)


@register.filter
def key(color: int) -> str:
    return to_keys((color,))


@register.filter
def style(key: str) -> str:
    """The class that paints the peg with this key, if there is a key."""
    return color_style(*from_keys(key)) if key else ""


register.filter("peg_by_peg", describe_peg_marks)
register.filter("podium", podium_of)
register.filter("keys", to_keys)
register.filter("explained", explain_advice)


def _label(text: str) -> SafeString:
    return format_html('role="img" aria-label="{}"', text)
