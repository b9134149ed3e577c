"""A review in words: one lesson, a line for each row, and the arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.text import get_text_list

from games.engine import COLORS, Code, Status, to_names
from games.solver import Fault, Grade, Knowledge, Review, Verdict

from .accuracy import Accuracy
from .game import GameView
from .rows import Row
from .verdict import VerdictView, present_verdict

# Up to this many guesses either way, luck is called average.
_AVERAGE_LUCK = 0.5
_HEADLINES = {
    Fault.OPENING: "There was a stronger opening",
    Fault.MISSED_CODE: "After row {before}, only one code fit",
    Fault.RULED_OUT: "The guess in row {number} could not be the code",
    Fault.WEAK_SPLIT: "There was a sharper guess for row {number}",
}


class Place(NamedTuple):
    label: str
    keys: list[str]
    """For each color of the game, its key if it can stand here, or else nothing."""


class Known(NamedTuple):
    sentences: list[str]
    places: list[Place]
    few_codes: tuple[Code, ...]


class Step(NamedTuple):
    row: Row
    verdict: VerdictView
    remaining: int
    known: Known | None
    """None for the row that won."""
    cost: str
    luck: str


class Lesson(NamedTuple):
    headline: str
    step: Step
    invitation: str
    """The label of the button that tries the position again."""


class Sum(NamedTuple):
    par: str
    cost: str
    luck: str
    still_needed: str
    summary: str


class ReviewView(NamedTuple):
    accuracy: Accuracy
    luck: str
    lesson: Lesson | None
    """None if the game was flawless."""
    steps: list[Step]
    sum: Sum
    caveat: str


def present_review(
    game: GameView, review: Review, explained: Sequence[tuple[Verdict, Knowledge]]
) -> ReviewView:
    steps = [
        Step(
            row=row,
            verdict=present_verdict(verdict),
            remaining=known.remaining,
            known=None if row.guess == game.secret else _known(known, game.rules.colors),
            cost=f"{cost:.2f}",
            luck=_signed(luck),
        )
        for row, (verdict, known), (cost, luck) in zip(
            game.rows, explained, review.rounded_turns, strict=True
        )
    ]
    accuracy = Accuracy(review.accuracy, review.is_exact)
    lesson = _lesson(review, steps)
    return ReviewView(
        accuracy, _luck(game, review.luck), lesson, steps, _sum(review), _caveat(game)
    )


def _lesson(review: Review, steps: list[Step]) -> Lesson | None:
    faulty = [at for at, step in enumerate(review) if step.grade is not Grade.BEST]
    if not faulty:
        return None
    at = max(faulty, key=lambda at: review[at].cost)
    fault = review.faults[at]
    invitation = "Find it now" if fault is Fault.MISSED_CODE else "Try this position again"
    headline = _HEADLINES[fault].format(before=at, number=at + 1)
    return Lesson(
        "Close to flawless" if review[at].grade.is_sound else headline, steps[at], invitation
    )


def _luck(game: GameView, saved: float) -> str:
    if game.kind.traits.is_devious:
        return "The devious maker gave the worst marks each time."
    if game.status is not Status.WON:
        # What a wasted last row costs would count as luck that was saved.
        return ""
    if abs(saved) <= _AVERAGE_LUCK:
        return "Luck was about average."
    guesses = "1 guess" if round(abs(saved), 1) == 1 else f"{abs(saved):.1f} guesses"
    return f"Lucky marks saved {guesses}." if saved > 0 else f"Unlucky marks added {guesses}."


def _caveat(game: GameView) -> str:
    if game.is_rated or game.is_maker:
        return ""
    if game.assisted:
        return "This game was played with a hint, so your record keeps no accuracy for it."
    if game.practice:
        return "This game was practice, so your record keeps no accuracy for it."
    return "This game was not played out, so your record keeps no accuracy for it."


def _known(known: Knowledge, colors: int) -> Known:
    sentences = []
    if known.absent:
        sentences.append(f"There is no {_listed(known.absent, 'or')}.")
    if known.certain:
        sentences.append(f"The code has {_listed(known.certain, 'and')}.")
    one = known.remaining == 1
    sentences.append("Only one code fits." if one else f"{known.remaining:,} codes fit.")
    places = [
        Place(
            f"Place {number}: {to_names(tuple(sorted(possible)))}",
            [COLORS[color].key * (color in possible) for color in range(colors)],
        )
        for number, possible in enumerate(known.places, start=1)
    ]
    # With one code left, the grid would only repeat it.
    return Known(sentences, [] if one else places, known.few_codes)


def _listed(colors: Sequence[int], last_word: str) -> str:
    return str(get_text_list([COLORS[color].name for color in colors], last_word))


def _sum(review: Review) -> Sum:
    par, cost, luck, result = review.rounded
    play = "Perfect play averages" if review.is_exact else "Our best play averages about"
    summary = f"{play} {par:.2f} guesses over the {review.codes:,} codes of this board."
    if not review.is_exact:
        summary += " Par and luck are estimates, and so are the costs that are not marked exact."
    needed = f"{result - len(review):.2f}" * bool(review.still_needed)
    return Sum(f"{par:.2f}", f"{cost:.2f}", _signed(luck), needed, summary)


def _signed(figure: float) -> str:
    return f"{figure:+.2f}".replace("-", "−") if figure else "0.00"
