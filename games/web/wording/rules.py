"""Rules, by their name or spelled out."""

from games.engine import Rules, complaints
from games.engine.rules import name_of_rules, spell_out

from .formats import TRANSLATED


def rules_name(rules: Rules) -> str:
    return name_of_rules(rules, TRANSLATED)


def rules_label(rules: Rules) -> str:
    return rules_name(rules) if rules.is_preset else describe_rules(rules)


def describe_rules(rules: Rules, *, over_a_board: bool = False) -> str:
    return spell_out(rules, TRANSLATED, over_a_board=over_a_board)


def setting_name(setting: str) -> str:
    return complaints.setting_name(setting, TRANSLATED)
