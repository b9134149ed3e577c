"""Fresh Classic positions on one fault. The player builds any guess, and it is graded."""

from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.engine import Rules, Turn, score
from games.lessons.tasks import Setup
from games.solver import Fault
from games.solver.position import Position
from games.web.positions import is_solved


@dataclass(frozen=True)
class Drill:
    title: StrOrPromise
    question: StrOrPromise
    codes: range
    """How many codes fit its positions."""
    lists_codes: bool = False
    must_fit: bool = False
    """Whether it asks for a code that fits. Any other then gets no grade, however good a guess."""

    def position(self, seed: int) -> Setup:
        """Some rows of a game by a player who picks any code that fits."""
        rules, rng = Rules(), Random(seed)
        while True:
            secret, position = rules.random_code(rng), Position.after_all(rules, ())
            while position.count > self.codes[-1]:
                guess = position.code(rng.randrange(position.count))
                position = position.after(Turn(guess, score(secret, guess)))
            if position.count in self.codes and not is_solved(position.turns):
                return Setup(rules, secret, position.turns)


DRILLS = {
    Fault.OPENING: Drill(_("The opening"), _("Play a strong first guess."), range(1296, 1297)),
    Fault.MISSED_CODE: Drill(
        _("Find the last code"),
        _("Exactly one code fits these rows. Find it."),
        range(1, 2),
        must_fit=True,
    ),
    Fault.RULED_OUT: Drill(
        _("Play a code that fits"),
        _("Build a code that would give every row its marks."),
        range(2, 13),
        must_fit=True,
    ),
    Fault.WEAK_SPLIT: Drill(
        _("Choose the better guess"),
        _("Only these codes fit. Build a guess that can get many different answers."),
        range(4, 7),
        lists_codes=True,
    ),
}
