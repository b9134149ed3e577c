"""The engine's colors, rules, sentences and errors, in the language of the request.

The engine writes each sentence. This package gives it Django's translations to write it with.
"""

from .caching import cache_by_language
from .colors import color_names, read_code, vocabulary
from .errors import InvalidInput, SiteError, explain
from .formats import (
    figure,
    filled,
    joined,
    listed,
    listed_with_or,
    percent,
    rough_figure,
    separated,
)
from .palettes import color_name
from .rules import describe_rules, rules_label, rules_name, setting_name
from .sentences import (
    describe_marks,
    describe_misfit,
    describe_secret,
    describe_turn,
)

__all__ = [
    "InvalidInput",
    "SiteError",
    "cache_by_language",
    "color_name",
    "color_names",
    "describe_marks",
    "describe_misfit",
    "describe_rules",
    "describe_secret",
    "describe_turn",
    "explain",
    "figure",
    "filled",
    "joined",
    "listed",
    "listed_with_or",
    "percent",
    "read_code",
    "rough_figure",
    "rules_label",
    "rules_name",
    "separated",
    "setting_name",
    "vocabulary",
]
