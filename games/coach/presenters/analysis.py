"""What the analysis board says of a position, and of a guess that is tried in it."""

from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games.coach.pasting import Paste
from games.coach.presenters.verdict import VerdictView, present_verdict
from games.coach.variation import Variation
from games.engine import Code, Feedback, Rules, Turn
from games.solver import Knowledge, Verdict
from games.solver.analysis import Analysis
from games.solver.ranking import RankedGuess
from games.web.rows import MisfitPicture, Place, picture_misfit, places_of
from games.web.wording import (
    color_name,
    describe_rules,
    figure,
    joined,
    listed,
    listed_with_or,
    separated,
)
from games.web.wording.formats import TRANSLATED


class KnownView(NamedTuple):
    words: str
    places: list[Place]
    few_codes: tuple[Code, ...]


class Reply(NamedTuple):
    marks: Feedback
    remaining: int
    percent: int
    """The length of its bar."""
    address: str
    is_real: bool


class Trial(NamedTuple):
    guess: Code
    verdict: VerdictView
    misfit: MisfitPicture | None
    replies: list[Reply]
    """That of the real code first, and then those that leave the most codes."""


class Ranking(NamedTuple):
    guesses: list[RankedGuess]
    is_exact: bool
    remark: str
    """Why the order may not be that of the averages."""


def present_ranking(found: Analysis) -> Ranking:
    remarks = {
        1: gettext("On the last row, only a code that fits can win."),
        2: gettext("With two rows left, more answers give a better chance of winning in time."),
    }
    return Ranking(found.ranked, found.advice.is_exact, remarks.get(found.advice.rows_left, ""))


def present_known(known: Knowledge, rules: Rules) -> KnownView:
    sentences = []
    if known.absent:
        absent = listed_with_or(map(color_name, known.absent))
        sentences.append(TRANSLATED.gettext("There is no %(colors)s.") % {"colors": absent})
    if known.certain:
        certain = listed(map(color_name, known.certain))
        sentences.append(TRANSLATED.gettext("The code has %(colors)s.") % {"colors": certain})
    return KnownView(joined(*sentences), places_of(rules, known.places), known.few_codes)


def codes_that_fit(count: int) -> str:
    words = ngettext("%(count)s code fits", "%(count)s codes fit", count)
    return words % {"count": figure(count)}


def describe_paste(paste: Paste) -> str:
    """How the rows were read, so that the player can check it."""
    sentences = [
        ngettext(
            "Read %(count)s row. The board: %(rules)s.",
            "Read %(count)s rows. The board: %(rules)s.",
            paste.rows_read,
        )
        % {"count": paste.rows_read, "rules": describe_rules(paste.rules)}
    ]
    if paste.is_numbered:
        sentences.append(gettext("The first number on each line was taken for the row’s number."))
    if paste.is_white_first:
        sentences.append(gettext("The counts were read as white first, then black."))
    elif paste.has_bare_counts:
        sentences.append(gettext("The counts were read as black first, then white."))
    if skipped := paste.lines_skipped:
        sentences.append(gettext("Lines skipped: %(numbers)s.") % {"numbers": separated(skipped)})
    return joined(*sentences)


def present_trial(variation: Variation, verdict: Verdict, replies: dict[Feedback, int]) -> Trial:
    guess, most = verdict.played.guess, max(replies.values())
    real = variation.real_marks(guess)
    listed_replies = [
        Reply(
            marks,
            left,
            round(100 * left / most),
            variation.after(Turn(guess, marks)),
            marks == real,
        )
        for marks, left in replies.items()
    ]
    listed_replies.sort(key=lambda reply: not reply.is_real)
    misfit = picture_misfit(guess, variation.position)
    return Trial(guess, present_verdict(verdict), misfit, listed_replies)
