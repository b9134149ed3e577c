"""A whole game as one task, in which each guess must fit."""

from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext, ngettext

from games.engine import Code, Turn, score
from games.lessons.building import FitTask, Try, recipe_for
from games.lessons.tasks import Setup
from games.solver.reasons import phrases
from games.web.wording import figure, joined
from games.web.wording.formats import TRANSLATED

_COLORS_TO_OPEN_WITH = 3


@dataclass(frozen=True)
class GameTask(FitTask):
    @property
    def question(self) -> str:
        if not (turns := self.setup.turns):
            return gettext("Open with three colors, and use one of them twice.")
        marks = phrases.marks(TRANSLATED, sum(turns[-1].feedback))
        return joined(phrases.earned(TRANSLATED, len(turns), marks), recipe_for(turns[-1]))

    @property
    def advice(self) -> str:
        if not (turns := self.setup.turns):
            return gettext("Any code may be hidden, so the first guess only asks a question.")
        count = len(self.setup.codes)
        fit = ngettext("%(count)s code fits.", "%(count)s codes fit.", count) % {
            "count": figure(count)
        }
        if len(turns) == 1:
            return joined(fit, gettext("Where you have a choice, take different colors."))
        return joined(fit, gettext("Check your guess against the earlier rows too."))

    @property
    def must_fit(self) -> bool:
        return bool(self.setup.turns)

    def judge(self, code: Code) -> Try:
        _, secret, turns = self.setup
        if not turns and len(set(code)) != _COLORS_TO_OPEN_WITH:
            words = gettext("With fewer, the marks tell you less. Four are nearly as good.")
            return Try(code, False, gettext("Use just three colors."), words)
        if code != secret:
            return super().judge(code)
        guesses = len(turns) + 1
        headline = ngettext(
            "You broke the code in %(count)s guess.",
            "You broke the code in %(count)s guesses.",
            guesses,
        )
        words = gettext(
            "That is the whole method: open with three colors, and then play only codes that fit."
        )
        return Try(code, True, headline % {"count": guesses}, words)

    def goes_on_after(self, code: Code) -> bool:
        return code != self.setup.secret and self.judge(code).is_right

    def after(self, code: Code) -> "GameTask":
        turn = Turn(code, score(self.setup.secret, code))
        return GameTask(self.setup._replace(turns=(*self.setup.turns, turn)))


def ask_for_a_game(setup: Setup, rng: Random) -> GameTask:
    return GameTask(setup._replace(secret=setup.rules.random_code(rng)))
