from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from games.classes.models import SchoolClass
from games.players.inspecting import InspectOnly, link_to_player


@admin.register(SchoolClass)
class SchoolClassAdmin(InspectOnly[Any]):
    """It shows no card, no link and no pupil's work."""

    list_display = ["name", "its_host", "its_pupils", "created"]
    fields = ["name", "its_host", "its_pupils", "created"]
    list_filter = ["created"]
    search_fields = ["token"]
    seats = ("host",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[SchoolClass]:
        return SchoolClass.objects.select_related("host__user").annotate(size=Count("pupils"))

    @admin.display(description="host")
    def its_host(self, school_class: SchoolClass) -> str:
        return link_to_player(school_class.host)

    @admin.display(description="pupils")
    def its_pupils(self, school_class: Any) -> int:
        return int(school_class.size)
