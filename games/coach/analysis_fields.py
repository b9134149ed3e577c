"""Reads the fields of the analysis board's address and forms."""

import re
from contextlib import suppress

from django.http import QueryDict
from django.utils.translation import gettext

from games.coach.variation import Variation
from games.engine import Code, InvalidCode, MastermindError, Rules, Turn
from games.engine.turns import write_turns
from games.web.positions import (
    broken_link,
    checked_turn,
    read_turns,
)
from games.web.wording import explain, joined, read_code
from games.web.wording.palettes import active_palette

_OF_OTHER_RULES = {"wrong_length", "color_not_in_game", "repeated_color"}


def read_variation(query: QueryDict, rules: Rules) -> tuple[Variation, dict[str, str]]:
    """As much of the address as makes sense, and what is wrong with the rest."""
    errors = {}
    turns, main, secret = list[Turn](), list[Turn](), None
    try:
        # The rows are read one by one, so that those before a wrong one stay.
        for turn in read_turns(rules, *query.getlist("turn")):
            turns.append(turn)
    except MastermindError as error:
        # No player chose the marks in a link, so a row that is not whole was damaged on its way.
        is_link = "position" in query or "question" in query
        is_whole = re.fullmatch(r"\w+-\d+-\d+", query.getlist("turn")[len(turns)])
        errors["error"] = explain(broken_link() if is_link and not is_whole else error)
        if not is_link and error.code in _OF_OTHER_RULES:
            way_out = gettext("Choose the rules that these rows are for, or start over.")
            errors["error"] = joined(errors["error"], way_out)
    with suppress(MastermindError):
        main = list(read_turns(rules, query.get("main", "")))
    try:
        secret = read_code(rules, query.get("secret", "")) if query.get("secret") else None
    except InvalidCode as error:
        errors["secret_error"] = explain(error)
    at = {str(count): count for count in range(len(turns))}.get(query.get("at", ""), len(turns))
    is_question = ("question" in query or "ask" in query) and query.get("show") != "best"
    return (
        Variation(rules, tuple(turns), at, secret, tuple(main), active_palette(), is_question),
        errors,
    )


def row_to_correct(query: QueryDict, variation: Variation) -> int | None:
    return {str(number): number for number in range(1, variation.at + 1)}.get(query.get("edit", ""))


def rows_kept(query: QueryDict, variation: Variation) -> int:
    """How many rows on the board a paste follows."""
    counts = {str(count): count for count in range(len(variation.turns) + 1)}
    return counts.get(query.get("keep", ""), variation.at)


def read_guess(typed: str, variation: Variation) -> Code:
    return variation.rules.check_guess(read_code(variation.rules, typed), variation.position)


def address_after_row(query: QueryDict, variation: Variation) -> str:
    """The address that a row leads to, if one was sent. Raises MastermindError.

    A row with marks goes on the board, and one without them is tried.
    """
    if "preset" in query:  # Without JavaScript, the rules' buttons send the whole form.
        return ""
    if "code" not in query:
        return ""
    editing = row_to_correct(query, variation)
    if not (editing or query.get("black") or query.get("white")):
        return variation.address(read_guess(query.get("code", ""), variation)) + "#advice"
    at = editing - 1 if editing else variation.at
    turns = [
        *variation.turns[:at],
        checked_turn(variation.rules, query.dict(), after=variation.turns[:at]),
    ]
    # Later rows are not checked, or a wrong mark could not be corrected once one relied on it.
    variation.rules.check_guess(turns[at].guess, turns[:at])
    if not editing:
        return variation.after(turns[at])
    later = variation.turns[at + 1 :]
    # All rows are read again, since none may follow one that has now solved the code.
    return variation.with_turns(tuple(read_turns(variation.rules, write_turns([*turns, *later]))))
