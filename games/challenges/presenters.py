"""A challenge as its maker and its breakers see it."""

from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from django.core.paginator import Page, Paginator
from django.db.models import Case, OuterRef, Q, QuerySet, When

from games.challenges.models import Challenge
from games.challenges.roster import Roster
from games.challenges.to_beat import result_to_beat, who_won
from games.engine import Code, Feedback, Rules, Status, from_keys
from games.play.models import Game, GameQuerySet
from games.play.presenters import GameView, present
from games.players.models import Player
from games.web.counting import count_of, version_of
from games.web.rows import Row, rows_of

_RESULTS_A_PAGE = 24
_BEST_FIRST = Status.WON, Status.PLAYING, Status.LOST, Status.GAVE_UP


@dataclass(frozen=True)
class ChallengeView:
    token: str
    url: str
    rules: Rules
    maker: str
    is_mine: bool
    is_hosted: bool
    my_game: GameView | None
    secret: Code | None
    """For the maker alone, unless it is sealed. A breaker learns it from their own game."""
    to_beat: str


class AttemptView(NamedTuple):
    id: UUID
    name: str
    status: Status
    practice: bool
    marks: list[Feedback]
    rows: list[Row]
    """Empty, like the address, while the pegs are hidden."""
    url: str
    who_won: str = ""


class ResultLine(NamedTuple):
    id: UUID
    name: str
    status: Status
    rows: int
    who_won: str


def present_challenge(challenge: Challenge, viewer: Player) -> ChallengeView:
    is_mine = viewer.pk == challenge.maker_id
    game = None if is_mine else challenge.games.broken_by(viewer).first()
    return ChallengeView(
        token=challenge.token,
        url=challenge.get_absolute_url(),
        rules=challenge.rules,
        maker=str(challenge.maker or ""),
        is_mine=is_mine,
        is_hosted=challenge.is_hosted,
        my_game=present(game, viewer) if game else None,
        secret=from_keys(challenge.secret) if viewer.pk == challenge.known_to else None,
        to_beat=result_to_beat(challenge, None if is_mine else str(challenge.maker)),
    )


def version_of_lists(challenge: Challenge, roster: Roster) -> str:
    """Changes whenever there is something new on its list of attempts or results."""
    return version_of([challenge.games.progress(), challenge.revealed, roster.version])


def results_page(challenge: Challenge, roster: Roster, number: str | None) -> Page[Any]:
    """Names and results only: the boards are for their own players and the maker."""

    def line(game: Game) -> ResultLine:
        name, is_senders = roster.name_of(game.breaker), game.pk == challenge.source_id
        verdict = "" if is_senders else who_won(challenge, game.status, game.rows, name=name)
        return ResultLine(game.public_id, name, Status(game.status), game.rows, verdict)

    with_senders = Game.objects.filter(Q(challenge=challenge) | Q(pk=challenge.source_id))
    rank = Case(*(When(status=status, then=place) for place, status in enumerate(_BEST_FIRST)))
    games = _listed(with_senders, roster).filter(practice=False).with_rows()
    page: Page[Any] = Paginator(games.order_by(rank, "rows", "pk"), _RESULTS_A_PAGE).get_page(
        number
    )
    page.object_list = [line(game) for game in page]
    return page


def attempts_page(
    challenge: Challenge, roster: Roster, number: str | None, *, with_pegs: bool
) -> Page[Any]:
    """The boards, for the maker. Pegs are left out unless they are asked for and not sealed."""
    games = _listed(challenge.games.all(), roster).prefetch_related("guesses").order_by("-pk")
    page: Page[Any] = Paginator(games, _RESULTS_A_PAGE).get_page(number)
    is_shown = with_pegs and not challenge.is_sealed
    page.object_list = [
        AttemptView(
            game.public_id,
            name := roster.name_of(game.breaker),
            game.board.status,
            game.practice,
            [marks for _, marks in game.board.turns],
            rows_of(game.board.turns) if is_shown else [],
            _board_url(challenge, game) if is_shown else "",
            who_won(challenge, game.status, game.length, name=name),
        )
        for game in page
    ]
    return page


def sent_challenges(maker: Player) -> QuerySet[Challenge]:
    """With `tries`, the number of goes, and `broken`, the number that won in time."""
    goes = Game.objects.filter(challenge=OuterRef("pk")).without_missed()
    broken = goes.filter(status=Status.WON, practice=False)
    challenges = maker.challenges.select_related("maker__user", "source")
    return challenges.annotate(tries=count_of(goes), broken=count_of(broken))


def _listed(games: GameQuerySet, roster: Roster) -> GameQuerySet:
    return games.exclude(breaker__in=roster.hidden).select_related("breaker__user")


def _board_url(challenge: Challenge, game: Game) -> str:
    if game.maker_id:
        return game.get_absolute_url()
    # The host of a drawn code holds no seat in the game, so its own address is closed to them.
    return f"{challenge.get_absolute_url()}boards/{game.public_id}/"
