from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, Count, When

from games.engine import Code, Rules, Status, from_keys
from games.models import Challenge, Guess, Player

from .charts import Bar, bars
from .game import GameView, present
from .outcome import result_to_beat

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
    """For the maker alone. A breaker learns it from their own finished game."""
    to_beat: str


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
        secret=from_keys(challenge.secret) if is_mine else None,
        to_beat=result_to_beat(challenge, "You" if is_mine else str(challenge.maker)),
    )


def results_page(challenge: Challenge, number: str | None) -> Page[Any]:
    """Names and results only: the boards are for their own players and the maker."""
    rank = Case(*(When(status=status, then=place) for place, status in enumerate(_BEST_FIRST)))
    games = challenge.games.select_related("breaker__user").with_rows().order_by(rank, "rows", "pk")
    page: Page[Any] = Paginator(games, _RESULTS_A_PAGE).get_page(number)
    page.object_list = [
        (game.public_id, str(game.breaker), game.status, game.rows) for game in page
    ]
    return page


def daily_chart(challenge: Challenge) -> list[Bar]:
    """How many broke the code in each number of guesses, and how many did not."""
    winning = Guess.objects.filter(game__challenge=challenge, black=challenge.pegs)
    wins = dict(winning.order_by().values_list("number").annotate(Count("pk")))
    lost = challenge.games.over().exclude(status=Status.WON).count()
    rounds = range(1, challenge.rounds + 1)
    return bars({str(number): wins.get(number, 0) for number in rounds} | {"Lost": lost})


def share_text(game: GameView, link: str) -> str:
    """A finished game as marks alone, which spoil nothing."""
    result = len(game.turns) if game.status is Status.WON else "X"
    name = f"{game.day or game.rules.label}{' (my code)' * game.is_maker}"
    name += game.kind.traits.shared_as
    heading = f"Mastermind {name} {result}/{game.rules.rounds}{' with a hint' * game.assisted}"
    rows = [
        _BLACK * black + _WHITE * white + _NO_MARK * (game.rules.pegs - black - white)
        for _, (black, white) in game.turns
    ]
    return "\n".join([heading, *rows, link])
