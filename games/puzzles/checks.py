"""What a puzzle is, and what answers it. Every page that has a puzzle checks it here."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy

from games.engine import Code, Misfit, Rules, Turn, find_misfit
from games.web import solving
from games.web.positions import is_solved, read_turns
from games.web.wording import InvalidInput, read_code


def read_puzzle(rules: Rules, *written: str) -> tuple[Turn, ...]:
    """Read rows that exactly one code fits. Raises MastermindError or SolverBusy."""
    turns = tuple(read_turns(rules, *written))
    if count_answers(rules, turns) != 1:
        reason = gettext_lazy(
            "These rows are no puzzle: exactly one code must fit them, and it must not be a row. "
            "Check that the link came whole."
        )
        raise InvalidInput(reason, code="no_puzzle")
    return turns


def count_answers(rules: Rules, turns: tuple[Turn, ...]) -> int:
    """Rows that show the code leave nothing to find, and have none. Raises SolverBusy."""
    return 0 if is_solved(turns) else int(solving.count_remaining(rules, turns))


def check_answer(rules: Rules, turns: Sequence[Turn], typed: str) -> tuple[Code, Misfit | None]:
    """Any code that fits is right. Raises InvalidCode if the text is no code under these rules."""
    code = read_code(rules, typed)
    return code, find_misfit(code, turns)
