"""A review in words: one takeaway, a line for each row, and the arithmetic."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy, ngettext

from games.coach.presenters.accuracy import Accuracy
from games.coach.presenters.analysis import KnownView, present_known
from games.coach.presenters.result import Result
from games.coach.presenters.verdict import VerdictView, present_verdict
from games.coach.variation import Variation
from games.engine import Status
from games.play.presenters import GameView
from games.solver import Fault, Grade, Knowledge, Review, Verdict
from games.web.rows import Row
from games.web.wording import figure, joined

# Up to this many guesses either way, luck is called average.
_AVERAGE_LUCK = 0.5
_HEADLINES = {
    Fault.OPENING: gettext_lazy("There was a better first guess"),
    Fault.MISSED_CODE: gettext_lazy("After row %(before)s, only one code fit"),
    Fault.RULED_OUT: gettext_lazy("The guess in row %(number)s could not be the code"),
    Fault.WEAK_SPLIT: gettext_lazy("There was a better guess for row %(number)s"),
}


class ReviewedRow(NamedTuple):
    row: Row
    verdict: VerdictView
    remaining: int
    known: KnownView | None
    """None for the row that won."""
    cost: str
    luck: str
    address: str
    """Of the analysis board, at this row. Empty while the game is running."""


class Takeaway(NamedTuple):
    headline: str
    step: ReviewedRow
    invitation: str
    """The label of the button that tries the position again."""
    fault: Fault
    is_slight: bool = False
    """Whether every guess was sound. The headline then names no fault."""


class Sum(NamedTuple):
    par: str
    cost: str
    luck: str
    still_needed: str
    summary: str


class ReviewView(NamedTuple):
    accuracy: Accuracy
    luck: str
    takeaway: Takeaway | None
    """None if the game was flawless."""
    steps: list[ReviewedRow]
    sum: Sum
    caveat: str


def present_review(
    game: GameView, review: Review, explained: Sequence[tuple[Verdict, Knowledge]]
) -> ReviewView:
    variation = Variation(game.rules, game.turns, at=0, secret=game.secret)
    steps = [
        ReviewedRow(
            row=row,
            verdict=present_verdict(verdict),
            remaining=known.remaining,
            known=None if row.guess == game.secret else present_known(known, game.rules),
            cost=figure(cost, 2),
            luck=_signed(luck),
            address=variation.moved_to(row.number - 1) if game.is_over else "",
        )
        for row, (verdict, known), (cost, luck) in zip(
            game.rows, explained, review.rounded_turns, strict=True
        )
    ]
    accuracy = Accuracy(review.accuracy, review.is_exact)
    takeaway = _takeaway(review, steps)
    return ReviewView(
        accuracy, _luck(game, review.luck), takeaway, steps, _sum(review), _caveat(game)
    )


def _takeaway(review: Review, steps: list[ReviewedRow]) -> Takeaway | None:
    """The fault that cost most in all, shown by one of its rows."""
    rows = defaultdict[Fault, list[int]](list)
    for at, (fault, step) in enumerate(zip(review.faults, review, strict=True)):
        if step.grade is not Grade.BEST:
            rows[fault].append(at)
    if not rows:
        return None
    fault = max(rows, key=lambda fault: sum(review[at].cost for at in rows[fault]))
    # The code could be known from the first row that missed it.
    is_missed = fault is Fault.MISSED_CODE
    at = rows[fault][0] if is_missed else max(rows[fault], key=lambda at: review[at].cost)
    is_slight = all(step.grade.is_sound for step in review)
    invitation = gettext("Find it now") if is_missed else gettext("Try this position again")
    headline = _HEADLINES[fault] % {"before": at, "number": at + 1}
    return Takeaway(
        gettext("Close to flawless") if is_slight else headline,
        steps[at],
        invitation,
        fault,
        is_slight,
    )


def _luck(game: GameView, saved: float) -> str:
    if game.kind.traits.is_devious:
        return gettext("The devious maker gave the worst marks each time.")
    if game.status is not Status.WON:
        # The cost of a wasted last row is left out, or it would be reported as luck.
        return ""
    if abs(saved) <= _AVERAGE_LUCK:
        return gettext("Luck was about average.")
    guesses = figure(abs(saved), 1)
    if round(abs(saved), 1) == 1:
        return (
            gettext("Lucky marks saved 1 guess.")
            if saved > 0
            else gettext("Unlucky marks added 1 guess.")
        )
    if saved > 0:
        # Translators: The figure has a decimal, as in 1.7.
        return gettext("Lucky marks saved %(guesses)s guesses.") % {"guesses": guesses}
    return gettext("Unlucky marks added %(guesses)s guesses.") % {"guesses": guesses}


def _caveat(game: GameView) -> str:
    if game.is_maker or game.present_with(Result).is_rated:
        return ""
    if game.assisted:
        return gettext("This game was played with a hint, so your record keeps no accuracy for it.")
    if game.practice:
        return gettext("This game was practice, so your record keeps no accuracy for it.")
    return gettext("This game was not played out, so your record keeps no accuracy for it.")


def _sum(review: Review) -> Sum:
    par, cost, luck, result = review.rounded
    if review.is_exact:
        summary = ngettext(
            "Perfect play averages %(par)s guesses over the %(count)s code of this board.",
            "Perfect play averages %(par)s guesses over the %(count)s codes of this board.",
            review.codes,
        )
    else:
        summary = ngettext(
            "Our best play averages about %(par)s guesses over the %(count)s code of this board.",
            "Our best play averages about %(par)s guesses over the %(count)s codes of this board.",
            review.codes,
        )
        caveat = gettext(
            "Par and luck are estimates, and so are the costs that are not marked exact."
        )
        summary = joined(summary, caveat)
    summary %= {"par": figure(par, 2), "count": figure(review.codes)}
    needed = figure(result - len(review), 2) if review.still_needed else ""
    return Sum(figure(par, 2), figure(cost, 2), _signed(luck), needed, summary)


def _signed(value: float) -> str:
    sign = "+" if value > 0 else "−" if value < 0 else ""
    return sign + figure(abs(value), 2)
