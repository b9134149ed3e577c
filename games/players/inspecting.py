"""What the admin's lists have in common. They show and search, and change nothing."""

import re
import unicodedata
from dataclasses import asdict
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from games.models.columns import RulesColumns
from games.players.models import Player
from games.web.forms import PRESETS_BY_SLUG

ID = "[0-9]{1,18}"

_Played = TypeVar("_Played", bound=RulesColumns)


class RulesFilter(admin.SimpleListFilter):
    title = parameter_name = "rules"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [
            *((slug, rules.name) for slug, rules in PRESETS_BY_SLUG.items()),
            ("custom", "Custom"),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        presets = {
            slug: Q(**asdict(rules)) | Q(**asdict(rules) | {"hard": True})
            for slug, rules in PRESETS_BY_SLUG.items()
        }
        if self.value() == "custom":
            return queryset.exclude(Q(*presets.values(), _connector=Q.OR))
        return queryset.filter(presets.get(self.value() or "", Q()))


class InspectOnly(admin.ModelAdmin[_Played]):
    show_full_result_count = False
    view_on_site = False
    seats: tuple[str, ...]
    search_help_text = "A player’s name, or a link or id."
    linked_lookups: dict[str, str] = {}
    """What other admin pages filter this list by, and a pattern for each one's value."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any column in the address, and ?secret__startswith= would spell out a code.
        filters = {getattr(each, "parameter_name", each) for each in self.list_filter}
        if lookup in self.linked_lookups:
            return re.fullmatch(self.linked_lookups[lookup], value) is not None
        # A time in the year 1 or 9999 can overflow on its way to UTC.
        if lookup.endswith(("__gte", "__lt")) and not re.match("[12][0-9]{3}-", value):
            return False
        return re.sub("__(exact|gte|lt|isnull)$", "", lookup) in filters

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """Find by player or id. Django's own search would read every row, joined to its users."""
        term = search_term.strip()
        if not term:
            return queryset, False
        if address := re.search(r"/(?:games|challenges|matches)/([\w-]+)", term):
            term = address[1]
        ids = self.model._default_manager.values("pk")
        seated = [ids.filter(**{f"{seat}__in": _players_called(term)}) for seat in self.seats]
        return queryset.filter(pk__in=ids.filter(self.named(term.lower())).union(*seated)), False

    def named(self, term: str) -> Q:
        return Q(token=term)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_add_permission = has_delete_permission = has_change_permission

    def render_change_form(self, request: Any, context: Any, *args: Any, **kwargs: Any) -> Any:
        context |= self.inspect(context["original"], request.player)
        return super().render_change_form(request, context, *args, **kwargs)

    def inspect(self, played: _Played, admin: Player) -> dict[str, Any]:
        """What its page shows above the fields."""
        return {}

    def code_maker(self, played: Any) -> str:
        return link_to_player(played.maker)

    @admin.display(description="rules")
    def settings(self, played: _Played) -> str:
        return played.rules.label


def link_to_player(player: Player | None, absent: str = "Computer") -> str:
    """To the page of their account, or for a guest to the list of their games."""
    if player is None:
        return absent
    url = reverse("admin:games_game_changelist", query={"player": player.pk})
    if player.user_id:
        url = reverse("admin:accounts_user_change", args=[player.user_id])
    return format_html('<a href="{}">{}</a>', url, Truncator(str(player)).chars(30))


def _players_called(term: str) -> QuerySet[Player]:
    """The players with just this name, or else all those whose name holds it."""
    if numbered := re.fullmatch(rf"(?i)guest\s+({ID})", term):
        return Player.objects.filter(pk=numbered[1])
    users = get_user_model().objects
    # This takes a regular expression, because SQLite's own matching folds ASCII letters only.
    name = re.escape(unicodedata.normalize("NFC", re.sub(r"(?i)^guest\s+", "", term)))
    guests = Player.objects.exclude(name="")
    for exact in (
        Player.objects.filter(user__in=users.named(term)),
        guests.filter(name__iregex=f"^{name}$"),
    ):
        if exact.exists():
            return exact
    accounts = Player.objects.filter(user__in=users.named(term, partly=True)).values("pk")
    return Player.objects.filter(
        pk__in=accounts.union(guests.filter(name__iregex=name).values("pk"))
    )


def link_to_games(count: int, **query: int) -> str:
    url = reverse("admin:games_game_changelist", query=query)
    return format_html('<a href="{}">{} game{}</a>', url, count, "" if count == 1 else "s")
