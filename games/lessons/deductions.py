"""Tasks that are answered by one step of reasoning."""

from collections.abc import Callable, Collection
from dataclasses import replace
from random import Random

from django.utils.translation import gettext

from games.engine import Code
from games.engine.language import capitalized
from games.lessons.tasks import Choice, ChoiceTask, Setup
from games.solver.reasons.facts import AtLeast, AtMost, Fact, NotIn, Stands
from games.solver.reasons.findings import Technique
from games.solver.reasons.reasoner import first_uses
from games.solver.reasons.steps import Step
from games.web.wording import color_name

Question = Callable[[Setup, Step, Fact, Random], ChoiceTask | None]

_OTHER_COLORS = 2
# More than this is too much for a beginner to keep in mind.
_MOST_PREMISES = 4
_LONGEST_CHAIN = 2


def ask_for_a_step(
    setup: Setup,
    rng: Random,
    *,
    question: Question,
    technique: Technique,
    earlier: Collection[Technique],
) -> ChoiceTask | None:
    """Ask for a fact that the earlier techniques do not give, and that needs every row."""
    for step, before in first_uses(setup.rules, setup.turns, technique, after=earlier):
        finding, rows = step.finding, {number for each in (*before, step) for number in each.rows}
        is_short = len(finding.premises) <= _MOST_PREMISES and len(finding.chain) <= _LONGEST_CHAIN
        if is_short and len(rows) == len(setup.turns):
            for fact in rng.sample(finding.conclusion, len(finding.conclusion)):
                if task := question(setup, step, fact, rng):
                    return replace(task, steps_before=before)
    return None


def which_is_out(setup: Setup, step: Step, fact: Fact, rng: Random) -> ChoiceTask | None:
    is_in_a_row = any(fact.color in guess for guess, _ in setup.turns)
    if fact != AtMost(fact.color, 0) or not is_in_a_row:
        return None
    but = gettext("%(color)s could be in the code. The code at the top is one example.")
    choices = _colors(setup, fact, rng, lambda color: AtMost(color, 0), but)
    return _task(setup, gettext("Which color cannot be in the code?"), choices, step)


def which_is_in(setup: Setup, step: Step, fact: Fact, rng: Random) -> ChoiceTask | None:
    if fact != AtLeast(fact.color, 1) or not step.finding.premises:
        return None
    but = gettext("%(color)s could be missing. The code at the top is one example.")
    choices = _colors(setup, fact, rng, lambda color: AtLeast(color, 1), but)
    return _task(setup, gettext("Which color must be in the code?"), choices, step)


def which_is_not_here(setup: Setup, step: Step, fact: Fact, rng: Random) -> ChoiceTask | None:
    if not isinstance(fact, NotIn):
        return None
    but = gettext("%(color)s could be in that place. The code at the top is one example.")
    choices = _colors(setup, fact, rng, lambda color: NotIn(color, fact.place), but)
    question = gettext("Which color cannot be in place %(number)s?") % {"number": fact.place + 1}
    return _task(setup, question, choices, step)


def which_is_here(setup: Setup, step: Step, fact: Fact, rng: Random) -> ChoiceTask | None:
    if not isinstance(fact, Stands):
        return None
    choices = [Choice(color == fact.color, pegs=(color,)) for color in range(setup.rules.colors)]
    question = gettext("Which color must be in place %(number)s?") % {"number": fact.place + 1}
    return ChoiceTask(setup, question, choices, step)


def where_it_is(setup: Setup, step: Step, fact: Fact, rng: Random) -> ChoiceTask | None:
    if not isinstance(fact, Stands) or AtLeast(fact.color, 1) not in step.finding.premises:
        return None
    if sum(fact.color in colors for colors in step.places) > 1:
        return None
    choices = [Choice(place == fact.place, number=place + 1) for place in range(setup.rules.pegs)]
    question = gettext("In which place must %(color)s be?") % {"color": color_name(fact.color)}
    return ChoiceTask(setup, question, choices, step)


def how_many(setup: Setup, step: Step, fact: Fact, rng: Random) -> ChoiceTask | None:
    if not isinstance(fact, AtLeast) or fact.pegs != step.after.most[fact.color]:
        return None
    choices = [Choice(count == fact.pegs, number=count) for count in range(setup.rules.pegs + 1)]
    question = gettext("How many %(color)s pegs are in the code?")
    return ChoiceTask(setup, question % {"color": color_name(fact.color)}, choices, step)


def _colors(
    setup: Setup, fact: Fact, rng: Random, claim: Callable[[int], Fact], but: str
) -> list[Choice]:
    """The fact's color, and others of which some code that fits shows the claim to be false."""
    codes, played = setup.codes, {color for guess, _ in setup.turns for color in guess}
    rng.shuffle(codes)
    against: dict[int, Code] = {}
    # Colors from the rows are the tempting ones.
    for color in sorted(range(setup.rules.colors), key=lambda c: (c not in played, rng.random())):
        if code := next((code for code in codes if not claim(color).is_true_of(code)), None):
            against[color] = code
    wrong = []
    for color, code in list(against.items())[:_OTHER_COLORS]:
        why = capitalized(but % {"color": color_name(color)})
        wrong.append(Choice(False, pegs=(color,), why=(why,), supposed=code))
    return sorted([Choice(True, pegs=(fact.color,)), *wrong], key=lambda choice: choice.pegs)


def _task(setup: Setup, question: str, choices: list[Choice], step: Step) -> ChoiceTask | None:
    return ChoiceTask(setup, question, choices, step) if len(choices) > _OTHER_COLORS else None
