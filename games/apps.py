from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        """Tie each feature to those below it, which do not know of it."""
        from .challenges.presenters.occasion import Attempt, Daily
        from .coach.services.reviews import first_reviewed
        from .gatherings.presenters.occasion import Round
        from .learn.services import keep_mistakes
        from .matches.presenters.occasion import MatchGame
        from .play.presenters.occasion import OCCASIONS
        from .play.presenters.one_screen import OneScreen

        OCCASIONS[:] = [MatchGame, Round, Daily, Attempt, OneScreen]
        first_reviewed.connect(keep_mistakes)
