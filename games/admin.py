"""Games in Django admin: to inspect, never to edit."""

import re
from dataclasses import asdict
from typing import Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator, slugify

from .engine import PRESETS
from .models import Game, GameQuerySet, Player, guess_count
from .presenters import present
from .visitors import find_player

_USERNAME = get_user_model().USERNAME_FIELD


class _RulesFilter(admin.SimpleListFilter):
    title = parameter_name = "rules"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(slugify(name), name) for name in (*PRESETS, "Custom")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        presets = {slugify(name): Q(**asdict(rules)) for name, rules in PRESETS.items()}
        if self.value() == "custom":
            return queryset.exclude(Q(*presets.values(), _connector=Q.OR))
        return queryset.filter(presets.get(self.value() or "", Q()))


class _PlayerFilter(admin.SimpleListFilter):
    """Reached by a link from a user; it lists no one else, as there may be millions."""

    title = parameter_name = "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        player = self._player()
        return [(str(player.pk), str(player))] if player else []

    def has_output(self) -> bool:
        return self.value() is not None

    def queryset(self, request: HttpRequest, queryset: Any) -> QuerySet[Game]:
        games: GameQuerySet = queryset
        return games.seating(self._player())

    def _player(self) -> Player | None:
        player_id = self.value() or ""
        if not player_id.isdecimal() or len(player_id) > 18:
            return None
        return Player.objects.filter(pk=int(player_id)).first()


@admin.register(Game)
class GameAdmin(admin.ModelAdmin[Game]):
    list_display = ["game", "code_breaker", "code_maker", "settings", "status", "rows", "created"]
    list_filter = ["status", _RulesFilter, "created", _PlayerFilter]
    search_fields = ["public_id", f"breaker__user__{_USERNAME}", f"maker__user__{_USERNAME}"]
    search_help_text = "A player’s name, or a game’s address, id or part of the id."
    ordering = ["-created"]
    show_full_result_count = False
    view_on_site = False
    fields = [
        "public_id",
        "code_breaker",
        "code_maker",
        "settings",
        "status",
        "assisted",
        "level",
        "created",
        "finished",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        games = Game.objects.select_related("breaker__user", "maker__user")
        return games.annotate(guess_count=guess_count())

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if guest := re.fullmatch(r"\s*guest\s+(\d{1,18})\s*", search_term, re.IGNORECASE):
            return queryset.filter(Q(breaker=guest[1]) | Q(maker=guest[1])), False
        if address := re.search(r"/games/([0-9a-f-]{36})", search_term):
            search_term = address[1]
        return super().get_search_results(request, queryset, search_term)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any column in the address, and ?secret__startswith= would spell out a code.
        return lookup.split("__")[0] in {"status", "rules", "created", "player"}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["game"] = present(context["original"], find_player(request))
        return super().render_change_form(request, context, *args, **kwargs)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def game(self, game: Game) -> str:
        return str(game.public_id)[:8]

    def code_breaker(self, game: Game) -> str:
        return _short(game.breaker or "Computer")

    def code_maker(self, game: Game) -> str:
        return _short(game.maker or "Computer")

    @admin.display(description="rules")
    def settings(self, game: Game) -> str:
        return f"{game.rules.name} ({game.rules})"

    @admin.display(description="guesses")
    def rows(self, game: Any) -> int:
        return int(game.guess_count)


def _short(name: object) -> str:
    return Truncator(str(name)).chars(30)
