"""Mounts the JSON API, and gives its errors their one shape."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI, Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError

from accounts.api import router as accounts_router
from games.api.auth import PlayerToken
from games.api.positions import router as positions_router
from games.api.routes import router as games_router
from games.engine import MastermindError, PlayerError
from games.play.models import Game
from games.web.refusals import Refusal, refuse

api = NinjaAPI(
    title="Mastermind API",
    version="1",
    description="Get a token from `POST players` or your account page, then press Authorize.",
    urls_namespace="api",
    auth=PlayerToken(),
    # By default the docs would show a badge from another host.
    docs=Swagger(settings={"validatorUrl": None}),
)
api.add_router("", games_router)
api.add_router("", positions_router)
api.add_router("", accounts_router)
api.exception_handler(PlayerError)(refuse)
api.exception_handler(Game.DoesNotExist)(refuse)


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, error: Exception) -> HttpResponse:
    reason = "Send a valid token, as “Authorization: Bearer TOKEN”. POST players gives you one."
    response = refuse(request, Refusal(HTTPStatus.UNAUTHORIZED, reason, "no_token"))
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(HttpError)
def _unreadable_body(request: HttpRequest, error: Exception) -> HttpResponse:
    """Ninja raises this for nothing else here."""
    return refuse(request, MastermindError("The body is not valid JSON.", code="not_json"))


@api.exception_handler(ValidationError)
def _wrong_fields(request: HttpRequest, error: ValidationError) -> HttpResponse:
    reason = " ".join(f"{each['loc'][-1]}: {each['msg']}." for each in error.errors[:5])
    if error.errors[0]["type"] == "model_type":
        reason = "The body must be a JSON object."
    return refuse(request, MastermindError(reason, code="wrong_fields"))
