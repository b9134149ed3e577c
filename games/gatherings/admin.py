from typing import Any

from django.contrib import admin
from django.db.models import OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games.gatherings.models import Gathering, Member, Round
from games.players.inspecting import InspectOnly, RulesFilter, link_to_player
from games.web.counting import count_of


@admin.register(Gathering)
class GatheringAdmin(InspectOnly[Gathering]):
    list_display = ["__str__", "name", "its_host", "settings", "players", "created", "ended"]
    list_filter = [RulesFilter, "created"]
    search_fields = ["token"]
    seats = ("host",)
    fields = ["token", "name", "its_host", "settings", "players", "its_rounds", "created", "ended"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Gathering]:
        members = count_of(Member.objects.filter(gathering=OuterRef("pk"), removed=False))
        return Gathering.objects.select_related("host__user").annotate(member_count=members)

    @admin.display(description="host")
    def its_host(self, gathering: Gathering) -> str:
        return link_to_player(gathering.host)

    def players(self, gathering: Any) -> int:
        return int(gathering.member_count)

    @admin.display(description="rounds")
    def its_rounds(self, gathering: Gathering) -> str:
        rounds = gathering.round_set.order_by("number")
        return format_html_join(", ", "{}", ([_link_to_round(each)] for each in rounds))


def _link_to_round(round_: Round) -> str:
    if not round_.challenge_id:
        return f"Puzzle {round_.number}"
    url = reverse("admin:games_challenge_change", args=[round_.challenge_id])
    return format_html('<a href="{}">{}</a>', url, round_)
