"""What the engine refuses. Every message is written for the player to read."""


class MastermindError(ValueError):
    """Anything that the rules do not allow."""


class InvalidRules(MastermindError):
    """No game can be played under these rules."""


class InvalidCode(MastermindError):
    """The code cannot be read, or is not legal under the rules."""


class GameOver(MastermindError):
    """A move came after the end of the game."""
