import re
from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.admin.common import ID

from .models import User
from .records import with_totals


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    list_display = ["username", "wins", "losses", "games", "is_staff", "date_joined"]
    list_filter = ["is_staff", "is_superuser", "is_active"]
    search_fields = ["username", "folded_name", "email"]
    readonly_fields = ["wins", "losses", "games"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email"]}),
        ("Record", {"fields": ["wins", "losses", "games"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser"]}),
        ("Groups", {"fields": ["groups", "user_permissions"], "classes": ["collapse"]}),
        ("Dates", {"fields": ["last_login", "date_joined"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return with_totals(super().get_queryset(request).select_related("player"))

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Only the filters on the page. Django would take any column, and ids of any size.
        name = lookup.removesuffix("__exact")
        return name in self.list_filter and re.fullmatch(ID, value) is not None

    @admin.display(ordering="wins")
    def wins(self, user: Any) -> int:
        return int(user.wins)

    @admin.display(ordering="losses")
    def losses(self, user: Any) -> int:
        return int(user.losses)

    def games(self, user: User) -> str:
        if not hasattr(user, "player"):
            return "None yet"
        url = reverse("admin:games_game_changelist", query={"player": user.player.pk})
        return format_html('<a href="{}">See games</a>', url)
