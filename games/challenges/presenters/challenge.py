from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.core.paginator import Page, Paginator
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from games.common.rows import Row, rows_of
from games.engine import Code, Feedback, Rules, Status, from_keys
from games.models.challenge import Challenge
from games.models.counting import count_of
from games.models.game import Game, GameQuerySet, Guess
from games.models.gathering import Member
from games.models.player import Player
from games.play.presenters.game import GameView, present
from games.wording import explain

from .names import names_in
from .to_beat import result_to_beat, who_won

_RESULTS_A_PAGE = 24
_BEST_FIRST = Status.WON, Status.PLAYING, Status.LOST, Status.GAVE_UP


@dataclass(frozen=True)
class ChallengeView:
    token: str
    url: str
    rules: Rules
    created: datetime
    maker: str
    is_mine: bool
    my_game: GameView | None
    secret: Code | None
    """For the maker alone, unless it is sealed. A breaker learns it from their own game."""
    to_beat: str
    round: int | None = None
    is_revealed: bool = False
    closed_because: str = ""
    """Why the viewer cannot accept it, if they cannot."""
    gathering_name: str = ""
    host_name: str = ""
    """Empty for a guest who gave none."""
    seat_name: str = ""
    """What the viewer is called in the gathering, if they are in it."""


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


class Result(NamedTuple):
    id: UUID
    name: str
    status: Status
    rows: int
    who_won: str


class Sent(NamedTuple):
    challenge: ChallengeView
    result: str


def present_challenge(challenge: Challenge, viewer: Player | None) -> ChallengeView:
    is_mine = viewer is not None and viewer.pk == challenge.maker_id
    game = None if is_mine else challenge.games.broken_by(viewer).first()
    gathering = None if is_mine else challenge.gathering
    refusal = gathering.refusal_of(viewer) if gathering else None
    member = gathering.members.filter(player=viewer).first() if gathering else None
    return ChallengeView(
        token=challenge.token,
        url=challenge.get_absolute_url(),
        rules=challenge.rules,
        created=challenge.created,
        maker=str(challenge.maker or ""),
        is_mine=is_mine,
        my_game=present(game, viewer) if game else None,
        secret=from_keys(challenge.secret) if is_mine and not challenge.is_sealed else None,
        round=challenge.number if challenge.gathering_id else None,
        is_revealed=challenge.revealed is not None,
        closed_because=explain(refusal) if refusal else "",
        gathering_name=challenge.gathering.name if challenge.gathering else "",
        host_name=str(maker.user or maker.name) if (maker := challenge.maker) else "",
        seat_name=str(member or ""),
        to_beat=result_to_beat(challenge, None if is_mine else str(challenge.maker)),
    )


def results_page(challenge: Challenge, number: str | None) -> Page[Any]:
    """Names and results only: the boards are for their own players and the maker."""
    rank = Case(*(When(status=status, then=place) for place, status in enumerate(_BEST_FIRST)))
    in_time = _listed_games(challenge, with_sender=True).filter(practice=False)
    games = in_time.with_rows().order_by(rank, "rows", "pk")
    page: Page[Any] = Paginator(games, _RESULTS_A_PAGE).get_page(number)
    name_in = _namer(challenge)
    page.object_list = [(game.public_id, name_in(game), game.status, game.rows) for game in page]
    return page


def compared_results(challenge: Challenge, page: Page[Any]) -> list[Result]:
    senders = challenge.source.public_id if challenge.source else None
    return [
        Result(
            game_id,
            name,
            status,
            rows,
            "" if game_id == senders else who_won(challenge, status, rows, name=name),
        )
        for game_id, name, status, rows in page
    ]


def attempts_page(challenge: Challenge, number: str | None, *, with_pegs: bool) -> Page[Any]:
    """The boards, for the maker. Pegs are left out unless they are asked for and not sealed."""
    games = _listed_games(challenge).prefetch_related("guesses").order_by("-pk")
    page: Page[Any] = Paginator(games, _RESULTS_A_PAGE).get_page(number)
    is_shown, name_in = with_pegs and not challenge.is_sealed, _namer(challenge)
    page.object_list = [
        AttemptView(
            game.public_id,
            name_in(game),
            game.board.status,
            game.practice,
            [marks for _, marks in game.board.turns],
            rows_of(game.board.turns) if is_shown else [],
            _board_url(challenge, game) if is_shown else "",
            who_won(challenge, game.status, game.length, name=name_in(game)),
        )
        for game in page
    ]
    return page


def sent_challenges(maker: Player) -> QuerySet[Challenge]:
    """With all that `present_sent` reads."""
    games = Game.objects.filter(challenge=OuterRef("pk")).without_missed()
    broken = games.filter(status=Status.WON, practice=False)
    challenges = maker.challenges.select_related("maker__user", "source", "gathering")
    members = Member.objects.filter(gathering=OuterRef("gathering"), removed=False)
    counts = {"tries": games, "broken": broken, "players": members}
    return challenges.annotate(**{name: count_of(rows) for name, rows in counts.items()})


def listed_challenges(maker: Player) -> QuerySet[Challenge]:
    """Without a gathering's puzzles, and its later rounds in which nobody guessed in time."""
    in_time = Guess.objects.filter(game__challenge=OuterRef("pk"), created__lt=OuterRef("revealed"))
    is_listed = Q(number__lte=1) | Q(revealed=None) | Exists(in_time)
    return maker.challenges.filter(is_listed, position="")


def present_sent(challenge: Any) -> Sent:
    if challenge.is_lobby:  # It stands for the whole gathering.
        players = ngettext("%(count)s player", "%(count)s players", challenge.players)
        view = present_challenge(challenge, challenge.maker)
        return Sent(view, players % {"count": challenge.players})
    result = ngettext(
        "%(count)s of %(tries)s broke it", "%(count)s of %(tries)s broke it", challenge.broken
    ) % {"count": challenge.broken, "tries": challenge.tries}
    return Sent(
        present_challenge(challenge, challenge.maker),
        result if challenge.tries else gettext("Not tried yet"),
    )


def _listed_games(challenge: Challenge, *, with_sender: bool = False) -> GameQuerySet:
    members = Member.objects.filter(
        gathering=challenge.gathering_id or 0, player=OuterRef("breaker")
    )
    listed = Q(challenge=challenge) | Q(pk=challenge.source_id if with_sender else None)
    games = Game.objects.filter(listed).exclude(Exists(members.filter(removed=True)))
    return games.select_related("breaker__user")


def _namer(challenge: Challenge) -> Callable[[Game], str]:
    names = names_in(challenge)
    return lambda game: names.get(game.breaker_id, str(game.breaker))


def _board_url(challenge: Challenge, game: Game) -> str:
    if game.maker_id:
        return game.get_absolute_url()
    return reverse("games:challenge_board", args=[challenge.token, game.public_id])
