from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from games.matches.models import Match
from games.players.inspecting import InspectOnly, RulesFilter, link_to_games, link_to_player

_ABSENT = {"link": "nobody", "screen": "someone at the same screen", "computer": "the computer"}


@admin.register(Match)
class MatchAdmin(InspectOnly[Match]):
    list_display = ["__str__", "players", "points", "state", "settings", "its_games", "created"]
    list_filter = [RulesFilter, "against", "canceled", "created"]
    search_fields = ["token"]
    seats = ("host", "opponent")
    fields = ["token", "players", "points", "state", "legs", "settings", "its_games", "created"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.for_display()

    def players(self, match: Match) -> str:
        seats = link_to_player(match.host), link_to_player(match.opponent, _ABSENT[match.against])
        return format_html("{} against {}", *seats)

    def points(self, match: Match) -> str:
        return "{}–{}".format(*match.points)

    def state(self, match: Match) -> str:
        if match.canceled or match.is_open:
            return "Canceled" if match.canceled else "Open"
        if match.resigned_by_id:
            loser = "host" if match.resigned_by_id == match.host_id else "opponent"
            return f"The {loser} {'ran out of time' if match.timed_out else 'resigned'}"
        return "Finished" if match.is_over else f"Game {match.leg_number} of {match.legs}"

    @admin.display(description="games played")
    def its_games(self, match: Match) -> str:
        return link_to_games(len(match.started_legs), match=match.pk)
