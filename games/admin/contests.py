from typing import Any

from django.contrib import admin
from django.db.models import OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.models.challenge import Challenge
from games.models.counting import count_of
from games.models.game import Game
from games.models.match import Match
from games.models.player import Player
from games.reports.inspection import inspect_challenge

from .common import InspectOnly, RulesFilter, link_to_player


@admin.register(Challenge)
class ChallengeAdmin(InspectOnly[Challenge]):
    list_display = ["__str__", "code_maker", "settings", "its_games", "created"]
    list_filter = [RulesFilter, "day", "created"]
    search_fields = ["token"]
    seats = ("maker",)
    fields = ["token", "code_maker", "day", "source", "settings", "its_games", "created"]
    fields += ["is_drawn", "gathering", "number", "revealed"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Challenge]:
        tries = count_of(Game.objects.filter(challenge=OuterRef("pk")))
        return Challenge.objects.select_related("maker__user").annotate(tries=tries)

    def inspect(self, played: Challenge, admin: Player) -> dict[str, Any]:
        return {"board": inspect_challenge(played, admin)}

    @admin.display(description="games")
    def its_games(self, challenge: Any) -> str:
        return _link_to_games(challenge.tries, challenge=challenge.pk)


@admin.register(Match)
class MatchAdmin(InspectOnly[Match]):
    list_display = ["__str__", "players", "points", "state", "settings", "its_games", "created"]
    list_filter = [RulesFilter, "canceled", "created"]
    search_fields = ["token"]
    seats = ("host", "opponent")
    fields = ["token", "players", "points", "state", "legs", "settings", "its_games", "created"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.for_display()

    def players(self, match: Match) -> str:
        seats = link_to_player(match.host), link_to_player(match.opponent, "nobody")
        return format_html("{} against {}", *seats)

    def points(self, match: Match) -> str:
        return f"{match.points_of(match.host_id)}–{match.points_of(match.opponent_id)}"

    def state(self, match: Match) -> str:
        if match.canceled or match.is_open:
            return "Canceled" if match.canceled else "Open"
        if match.resigned_by_id:
            loser = "host" if match.resigned_by_id == match.host_id else "opponent"
            return f"The {loser} {'ran out of time' if match.timed_out else 'resigned'}"
        return "Finished" if match.is_over else f"Game {match.leg_number} of {match.legs}"

    @admin.display(description="games played")
    def its_games(self, match: Match) -> str:
        return _link_to_games(len(match.started_legs), match=match.pk)


def _link_to_games(count: int, **query: int) -> str:
    url = reverse("admin:games_game_changelist", query=query)
    return format_html('<a href="{}">{} game{}</a>', url, count, "" if count == 1 else "s")
