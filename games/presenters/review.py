"""The solver's figures, rounded and put in words."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from django.utils.text import get_text_list

from games.engine import Code
from games.solver import Advice, Grade, Review, ReviewedTurn

from .game import Row, rows_of

_TONES = {Grade.BEST: "good", Grade.GOOD: "", Grade.LOOSE: "fair", Grade.COSTLY: "bad"}


class Step(NamedTuple):
    row: Row
    remaining: int
    percent: int
    """The length of the bar for the codes left."""
    grade: str
    tone: str
    cost: str
    luck: str
    best: Code
    note: str
    few_codes: tuple[Code, ...]


class ReviewView(NamedTuple):
    terms: list[tuple[str, str, str]]
    """The game's sum: a label, a sign and a figure for each term."""
    summary: str
    steps: list[Step]


def present_review(review: Review) -> ReviewView:
    par, cost, luck, result = review.rounded
    terms = [
        ("par", "", f"{par:.2f}"),
        ("choices", "+", f"{cost:.2f}"),
        (*(("bad luck", "+") if luck < 0 else ("luck", "−")), f"{abs(luck):.2f}"),
        ("guesses", "=", _figure(result)),
    ]
    play = "Perfect play averages" if review.is_exact else "Our best play averages about"
    summary = f"{play} {par:.2f} guesses over the {review.codes:,} codes of this board."
    if needed := review.still_needed:
        more = "1 more guess" if needed == 1 else f"{_figure(needed)} more guesses on average"
        summary += f" From where this game ended, it needed {more}."
    if not review.is_exact:
        summary += (
            " Par, costs, luck and best guesses are estimates. The counts of codes are exact."
        )
    rows = rows_of(step.turn for step in review)
    return ReviewView(terms, summary, [_step(row, review[row.number - 1], review) for row in rows])


def explain_advice(advice: Advice) -> str:
    """Why the guess is a good one, when more than one code fits."""
    if advice.rows_left == 1:
        return f"On the last row, play a code that fits. Your chance is 1 in {advice.remaining:,}."
    why = "This is a best guess" if advice.is_exact else "This is the best guess by our estimate"
    aim = " for winning in the two rows left." if advice.rows_left == 2 else "."
    probe = "It is a probe: it cannot be the code, but its marks tell the others apart."
    worst = f"At worst, {'about ' * advice.is_sampled}{advice.most_left:,} will be left."
    after = "After it, you will know the code." if advice.most_left == 1 else worst
    return f"{why}{aim} {probe if advice.is_probe else 'It could be the code.'} {after}"


def explain_contradiction(suspects: Sequence[int]) -> str:
    if not suspects:
        return "No code fits these marks. At least two rows must be wrong."
    rows = get_text_list(list(map(str, suspects)))
    return f"No code fits these marks. Correcting row {rows} would mend that."


def _step(row: Row, step: ReviewedTurn, review: Review) -> Step:
    is_best, note = step.grade is Grade.BEST, ""
    if step.ruled_out_by:
        note = f"It could not be the code: row {step.ruled_out_by} had ruled it out."
        note += " As a probe, it was as good as any." * is_best
    return Step(
        row=row,
        remaining=step.remaining,
        # On a logarithmic scale, since each guess divides the codes left.
        percent=round(100 * log(step.remaining + 1, review.codes + 1)),
        grade=step.grade,
        tone=_TONES[step.grade],
        cost="0" if is_best else "<0.01" if step.cost < 0.005 else f"+{step.cost:.2f}",
        luck="0" if abs(step.luck) < 0.005 else f"{step.luck:+.2f}".replace("-", "−"),
        best=row.guess if is_best else step.best,
        note=note,
        few_codes=() if row.feedback.black == len(row.guess) else step.few_codes,
    )


def _figure(number: float) -> str:
    return f"{number:.2f}".removesuffix(".00")
