"""`mastermind play` and `mastermind bench`: front ends on the engine and the solver alone."""

from .session import play

__all__ = ["play"]
