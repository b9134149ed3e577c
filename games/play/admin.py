import re
from datetime import date
from typing import Any, NamedTuple

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.engine import Code, Status
from games.models.kinds import Kind
from games.play.models import Game, GameQuerySet
from games.play.occasion import Prospect
from games.play.presenters import present
from games.players.inspecting import ID, InspectOnly, RulesFilter, link_to_player
from games.players.models import Player
from games.web.rows import Row


class Inspection(NamedTuple):
    secret: Code | None
    """None while the admin is breaking it."""
    rows: list[Row]
    is_spoiler: bool = False
    """Whether this is a daily that the admin might yet want to play."""


def inspection_of(
    secret: Code, rows: list[Row], prospect: Prospect | None, day: date | None
) -> Inspection:
    if prospect and prospect.is_breaking:
        # Another player's rows would give the code away as surely as the code itself.
        return Inspection(None, [])
    return Inspection(secret, rows, is_spoiler=bool(prospect and day))


class _PlayerFilter(admin.SimpleListFilter):
    """Reached by a link from a user; it lists no one else, as there may be millions."""

    title = parameter_name = "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        player = self._player()
        return [(str(player.pk), str(player))] if player else []

    def has_output(self) -> bool:
        return self.value() is not None

    def queryset(self, request: HttpRequest, queryset: Any) -> QuerySet[Game]:
        games: GameQuerySet = queryset
        return games.seating(self._player())

    def _player(self) -> Player | None:
        player_id = self.value() or ""
        return Player.objects.filter(pk=player_id).first() if re.fullmatch(ID, player_id) else None


class _WinnerFilter(admin.SimpleListFilter):
    title = parameter_name = "winner"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("person", "A person")]

    def queryset(self, request: HttpRequest, queryset: Any) -> QuerySet[Game]:
        by_computer = Q(kind=Kind.COMPUTER)
        won = Q(~by_computer, status=Status.WON) | Q(by_computer, status=Status.LOST)
        games: QuerySet[Game] = queryset
        return games.filter(won) if self.value() else games


@admin.register(Game)
class GameAdmin(InspectOnly[Game]):
    list_display = [
        "game",
        "kind",
        "code_breaker",
        "code_maker",
        "settings",
        "status",
        "rows",
        "created",
    ]
    list_filter = ["kind", "status", _WinnerFilter, RulesFilter, "hard", "created", _PlayerFilter]
    search_fields = ["public_id"]
    seats = ("breaker", "maker")
    linked_lookups = {"challenge": ID, "match": ID, "finished__isnull": "True|False"}
    linked_lookups |= dict.fromkeys(["started_on", "started_on__gte"], "[12][0-9]{3}(-[0-9]{2}){2}")
    fields = ["public_id", "kind", "code_breaker", "code_maker", "settings", "status", "assisted"]
    fields += ["practice", "level", "challenge", "match", "leg", "created", "finished"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.select_related("breaker__user", "maker__user").with_rows()

    def inspect(self, played: Game, admin: Player) -> dict[str, Any]:
        """An admin may be a player too, and is not shown a code that they are breaking."""
        view = present(played, admin)
        board = Inspection(view.secret, view.rows)
        if admin.pk != played.breaker_id:
            prospect = view.occasion.prospect_of(admin)
            board = inspection_of(played.board.secret, view.rows, prospect, view.occasion.day)
        times = played.guesses.values_list("created", flat=True)
        return {"board": board, "guesses": list(zip(board.rows, times, strict=False))}

    def named(self, term: str) -> Q:
        """The games whose id starts with the term, as a range that the index can answer."""
        start = term.replace("-", "")
        if not re.fullmatch("[0-9a-f]{4,32}", start):
            return Q(pk=0)
        return Q(public_id__range=(start.ljust(32, "0"), start.ljust(32, "f")))

    def game(self, game: Game) -> str:
        return str(game.public_id)[:8]

    def code_breaker(self, game: Game) -> str:
        return link_to_player(game.breaker)

    def code_maker(self, played: Any) -> str:
        if played.kind == Kind.HAND_OVER or (played.kind == Kind.GUIDED and played.match_id):
            return "Someone at the same screen"
        # Its code may have been a person's, who lost their seat when the game became practice.
        return "Unknown" if played.kind == Kind.SECOND_GO else super().code_maker(played)

    @admin.display(description="guesses")
    def rows(self, game: Game) -> int:
        return game.rows
