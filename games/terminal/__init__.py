"""`mastermind play`: a front end on the engine and the solver alone."""

from .session import play

__all__ = ["play"]
