"""Rules, by their name or spelled out."""

from django.utils.translation import gettext, gettext_lazy, ngettext

from games.engine import Rules

from .caching import cache_by_language
from .formats import separated

_PRESETS = {
    "Classic": gettext_lazy("Classic"),
    "Four colors": gettext_lazy("Four colors"),
    "Super": gettext_lazy("Super"),
    "Bulls and Cows": gettext_lazy("Bulls and Cows"),
    "Junior": gettext_lazy("Junior"),
    None: gettext_lazy("Custom"),
}
_SETTINGS = {
    "pegs": gettext_lazy("Pegs"),
    "colors": gettext_lazy("Colors"),
    "rounds": gettext_lazy("Rounds"),
    "repeats": gettext_lazy("Repeats"),
}


@cache_by_language
def rules_name(rules: Rules) -> str:
    name = str(_PRESETS[rules.preset])
    return gettext("%(rules)s (hard)") % {"rules": name} if rules.hard else name


def rules_label(rules: Rules) -> str:
    return rules_name(rules) if rules.is_preset else describe_rules(rules)


@cache_by_language
def describe_rules(rules: Rules, *, over_a_board: bool = False) -> str:
    """A board shows its rounds itself, so the line over it has room to say that colors repeat."""
    parts = [
        ngettext("%(count)s peg", "%(count)s pegs", rules.pegs) % {"count": rules.pegs},
        ngettext("%(count)s color", "%(count)s colors", rules.colors) % {"count": rules.colors},
    ]
    if not over_a_board:
        rounds = ngettext("%(count)s round", "%(count)s rounds", rules.rounds)
        parts.append(rounds % {"count": rules.rounds})
    if over_a_board or not rules.repeats:
        parts.append(gettext("repeats") if rules.repeats else gettext("no repeats"))
    if rules.hard and not over_a_board:
        parts.append(gettext("hard mode"))
    return separated(parts)


def setting_name(setting: str) -> str:
    """The label of a list of choices. Any other field goes by its name in the request."""
    return str(_SETTINGS.get(setting, setting.capitalize()))
