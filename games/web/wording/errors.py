"""Errors for the player. `str(error)` stays English, for programs and logs."""

from typing import Any, NamedTuple

from django.utils.translation import override
from django_stubs_ext import StrOrPromise

from games.engine import MastermindError, PlayerError
from games.engine.complaints import COMPLAINTS

from .formats import TRANSLATED


class Link(NamedTuple):
    label: StrOrPromise
    address: StrOrPromise


class SiteError(PlayerError):
    """An error of the web layer. Its reason is a lazy translation, which the parameters fill.

    If it gets a page of its own, that page has this `heading`, and a button for the `next_link`.
    """

    def __init__(
        self,
        reason: Any = "",
        *args: object,
        code: str = "",
        heading: StrOrPromise = "",
        next_link: Link | None = None,
        **params: Any,
    ) -> None:
        self._reason, self.params = reason, params
        self.heading, self.next_link = heading, next_link
        with override(None):
            super().__init__(self.translate(), *args, code=code, **params)

    def translate(self) -> str:
        return str(self._reason % self.params if self.params else self._reason)


class InvalidInput(SiteError, MastermindError):
    """A value that the site refuses, as the engine refuses what the rules do not allow."""


class Conflict(SiteError):
    """The action does not fit how things now stand."""


def explain(error: PlayerError) -> str:
    """The error's sentence, in the language of the request."""
    if isinstance(error, SiteError):
        return error.translate()
    complaint = COMPLAINTS.get(error.code)
    return complaint(TRANSLATED, **error.params) if complaint else str(error)
