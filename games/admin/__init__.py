"""Games, challenges and matches in Django admin: to inspect, never to edit."""

from . import contests, games

__all__ = ["contests", "games"]
