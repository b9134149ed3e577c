"""What the engine refuses."""


class PlayerError(Exception):
    """`str(error)` is an English sentence for the player.

    A program tells errors apart by `code`, and finds the values in the sentence in `params`.
    """

    def __init__(self, *args: object, code: str = "", **params: object) -> None:
        super().__init__(*args)
        self.code, self.params = code, params


class MastermindError(PlayerError, ValueError):
    """Anything that the rules do not allow."""


class InvalidRules(MastermindError):
    """No game can be played under these rules."""


class InvalidCode(MastermindError):
    """The code cannot be read, or is not legal under the rules."""


class GameOver(MastermindError):
    """A move came after the end of the game."""
