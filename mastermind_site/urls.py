from django.contrib import admin
from django.urls import include, path
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from . import errors, views
from .api import api

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("accounts.urls")),
    path("api/v1/", api.urls),
    path("admin/", admin.site.urls),
    path("language/", require_POST(set_language), name="set_language"),
    path("healthz", views.health, name="health"),
    path("site.webmanifest", views.web_manifest, name="web_manifest"),
    path("robots.txt", views.robots, name="robots"),
    path("favicon.ico", views.favicon),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = "games.web.refusals.refuse"
handler500 = errors.server_error
