"""The admin's home page."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse

from games.home.activity import recent_activity

_FIRST = "games", "Game", "accounts"


class AdminSite(admin.AdminSite):
    site_header = site_title = "Mastermind admin"
    index_title = "Games and players"
    index_template = "admin/home.html"

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        may_see_games = request.user.has_perm("games.view_game")
        activity = recent_activity() if may_see_games else None
        return super().index(request, {"activity": activity, **(extra_context or {})})

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        def place(name: str) -> int:
            return _FIRST.index(name) if name in _FIRST else len(_FIRST)

        apps = super().get_app_list(request, app_label)
        # Few sites use groups, so only a user's page leads to them.
        apps = [app for app in apps if app_label or app["app_label"] != "auth"]
        for app in apps:
            app["models"].sort(key=lambda model: place(model["object_name"]))
        return sorted(apps, key=lambda app: place(app["app_label"]))
