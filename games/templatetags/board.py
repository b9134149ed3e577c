"""Draws the words under a game's board, and its choice of rules."""

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine import Feedback, Rules
from games.models.kinds import Kind
from games.play.marks import explain_marks, guide, prompt
from games.play.presenters import GameView
from games.web.choosing import rules_context
from games.web.forms import RulesForm, rule_fields
from games.web.wording import cache_by_language

register = template.Library()


@register.simple_tag
def explanation(game: GameView, is_newcomer: bool) -> SafeString:
    if game.can_guess and (notice := game.occasion.notice):
        return _draw([("", sentence) for sentence in notice])
    if game.kind.traits.is_guided:
        return _draw(guide(game.rules))
    if game.turns and is_newcomer:
        return _draw(explain_marks(game.turns[-1].feedback, game.rules))
    lines = prompt(game.rules, has_rows=bool(game.turns), is_devious=game.kind.traits.is_devious)
    return _draw(lines if game.can_guess else [])


@register.simple_tag
@cache_by_language
def every_explanation(rules: Rules) -> SafeString:
    """One for each pair of marks, so that a tap on any row needs no request."""
    pairs = [Feedback(b, w) for b in range(rules.pegs + 1) for w in range(rules.pegs + 1 - b)]
    drawn = ((*marks, _draw(explain_marks(marks, rules))) for marks in pairs)
    return format_html_join("", '<template id="marks-{}-{}">{}</template>', drawn)


@register.simple_tag
@cache_by_language
def rules_dialog(rules: Rules, kind: Kind) -> SafeString:
    """With the board's own rules chosen. Its lists take longer to draw than the board does."""
    context = rules_context(RulesForm(rule_fields(rules))) | {"playing": rules, "kind": kind}
    return render_to_string("games/play/rules_dialog.html", context)


def _draw(lines: list[tuple[str, str]]) -> SafeString:
    icons = {
        mark: format_html('<span class="marks"><i class="{}"></i></span>', mark) for mark in "bw"
    }
    return format_html_join(
        "", "<p>{}{}</p>", ((icons.get(mark, ""), words) for mark, words in lines)
    )
