"""The card of a hint in a game, and the buttons that lead on from it.

An *address* names a line by its topic and its number, as in `3.2`. The topic is a hint's number,
`notes` or `build`.
"""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from django.utils.translation import gettext

from games.coach.models import ShownHint
from games.coach.presenters.reasons import Walk, lines_for, walk_to
from games.engine import InvalidCode
from games.play.models import Game
from games.solver.reasons.building import building_lines
from games.solver.reasons.facts import Known, read_facts
from games.solver.reasons.lines import Line
from games.solver.reasons.notes import Notes
from games.web import solving
from games.web.rows import picture_misfit
from games.web.wording import read_code
from games.web.wording.formats import TRANSLATED

ADDRESS = re.compile(r"(notes|build|[0-9]{1,3})\.([0-9]{1,3})")
_LAST_LINE = 999

Card = dict[str, Any]


class Way(NamedTuple):
    address: str
    label: str


def check_row(game: Game, typed: str) -> Card:
    """Empty unless the row is whole."""
    with suppress(InvalidCode):
        row = read_code(game.rules, typed)
        card: Card = {"back": back_to(game.hints.count()), "onward": _what_else("next")}
        if change := solving.what_to_change(game.rules, game.board.turns, row):
            card["misfit"] = picture_misfit(row, game.board.turns, rather=[change.row])
            return card | {"change": change.describe(TRANSLATED)}
        return card | {"checked": row}
    return {}


def open_line(game: Game, address: str, notes: Notes) -> Card:
    """Empty if the address names nothing."""
    if not (found := ADDRESS.fullmatch(address)):
        return {}
    (topic, number), hints = found.groups(), list(game.hints.all())
    card: Card = {"topic": topic, "back": back_to(len(hints)), "onward": _what_else("next")}
    if topic == "build":
        lines, card["onward"] = _building_lines(game, notes), None
    elif topic == "notes":
        card["wrong_note"] = wrong = solving.wrong_note(game.rules, game.board.turns, notes)
        lines = wrong.lines(game.board.turns, TRANSLATED) if wrong else []
    else:
        at = int(topic)
        lines = _lines_in(game, hints[at - 1]) if 0 < at <= len(hints) else []
        card["back"] = back_to(at - 1)
        card["onward"] = _what_else(f"{at + 1}.1" if at < len(hints) else "next")
    if not lines:
        return {}
    card |= walk_to(max(int(number), 1), lines)
    return card | _ways_within(topic, card["walk"])


def back_to(hint: int) -> Way | None:
    return Way(f"{hint}.{_LAST_LINE}", gettext("Back")) if hint else None


def _what_else(address: str) -> Way:
    return Way(address, gettext("What else?"))


def _ways_within(topic: str, walk: Walk) -> dict[str, Way]:
    ways = {}
    if walk.previous:
        ways["back"] = Way(f"{topic}.{walk.previous}", gettext("Back"))
    if walk.following:
        ways["onward"] = Way(f"{topic}.{walk.following}", gettext("And then?"))
    return ways


def _lines_in(game: Game, hint: ShownHint) -> list[Line]:
    turns = game.board.turns[: hint.rows]
    return lines_for(solving.next_hint(game.rules, turns, read_facts(hint.told, game.rules)), turns)


def _building_lines(game: Game, notes: Notes) -> list[Line]:
    rules, turns = game.rules, game.board.turns
    told = read_facts(game.shown, rules) | solving.sound_notes(rules, turns, notes)
    known = Known.at_the_start(rules).adding(told)
    return building_lines(solving.code_to_build(rules, turns), turns, known, TRANSLATED)
