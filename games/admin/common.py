from dataclasses import asdict
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator, slugify

from games.engine import PRESETS
from games.models import Challenge, Game, Match, Player

USERNAME = get_user_model().USERNAME_FIELD

_Played = TypeVar("_Played", Game, Challenge, Match)


class RulesFilter(admin.SimpleListFilter):
    title = parameter_name = "rules"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(slugify(name), name) for name in (*PRESETS, "Custom")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        presets = {slugify(name): Q(**asdict(rules)) for name, rules in PRESETS.items()}
        if self.value() == "custom":
            return queryset.exclude(Q(*presets.values(), _connector=Q.OR))
        return queryset.filter(presets.get(self.value() or "", Q()))


class InspectOnly(admin.ModelAdmin[_Played]):
    show_full_result_count = False
    view_on_site = False
    linked_lookups: tuple[str, ...] = ()
    """Keys that other admin pages filter this list by."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any column in the address, and ?secret__startswith= would spell out a code.
        filters = {getattr(each, "parameter_name", each) for each in self.list_filter}
        return lookup in self.linked_lookups or lookup.split("__")[0] in filters

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description="rules")
    def settings(self, played: _Played) -> str:
        return f"{played.rules.name} ({played.rules})"


def is_breaking(viewer: Player | None, challenge: Challenge | None) -> bool:
    return challenge is not None and challenge.games.broken_by(viewer).playing().exists()


def short_name(name: object) -> str:
    return Truncator(str(name)).chars(30)
