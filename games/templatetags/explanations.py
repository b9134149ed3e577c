"""Draws the words under a board."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import Feedback, Rules
from games.presenters import GameView, explain_marks, prompt
from games.wording import cache_by_language

register = template.Library()


@register.simple_tag
def explanation(game: GameView, is_newcomer: bool) -> SafeString:
    if game.can_guess and game.match and game.match.clock:
        return _draw([("", game.match.clock)])
    if game.can_guess and game.closed_because:
        return _draw([("", game.closed_because), ("", gettext("You can still finish this code."))])
    if game.turns and is_newcomer:
        return _draw(explain_marks(game.turns[-1].feedback, game.rules))
    lines = prompt(game.rules, has_rows=bool(game.turns), is_devious=game.kind.traits.is_devious)
    return _draw(lines if game.can_guess else [])


@register.simple_tag
def every_explanation(rules: Rules) -> SafeString:
    """One for each pair of marks, so that a tap on any row needs no request."""
    # Custom rules share their words with all of as many pegs, which keeps the cache small.
    return _every_explanation(rules if rules.is_preset else Rules(pegs=rules.pegs))


@cache_by_language
def _every_explanation(rules: Rules) -> SafeString:
    pairs = [Feedback(b, w) for b in range(rules.pegs + 1) for w in range(rules.pegs + 1 - b)]
    drawn = ((*marks, _draw(explain_marks(marks, rules))) for marks in pairs)
    return format_html_join("", '<template id="marks-{}-{}">{}</template>', drawn)


def _draw(lines: list[tuple[str, str]]) -> SafeString:
    icons = {
        mark: format_html('<span class="marks"><i class="{}"></i></span>', mark) for mark in "bw"
    }
    return format_html_join(
        "", "<p>{}{}</p>", ((icons.get(mark, ""), words) for mark, words in lines)
    )
