from django.contrib import admin
from django.urls import include, path

from . import views

admin.site.site_header = admin.site.site_title = "Mastermind admin"

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("healthz", views.health, name="health"),
    path("site.webmanifest", views.web_manifest, name="web_manifest"),
    path("favicon.ico", views.favicon),
]
