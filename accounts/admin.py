import re
from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.challenges.models import Challenge
from games.matches.models import Match
from games.play.models import Game, Guess
from games.players.deleting import what_would_go
from games.players.inspecting import ID
from games.puzzles.models import Exercise

from .models import LAST_ADMIN, User
from .records import with_totals

_WHAT_STAYS = (
    "Their API token, exercises and all the games that no other player shares. Shared ones stay, "
    "under “A former player”. Their matches are resigned, and a class that they host ends."
)


class _ChangeForm(UserChangeForm[User]):
    def clean(self) -> dict[str, Any] | None:
        stays = all(map(self.cleaned_data.get, ("is_active", "is_staff", "is_superuser")))
        if not stays and User.objects.are_all_the_admins([self.instance]):
            raise ValidationError(LAST_ADMIN)
        return super().clean()


class _PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        is_unset = self.cleaned_data.get("usable_password") == "false"
        if is_unset and User.objects.are_all_the_admins([self.user]):
            raise ValidationError({"usable_password": LAST_ADMIN})
        return super().clean()


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    list_display = ["username", "wins", "losses", "games", "is_active", "is_staff", "date_joined"]
    form = _ChangeForm
    change_password_form = _PasswordForm
    list_filter = ["is_staff", "is_superuser", "is_active"]
    search_fields = ["folded_name", "email"]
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

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        if (exact := User.objects.named(term)).exists():
            return queryset.filter(pk__in=exact), False
        # This takes a regular expression, because SQLite's own matching folds ASCII letters only.
        found = Q(pk__in=User.objects.named(term, partly=True)) | Q(email__iregex=re.escape(term))
        return queryset.filter(found), False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django does not know that a player's games go too, since a signal deletes them."""
        listed, counts, needed, protected = super().get_deleted_objects(objs, request)
        going = what_would_go(user_ids=[user.pk for user in objs])
        for model in (Game, Guess, Challenge, Match, Exercise):
            if count := going[model._meta.label]:
                counts[str(model._meta.verbose_name_plural)] = count
        if User.objects.are_all_the_admins(objs):
            protected.append(str(LAST_ADMIN))  # Django refuses while anything is listed here.
        return [*listed, _WHAT_STAYS], counts, needed, protected

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Only the page's filters are allowed. Django would take any column, and ids of any size.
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
