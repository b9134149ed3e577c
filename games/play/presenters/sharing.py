"""A result to paste elsewhere."""

from django.utils.translation import gettext

from games.engine import Status
from games.wording import rules_label

from .game import GameView

_BLACK, _WHITE, _NO_MARK = "⚫", "⚪", "·"


def share_text(game: GameView, link: str) -> str:
    """A finished game as marks alone, which spoil nothing."""
    result = len(game.turns) if game.status is Status.WON else "X"
    tags = gettext("(my code)") if game.is_maker else "", str(game.kind.traits.shared_as)
    name = " ".join([str(game.day or rules_label(game.rules)), *filter(None, tags)])
    heading = f"Mastermind {name} {result}/{game.rules.rounds}"
    if game.assisted:
        heading = gettext("%(game)s with a hint") % {"game": heading}
    if game.accuracy and game.shows_accuracy:
        heading += f" · {game.accuracy}"
    rows = [
        _BLACK * black + _WHITE * white + _NO_MARK * (game.rules.pegs - black - white)
        for _, (black, white) in game.turns
    ]
    return "\n".join([heading, *rows, link])
