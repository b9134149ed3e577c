"""The API's games. `mastermind_site.api` turns the services' errors into responses."""

from typing import Annotated
from uuid import UUID

from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from games.api.auth import PlayerRequest
from games.api.schemas import GamePage, GuessBody, HintOut, ReviewOut, StartBody, TokenOut, errors
from games.coach.services.hints import solver_lock_for, take_hint
from games.coach.services.reviews import review_game
from games.engine import Rules
from games.play import services as play_services
from games.play.models import Game
from games.play.presenters import for_a_list, game_seen_by, present, present_all
from games.play.schemas import GameOut
from games.play.services import submit_guess
from games.players.guests import create_guest
from games.players.tokens import issue_token
from games.web import rate_limits

_A_PAGE = 50
_Ordinal = Annotated[int, Field(ge=1)]

router = Router(tags=["games"])


@router.post("players", auth=None, response={200: TokenOut, **errors(429)}, tags=["players"])
def create_player(request: HttpRequest) -> TokenOut:
    """Become a new guest. The token is shown only here: keep it, and send it as a bearer token."""
    rate_limits.NEW_GUESTS.spend(request)
    # This is one transaction, or a restore in between could give the guest's id to someone else.
    with transaction.atomic():
        return TokenOut(token=issue_token(player=create_guest()))


@router.post("games", response={200: GameOut, **errors(401, 422, 429)})
def start_game(request: PlayerRequest, body: StartBody = StartBody()) -> GameOut:  # noqa: B008
    """Start a game against the computer's code. A rule that is left out has its default."""
    rules = Rules(**body.model_dump(exclude={"devious", "guided"}))
    rate_limits.NEW_GAMES.spend(request)
    game = play_services.start_game(
        breaker=request.auth, rules=rules, devious=body.devious, guided=body.guided
    )
    return GameOut.of(present(game, request.auth))


@router.get("games", response={200: GamePage, **errors(401, 422)})
def list_games(request: PlayerRequest, page: _Ordinal = 1) -> GamePage:
    """Your games, the newest first, 50 to a page. A page past the last is empty."""
    games = for_a_list(Game.objects.seating(request.auth)).order_by("-created", "-pk")
    pages = Paginator(games, _A_PAGE)
    shown = present_all(pages.page(page), request.auth) if page <= pages.num_pages else []
    return GamePage(
        items=[GameOut.of(game) for game in shown],
        count=pages.count,
        next_page=page + 1 if page < pages.num_pages else None,
    )


@router.get("games/{game_id:id}", response={200: GameOut, **errors(401, 404)})
def get_game(request: PlayerRequest, id: UUID) -> GameOut:
    return GameOut.of(game_seen_by(request.auth, id))


@router.put(
    "games/{game_id:id}/guesses/{number}", response={200: GameOut, **errors(401, 404, 409, 422)}
)
def guess(request: PlayerRequest, id: UUID, body: GuessBody, number: _Ordinal) -> GameOut:
    """Play round `number`, counted from 1. Sending the same guess again changes nothing."""
    game = submit_guess(game_id=id, breaker=request.auth, number=number, code=body.code)
    return GameOut.of(present(game, request.auth))


@router.post("games/{game_id:id}/give-up", response={200: GameOut, **errors(401, 404, 409)})
def give_up(request: PlayerRequest, id: UUID) -> GameOut:
    """End the game as a loss, and see the code. Safe to repeat."""
    return GameOut.of(
        present(play_services.give_up(game_id=id, breaker=request.auth), request.auth)
    )


@router.post("games/{game_id:id}/hint", response={200: HintOut, **errors(401, 404, 409, 429)})
def hint(request: PlayerRequest, id: UUID) -> HintOut:
    """Get a best guess in a solo game. That marks the game as assisted."""
    with solver_lock_for(id):
        rate_limits.SOLVER.spend(request)
        _, advice = take_hint(game_id=id, breaker=request.auth)
    return HintOut.of(advice)


@router.get("games/{game_id:id}/review", response={200: ReviewOut, **errors(401, 404, 409, 429)})
def review(request: PlayerRequest, id: UUID) -> ReviewOut:
    """What each guess of a finished game cost: par + cost − luck = turns + still_needed."""
    rate_limits.SOLVER.spend(request)
    _, reviewed = review_game(game_id=id, player=request.auth)
    return ReviewOut.of(reviewed)
