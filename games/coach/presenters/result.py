"""What the coach says of a finished game without opening its review."""

from django.http import HttpRequest
from django.utils.translation import gettext

from games.coach.models import stored_review_of
from games.coach.presenters.accuracy import Accuracy
from games.coach.versus import against_computer, computers_result, guesses_taken
from games.engine import Status
from games.play.models import Game
from games.play.presenters import GameView
from games.web.network import public_link
from games.web.wording import rules_label

_BLACK, _WHITE, _NO_MARK = "⚫", "⚪", "·"


class Result:
    """Make one with `GameView.present_with`."""

    def __init__(self, view: GameView, game: Game) -> None:
        self._view, self._traits = view, view.kind.traits
        stored = stored_review_of(game)
        self.accuracy = Accuracy(stored.accuracy, stored.is_exact) if stored else None
        self._computers_guesses = stored.computer if stored else None
        self.is_rated = game.is_rated and not view.is_maker

    @property
    def shows_accuracy(self) -> bool:
        """Whether its ending does. A game that was given up could score 100 with one guess."""
        is_played_out = self._view.status in {Status.WON, Status.LOST}
        return is_played_out and not (self._view.is_maker or self._traits.is_guided)

    @property
    def meets_computer(self) -> bool:
        """Whether it can be compared with the computer's game on the same code."""
        view, traits = self._view, self._traits
        return view.is_over and not (view.assisted or traits.is_devious or traits.is_guided)

    @property
    def versus(self) -> str:
        view = self._view
        if view.is_maker or self._computers_guesses is None or not self.meets_computer:
            return ""
        if view.occasion.keeps_score:  # A verdict would be taken for the match's.
            return computers_result(self._computers_guesses)
        mine = guesses_taken(view.status, len(view.turns))
        return against_computer(mine, self._computers_guesses)

    @property
    def awaits_review(self) -> bool:
        """Whether its ending has something to show that only a review will bring."""
        is_wanted = self.shows_accuracy or (self.meets_computer and not self._view.is_maker)
        return is_wanted and self._computers_guesses is None

    def text(self, request: HttpRequest) -> str:
        """The game as marks alone, which spoil nothing, and a link to play the same."""
        game = self._view
        result = len(game.turns) if game.status is Status.WON else "X"
        tags = gettext("(my code)") if game.is_maker else "", str(self._traits.shared_as)
        name = " ".join([str(game.occasion.day or rules_label(game.rules)), *filter(None, tags)])
        heading = f"Mastermind {name} {result}/{game.rules.rounds}"
        if game.assisted:
            heading = gettext("%(game)s with a hint") % {"game": heading}
        if self.accuracy and self.shows_accuracy:
            heading += f" · {self.accuracy}"
        rows = [
            _BLACK * black + _WHITE * white + _NO_MARK * (game.rules.pegs - black - white)
            for _, (black, white) in game.turns
        ]
        return "\n".join([heading, *rows, public_link(request, game.occasion.invitation)])
