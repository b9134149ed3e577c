"""What the engine refuses."""

from typing import Any, Self

from .complaints import COMPLAINTS
from .language import IN_ENGLISH


class PlayerError(Exception):
    """`str(error)` is an English sentence for the player.

    A program tells errors apart by `code`, and finds the values in the sentence in `params`.
    """

    def __init__(self, *args: object, code: str = "", **params: object) -> None:
        super().__init__(*args)
        self.code, self.params = code, params

    @classmethod
    def of(cls, code: str, **params: Any) -> Self:
        """An error whose sentence `complaints` has, in any language."""
        return cls(COMPLAINTS[code](IN_ENGLISH, **params), code=code, **params)


class MastermindError(PlayerError, ValueError):
    """Anything that the rules do not allow."""


class InvalidRules(MastermindError):
    """No game can be played under these rules."""


class InvalidCode(MastermindError):
    """The code cannot be read, or is not legal under the rules."""


class GameOver(MastermindError):
    """A move came after the end of the game."""
