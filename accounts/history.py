"""The pages of a player's history, as entries for `games.home.lines`."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import F, Q, Value
from django.db.models.functions import Coalesce

from games.home.lines import entries_of, hosted_entries, newest_first, sent_entries
from games.play.models import Game, GameQuerySet
from games.players.models import Player
from games.solver import FIGURES_VERSION, Fault

_LINES_A_PAGE = 20


def history_page(player: Player, number: str | None, *, only_unfinished: bool) -> Page[Any]:
    # A challenge is one line for its maker, however many people have tried it.
    own = Game.objects.seating(player).filter(Q(breaker=player) | Q(challenge=None))
    games = own.awaiting(player) if only_unfinished else own.without_missed()
    sent = [] if only_unfinished else [sent_entries(player), hosted_entries(player)]
    entries = newest_first(entries_of(games, Coalesce("finished", "created")), *sent)
    return Paginator(entries, _LINES_A_PAGE).get_page(number)


def page_of_games(games: GameQuerySet, number: str | None, *, by_accuracy: bool) -> Page[Any]:
    """For finished games under one set of rules, which share a par."""
    ordered = games.order_by("-finished", "-pk")
    if by_accuracy:
        cost = sum((F(f"review__{fault}") for fault in Fault), start=Value(0.0))
        reviewed = games.rated().filter(review__version=FIGURES_VERSION)
        # Of two that are as accurate, the longer had more chances to go wrong.
        ordered = reviewed.alias(cost=cost).order_by("cost", "-length", "-pk")
    return Paginator(entries_of(ordered, F("finished")), _LINES_A_PAGE).get_page(number)
