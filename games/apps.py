from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from django.apps import AppConfig

FEATURES = [
    "web",
    "players",
    "play",
    "coach",
    "puzzles",
    "lessons",
    "challenges",
    "matches",
    "gatherings",
    "classes",
    "home",
]
"""The folders that the app is made of. Each may import those before it, and none after it."""


def modules_named(name: str) -> Iterator[ModuleType]:
    """Import the module of this name from each feature that has one."""
    paths = (f"games.{feature}.{name}" for feature in FEATURES)
    return (import_module(path) for path in paths if find_spec(path))


class GamesConfig(AppConfig):
    name = "games"

    def import_models(self) -> None:
        super().import_models()
        list(modules_named("models"))

    def ready(self) -> None:
        """These modules register what a feature adds to those before it."""
        for name in ("lifecycle", "occasion", "extras", "receivers"):
            list(modules_named(name))
