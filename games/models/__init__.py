"""The two tables that the whole site is about. Every feature has a `models` module of its own."""

from games.play.models import Game, Guess

__all__ = ["Game", "Guess"]
