from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.core.paginator import Page, Paginator
from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, When
from django.urls import reverse
from django.utils.translation import gettext, ngettext, pgettext

from games.engine import Code, Feedback, Rules, Status, from_keys
from games.models import Challenge, Game, GameQuerySet, Guess, Member, Player, count_of
from games.wording import rules_label

from .charts import Bar, bars
from .game import GameView, present
from .gathering import closed_because
from .outcome import result_to_beat
from .rows import Row, rows_of

_BLACK, _WHITE, _NO_MARK = "⚫", "⚪", "·"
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


class Attempt(NamedTuple):
    id: UUID
    name: str
    status: Status
    practice: bool
    marks: list[Feedback]
    rows: list[Row]
    """Empty, like the address, while the pegs are hidden."""
    url: str


class Sent(NamedTuple):
    challenge: ChallengeView
    result: str


def present_challenge(challenge: Challenge, viewer: Player | None) -> ChallengeView:
    is_mine = viewer is not None and viewer.pk == challenge.maker_id
    game = None if is_mine else challenge.games.broken_by(viewer).first()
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
        closed_because="" if is_mine else closed_because(challenge.gathering, viewer),
        to_beat=result_to_beat(challenge, None if is_mine else str(challenge.maker)),
    )


def results_page(challenge: Challenge, number: str | None) -> Page[Any]:
    """Names and results only: the boards are for their own players and the maker."""
    rank = Case(*(When(status=status, then=place) for place, status in enumerate(_BEST_FIRST)))
    in_time = _listed_games(challenge).filter(practice=False)
    games = in_time.with_rows().order_by(rank, "rows", "pk")
    page: Page[Any] = Paginator(games, _RESULTS_A_PAGE).get_page(number)
    page.object_list = [(game.public_id, _name_in(game), game.status, game.rows) for game in page]
    return page


def attempts_page(challenge: Challenge, number: str | None, *, with_pegs: bool) -> Page[Any]:
    """The boards, for the maker. Pegs are left out unless they are asked for and not sealed."""
    games = _listed_games(challenge).prefetch_related("guesses").order_by("-pk")
    page: Page[Any] = Paginator(games, _RESULTS_A_PAGE).get_page(number)
    is_shown = with_pegs and not challenge.is_sealed
    page.object_list = [
        Attempt(
            game.public_id,
            _name_in(game),
            game.board.status,
            game.practice,
            [marks for _, marks in game.board.turns],
            rows_of(game.board.turns) if is_shown else [],
            _board_url(challenge, game) * is_shown,
        )
        for game in page
    ]
    return page


def sent_challenges(maker: Player) -> QuerySet[Challenge]:
    """With all that `present_sent` reads."""
    games = Game.objects.filter(challenge=OuterRef("pk")).without_missed()
    broken = games.filter(status=Status.WON, practice=False)
    challenges = maker.challenges.select_related("maker__user", "source")
    return challenges.annotate(tries=count_of(games), broken=count_of(broken))


def listed_challenges(maker: Player) -> QuerySet[Challenge]:
    """Without the later rounds of a gathering in which nobody guessed before the reveal."""
    in_time = Guess.objects.filter(game__challenge=OuterRef("pk"), created__lt=OuterRef("revealed"))
    return maker.challenges.filter(Q(number=1) | Q(revealed=None) | Exists(in_time))


def present_sent(challenge: Any) -> Sent:
    result = ngettext(
        "%(count)s of %(tries)s broke it", "%(count)s of %(tries)s broke it", challenge.broken
    ) % {"count": challenge.broken, "tries": challenge.tries}
    return Sent(
        present_challenge(challenge, challenge.maker),
        result if challenge.tries else gettext("Not tried yet"),
    )


def _listed_games(challenge: Challenge) -> GameQuerySet:
    members = Member.objects.filter(
        gathering=challenge.gathering_id or 0, player=OuterRef("breaker")
    )
    games = challenge.games.exclude(Exists(members.filter(removed=True)))
    return games.select_related("breaker__user").annotate(given_name=members.values("name"))


def _name_in(game: Any) -> str:
    return str(game.given_name or game.breaker)


def _board_url(challenge: Challenge, game: Game) -> str:
    if game.maker_id:
        return game.get_absolute_url()
    return reverse("games:challenge_board", args=[challenge.token, game.public_id])


def daily_chart(challenge: Challenge) -> list[Bar]:
    """How many broke the code in each number of guesses, and how many did not."""
    groups = challenge.games.over().values_list("status", "length").annotate(count=Count("*"))
    results = list(groups.order_by("status", "length"))
    wins = {length: count for status, length, count in results if status == Status.WON}
    lost = sum(count for status, _, count in results if status != Status.WON)
    rounds = range(1, challenge.rounds + 1)
    return bars(
        {str(number): wins.get(number, 0) for number in rounds}
        | {pgettext("one game", "Lost"): lost}
    )


def share_text(game: GameView, link: str) -> str:
    """A finished game as marks alone, which spoil nothing."""
    result = len(game.turns) if game.status is Status.WON else "X"
    tags = gettext("(my code)") * game.is_maker, str(game.kind.traits.shared_as)
    name = " ".join([str(game.day or rules_label(game.rules)), *filter(None, tags)])
    heading = f"Mastermind {name} {result}/{game.rules.rounds}"
    if game.assisted:
        heading = gettext("%(game)s with a hint") % {"game": heading}
    rows = [
        _BLACK * black + _WHITE * white + _NO_MARK * (game.rules.pegs - black - white)
        for _, (black, white) in game.turns
    ]
    return "\n".join([heading, *rows, link])
