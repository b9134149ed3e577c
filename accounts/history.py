"""A player's games and challenges, in one list."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import F, Q, Value
from django.db.models.functions import Coalesce

from games.challenges.presenters.challenge import listed_challenges, present_sent, sent_challenges
from games.models.game import Game, GameQuerySet
from games.models.player import Player
from games.play.presenters.game import present_all
from games.solver import FIGURES_VERSION, Fault

_LINES_A_PAGE = 20


def history_page(player: Player, number: str | None, *, only_unfinished: bool) -> Page[Any]:
    """A page of (time, id, whether it is a game). Ids alone are sorted, since that is quicker."""
    # A challenge is one line for its maker, however many people have tried it.
    own = Game.objects.seating(player).filter(Q(breaker=player) | Q(challenge=None))
    games = own.awaiting(player) if only_unfinished else own.without_missed()
    timed = games.annotate(time=Coalesce("finished", "created"), is_game=Value(True))
    lines = timed.values_list("time", "id", "is_game")
    if not only_unfinished:
        sent = listed_challenges(player).annotate(time=F("created"), is_game=Value(False))
        lines = lines.union(sent.values_list("time", "id", "is_game"), all=True)
    return Paginator(lines.order_by("-time", "-id"), _LINES_A_PAGE).get_page(number)


def page_of_games(games: GameQuerySet, number: str | None, *, by_accuracy: bool) -> Page[Any]:
    """Like `history_page`, for finished games under one set of rules, which share a par."""
    ordered = games.order_by("-finished", "-pk")
    if by_accuracy:
        cost = sum((F(f"review__{fault}") for fault in Fault), start=Value(0.0))
        reviewed = games.rated().filter(review__version=FIGURES_VERSION)
        # Of two that are as accurate, the longer had more chances to go wrong.
        ordered = reviewed.alias(cost=cost).order_by("cost", "-length", "-pk")
    lines = ordered.annotate(is_game=Value(True)).values_list("finished", "id", "is_game")
    return Paginator(lines, _LINES_A_PAGE).get_page(number)


def game_ids_on(page: Page[Any]) -> list[int]:
    return [pk for _, pk, is_game in page if is_game]


def present_history(page: Page[Any], player: Player) -> list[Any]:
    games = Game.objects.for_display().in_bulk(game_ids_on(page))
    views = dict(zip(games, present_all(games.values(), player), strict=True))
    sent = sent_challenges(player).in_bulk([pk for _, pk, is_game in page if not is_game])
    return [views[pk] if is_game else present_sent(sent[pk]) for _, pk, is_game in page]
