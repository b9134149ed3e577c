"""Tasks in which the player builds a row. Each `ask_…` makes one, if the position suits it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
from django.utils.translation import gettext, ngettext

from games.engine import Code, Feedback, Turn, disagreements, score
from games.lessons.tasks import Setup
from games.solver.estimate import board_size
from games.solver.position import Position
from games.solver.reasons import phrases
from games.solver.reasons.building import Change, what_to_change
from games.solver.replies import all_codes, as_code, count_replies
from games.solver.symmetry import openings
from games.solver.verdicts import codes_left_by
from games.web.wording import figure, joined, listed
from games.web.wording.formats import TRANSLATED

_FEWEST_LISTED, _MOST_LISTED = 3, 6
# With fewer right guesses than this, finding one is a chore.
_SHARE_OF_PROBES = 0.1


class Listed(NamedTuple):
    """A code that fits, with the marks that it would give a guess."""

    code: Code
    marks: Feedback | None = None
    is_alike: bool = False
    """Whether another code would give the same marks."""


def answers_to(guess: Code, codes: Sequence[Code]) -> list[Listed]:
    marks = {code: score(code, guess) for code in codes}
    times = Counter(marks.values())
    return [Listed(code, each, times[each] > 1) for code, each in marks.items()]


class Try(NamedTuple):
    """What a row that the player built comes to."""

    code: Code
    is_right: bool
    headline: str
    words: str
    change: Change | None = None
    """If it should fit, and does not."""
    listed: Sequence[Listed] = ()
    replies: Mapping[Feedback, int] | None = None
    """For each answer that it can get, how many codes would be left."""


@dataclass(frozen=True)
class BuildTask(ABC):
    setup: Setup

    @property
    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def judge(self, code: Code) -> Try: ...

    @property
    def advice(self) -> str:
        return ""

    @property
    def listed(self) -> list[Listed]:
        """The codes that fit, if the task shows them."""
        return []

    @property
    def must_fit(self) -> bool:
        """Whether the task is to build a code that fits. It can then show how."""
        return False

    def examples(self) -> list[Try]:
        """A poor row and a good one, for a task that does not show how."""
        return []


@dataclass(frozen=True)
class FitTask(BuildTask):
    @property
    def question(self) -> str:
        if len(self.setup.turns) == 1:
            return gettext("Build a code that would give this row its marks.")
        return gettext("Build a code that would give every row its marks.")

    @property
    def advice(self) -> str:
        if len(self.setup.turns) == 1:
            return recipe_for(self.setup.turns[0])
        return gettext(
            "Start from the row with the most marks. Swap colors until the other rows agree too."
        )

    @property
    def must_fit(self) -> bool:
        return True

    def judge(self, code: Code) -> Try:
        rules, _, turns = self.setup
        if change := what_to_change(rules, turns, code):
            return Try(code, False, _which_agree(code, turns), change.describe(TRANSLATED), change)
        others = len(self.setup.codes) - 1
        words = ngettext(
            "%(count)s other code fits too.", "%(count)s other codes fit too.", others
        ) % {"count": figure(others)}
        return Try(code, True, gettext("That fits every row."), words if others else "")


def recipe_for(turn: Turn) -> str:
    """What one row asks of the next guess."""
    black, white = turn.feedback
    if not (count := black + white):
        return gettext("Leave out all of its colors.")
    if not white:
        take = ngettext(
            "Keep one of its pegs, in its place.",
            "Keep %(count)s of its pegs, in their places.",
            count,
        )
    elif not black:
        take = ngettext(
            "Keep one of its pegs, and move it.",
            "Keep %(count)s of its pegs, and move them.",
            count,
        )
    else:
        take = gettext("Keep %(count)s of its pegs: leave %(black)s in place, and move %(white)s.")
    counts = {"count": count, "black": black, "white": white}
    take %= {name: phrases.number(TRANSLATED, n) for name, n in counts.items() if n}
    return joined(
        take, gettext("Fill up with pegs that add no mark.") if count < len(turn.guess) else ""
    )


def _which_agree(code: Code, turns: Sequence[Turn]) -> str:
    wrong = list(disagreements(code, turns))
    right = [number for number in range(1, len(turns) + 1) if number not in wrong]
    agree = ngettext("Row %(rows)s agrees.", "Rows %(rows)s agree.", len(right))
    do_not = ngettext("Row %(rows)s does not agree.", "Rows %(rows)s do not agree.", len(wrong))
    return joined(
        *(
            words % {"rows": listed(rows)}
            for words, rows in [(agree, right), (do_not, wrong)]
            if rows
        )
    )


@dataclass(frozen=True)
class OpeningTask(BuildTask):
    @property
    def question(self) -> str:
        return gettext("Build a first guess that can get as many different answers as possible.")

    def judge(self, code: Code) -> Try:
        rules = self.setup.rules
        replies = codes_left_by(rules, (), code)
        every_shape = np.array(openings(rules), dtype=np.uint8)
        is_right = len(replies) == Position.after_all(rules, ()).count_replies(every_shape).max()
        words = gettext("Under each is the number of codes that it would leave.")
        verdict = gettext("No first guess gets more.") if is_right else gettext("Try more colors.")
        return Try(
            code, bool(is_right), _answers(len(replies)), joined(words, verdict), replies=replies
        )

    def examples(self) -> list[Try]:
        one_color, *_, one_pair, _all_different = openings(self.setup.rules)
        return [self.judge(one_color), self.judge(one_pair)]


@dataclass(frozen=True)
class ListingTask(BuildTask):
    """So few codes fit that the task shows them, each with the answer that it would give."""

    @property
    def listed(self) -> list[Listed]:
        return [Listed(code) for code in self.setup.codes]

    def replies_to(self, guess: Code) -> int:
        return len({score(code, guess) for code in self.setup.codes})

    @property
    def most_replies(self) -> int:
        """Of any code that fits."""
        return max(map(self.replies_to, self.setup.codes))


@dataclass(frozen=True)
class AnswersTask(ListingTask):
    @property
    def question(self) -> str:
        return gettext(
            "Only these codes fit. Build the one that can get the most different answers."
        )

    def judge(self, code: Code) -> Try:
        replies, fits = self.replies_to(code), code in self.setup.codes
        is_right = fits and replies == self.most_replies
        if is_right:
            words = gettext("No other code that fits can get more.")
        elif fits:
            words = gettext("Codes with the same answer stay mixed up. Another of them gets more.")
        else:
            words = gettext("But it is not one of these codes, so it cannot win.")
        return Try(
            code, is_right, _answers(replies), words, listed=answers_to(code, self.setup.codes)
        )

    def examples(self) -> list[Try]:
        poorest, *_, best = sorted(self.setup.codes, key=self.replies_to)
        return [self.judge(poorest), self.judge(best)]


@dataclass(frozen=True)
class ProbeTask(ListingTask):
    @property
    def question(self) -> str:
        return gettext(
            "Only these codes fit. Build any guess to which each gives a different answer."
        )

    @property
    def advice(self) -> str:
        return gettext("Mix the colors in which they differ, and watch the answers.")

    def judge(self, code: Code) -> Try:
        replies = self.replies_to(code)
        if is_right := replies == len(self.setup.codes):
            words = gettext("It cannot win, but its answer names the code. You then win next time.")
        elif code in self.setup.codes:
            words = gettext(
                "None of these codes tells all the others apart. Try one that does not fit."
            )
        else:
            words = gettext("Codes with the same answer stay mixed up. Change a peg to part them.")
        return Try(
            code, is_right, _answers(replies), words, listed=answers_to(code, self.setup.codes)
        )

    def probes(self) -> list[Code]:
        """The guesses that tell all the codes apart."""
        rules, codes = self.setup.rules, np.array(self.setup.codes, dtype=np.uint8)
        guesses = all_codes(rules.pegs, rules.colors)
        return [*map(as_code, guesses[count_replies(rules, guesses, codes) == len(codes)])]

    def examples(self) -> list[Try]:
        return [self.judge(self.setup.secret), self.judge(self.probes()[0])]


def _answers(count: int) -> str:
    words = ngettext(
        "It can get %(count)s answer.", "It can get %(count)s different answers.", count
    )
    return words % {"count": count}


def ask_for_a_fit(setup: Setup, rng: Random) -> FitTask | None:
    """Several codes fit, and every row rules out one that the others allow."""
    rules, _, turns = setup
    count = len(setup.codes)
    without = (Position.after_all(rules, (t for t in turns if t != turn)).count for turn in turns)
    is_telling = all(sum(marks) for _, marks in turns) and all(more > count for more in without)
    return FitTask(setup) if count > 1 and is_telling else None


def ask_with_marks(setup: Setup, rng: Random, *, black: bool, white: bool) -> FitTask | None:
    """One row, which has earned just these kinds of mark."""
    [(_, marks)] = setup.turns
    return ask_for_a_fit(setup, rng) if tuple(map(bool, marks)) == (black, white) else None


def ask_for_an_opening(setup: Setup, rng: Random) -> OpeningTask:
    return OpeningTask(setup)


def ask_for_most_answers(setup: Setup, rng: Random) -> AnswersTask | None:
    if not _FEWEST_LISTED <= len(codes := setup.codes) <= _MOST_LISTED:
        return None
    task = AnswersTask(setup)
    right = sum(task.replies_to(code) == task.most_replies for code in codes)
    return task if right <= (len(codes) + 1) // 2 else None


def ask_for_a_probe(setup: Setup, rng: Random) -> ProbeTask | None:
    if not _FEWEST_LISTED <= (count := len(setup.codes)) <= _MOST_LISTED:
        return None
    task = ProbeTask(setup)
    # If a code that fits mixed up only two others, its chance to win at once would make up for it.
    if task.most_replies >= count - 1:
        return None
    return task if len(task.probes()) >= _SHARE_OF_PROBES * board_size(setup.rules) else None
