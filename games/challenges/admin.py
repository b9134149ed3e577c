from typing import Any

from django.contrib import admin
from django.db.models import OuterRef, QuerySet
from django.http import HttpRequest

from games.challenges.models import Challenge
from games.challenges.occasion import prospect_at
from games.engine import from_keys
from games.play.admin import inspection_of
from games.play.models import Game
from games.players.inspecting import InspectOnly, RulesFilter, link_to_games
from games.players.models import Player
from games.web.counting import count_of


@admin.register(Challenge)
class ChallengeAdmin(InspectOnly[Challenge]):
    list_display = ["__str__", "code_maker", "settings", "its_games", "created"]
    list_filter = [RulesFilter, "day", "created"]
    search_fields = ["token"]
    seats = ("maker",)
    fields = ["token", "code_maker", "day", "source", "settings", "its_games", "created"]
    fields += ["is_drawn", "is_hosted", "revealed"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Challenge]:
        tries = count_of(Game.objects.filter(challenge=OuterRef("pk")))
        return Challenge.objects.select_related("maker__user").annotate(tries=tries)

    def inspect(self, played: Challenge, admin: Player) -> dict[str, Any]:
        prospect = prospect_at(played, admin)
        return {"board": inspection_of(from_keys(played.secret), [], prospect, played.day)}

    @admin.display(description="games")
    def its_games(self, challenge: Any) -> str:
        return link_to_games(challenge.tries, challenge=challenge.pk)
