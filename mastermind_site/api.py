"""Mounts the JSON API, and gives its errors their one shape."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI, Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError

from accounts.api import router as accounts_router
from games.api.auth import PlayerToken
from games.api.routes import router as games_router
from games.engine import MastermindError
from games.limits import RateLimited
from games.models import Game
from games.services import Conflict
from games.solving import SolverBusy

from .errors import json_error, try_later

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
api.add_router("", accounts_router)
api.add_exception_handler(RateLimited, try_later)
api.add_exception_handler(SolverBusy, try_later)


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, error: Exception) -> HttpResponse:
    reason = "Send a valid token, as “Authorization: Bearer TOKEN”. POST players gives you one."
    response = json_error(HTTPStatus.UNAUTHORIZED, reason)
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(Game.DoesNotExist)
def _not_mine(request: HttpRequest, error: Exception) -> HttpResponse:
    return json_error(
        HTTPStatus.NOT_FOUND, "There is no such game of yours, or the move is not yours."
    )


@api.exception_handler(Conflict)
def _conflict(request: HttpRequest, error: Exception) -> HttpResponse:
    return json_error(HTTPStatus.CONFLICT, str(error))


@api.exception_handler(MastermindError)
def _against_the_rules(request: HttpRequest, error: Exception) -> HttpResponse:
    return json_error(HTTPStatus.UNPROCESSABLE_ENTITY, str(error))


@api.exception_handler(HttpError)
def _unreadable_body(request: HttpRequest, error: Exception) -> HttpResponse:
    """Ninja raises this for nothing else here."""
    return json_error(HTTPStatus.UNPROCESSABLE_ENTITY, "The body is not valid JSON.")


@api.exception_handler(ValidationError)
def _wrong_fields(request: HttpRequest, error: ValidationError) -> HttpResponse:
    if error.errors[0]["type"] == "model_type":
        return json_error(HTTPStatus.UNPROCESSABLE_ENTITY, "The body must be a JSON object.")
    reasons = [f"{each['loc'][-1]}: {each['msg']}." for each in error.errors[:5]]
    return json_error(HTTPStatus.UNPROCESSABLE_ENTITY, " ".join(reasons))
