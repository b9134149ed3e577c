"""The words of a hint, and of the assistant."""

from collections.abc import Sequence

from django.utils.text import get_text_list

from games.solver import Advice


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
