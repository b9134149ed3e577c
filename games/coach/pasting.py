"""Rows as people write them, one to a line: a guess, and then its marks."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext, gettext_lazy

from games.common.positions import naming, read_turn
from games.engine import LIMITS, Feedback, MastermindError, Rules, Turn, sentences
from games.engine.language import IN_ENGLISH
from games.wording import InvalidInput, read_code
from games.wording.formats import TRANSLATED

_LINE = gettext_lazy("Line %(number)s: %(why)s")
_LONGEST_LINE = 200
_MOST_PEGS, _MOST_COLORS = LIMITS["pegs"][1], LIMITS["colors"][1]

_GAP = r"[\s,;:/|=>→()\[\]-]"
_BLACK = r"(?P<black>\d) ?(?:blacks?|bulls?|b)"
_WHITE = r"(?P<white>\d) ?(?:whites?|cows?|w|c)"
_AND = rf"(?:{_GAP}|and)*"
# As in 1A0B, where B is the white mark. Codes that go with it have all ten digits.
_BULLS_AND_COWS = r"(?P<black>\d) ?a ?(?P<white>\d) ?b"
_COUNTED = [
    _BULLS_AND_COWS,
    _BLACK + _AND + _WHITE,
    _WHITE + _AND + _BLACK,
    _BLACK,
    _WHITE,
    rf"(?P<black>\d){_GAP}*(?P<white>\d)",
    r"none|no marks|nothing|0|[-–—]",
]
_BLACK_SIGNS, _WHITE_SIGNS = "b⚫●", "w⚪○"
_SIGNS = rf"(?P<signs>[{_BLACK_SIGNS}{_WHITE_SIGNS}·.]+|(?:[⚫●⚪○·] ?)+)"
# As in "1122 B W". Only after digits or one word, since B and W are the initials of colors too.
_SPACED_LETTERS = rf"(?P<code>.*\d|\w{{3,}}){_GAP}+(?P<signs>[bw](?:[ ,]+[bw])+)"
# As in "3." and "Guess 3:".
_ROW_NUMBER = r"^(?:\D*\d{1,2}\D*:|\d{1,2}[.)] )\s*(?=\S)"


def read_pasted(rules: Rules, text: str) -> tuple[Rules, list[Turn]]:
    """Rows that are plainly for another board bring its rules. Raises InvalidInput."""
    rows = {}
    for number, line in enumerate(text.splitlines(), start=1):
        if plain := _plain(line):
            with naming(_LINE, number):
                rows[number] = _split(plain)
    if not rows:
        raise InvalidInput(gettext_lazy("Paste at least one row."), code="no_rows")
    has_all_digits = bool(re.search(_BULLS_AND_COWS, _plain(text)))
    rules, turns = (
        _rules_for(rules, [code for code, _ in rows.values()], has_all_digits),
        list[Turn](),
    )
    for number, (code, marks) in rows.items():
        with naming(_LINE, number):
            turns.append(read_turn(rules, {"code": code, **marks._asdict()}, after=turns))
    return rules, turns


def _plain(line: str) -> str:
    letters = unicodedata.normalize("NFKC", line).casefold()
    seen = (c for c in letters if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f")
    return " ".join("".join(seen).split()).rstrip(".。)] ")


def _split(line: str) -> tuple[str, Feedback]:
    """The guess as it was written, and its marks."""
    if len(line) <= _LONGEST_LINE and (
        found := _spoken(line) or _written(_with_english_marks(line))
    ):
        return re.sub(_ROW_NUMBER, "", found[0]), found[1]
    reason = gettext_lazy("Write a guess, and then its black and white marks, as in 1122 1 0.")
    raise InvalidInput(reason, code="unclear_row")


def _spoken(line: str) -> tuple[str, Feedback] | None:
    """Our own sentence, in the page's language or in English."""
    counts = range(_MOST_PEGS + 1)
    for marks in (Feedback(black, white) for black in counts for white in counts):
        for language in (TRANSLATED, IN_ENGLISH):
            if line.endswith(ending := _plain(sentences.describe_marks(marks, language))):
                # A language may put a label before the marks.
                return re.sub(r"\. [^.]*: $", "", line.removesuffix(ending)), marks
    return None


def _with_english_marks(line: str) -> str:
    """As in "1122 1 schwarz 0 weiß". A plural's last letter may be missing."""
    names = {"black": gettext("Black"), "white": gettext("White")}
    for english, name in names.items():
        line = re.sub(
            rf"(?<=\d) ?{re.escape(_plain(name).removesuffix('s'))}s*", f" {english} ", line
        )
    return _plain(line)


def _written(line: str) -> tuple[str, Feedback] | None:
    for pattern in _COUNTED:
        if found := re.fullmatch(rf"(?P<code>.+?){_GAP}+(?:{pattern})", line):
            counts = found.groupdict()
            return found["code"], Feedback(int(counts.get("black", 0)), int(counts.get("white", 0)))
    signs = rf"(?P<code>.+?)(?:{_GAP}+|(?=[⚫●⚪○·])){_SIGNS}"
    if found := re.fullmatch(_SPACED_LETTERS, line) or re.fullmatch(signs, line):
        black, white = (sum(map(found["signs"].count, s)) for s in (_BLACK_SIGNS, _WHITE_SIGNS))
        return found["code"], Feedback(black, white)
    return None


def _rules_for(rules: Rules, codes: list[str], has_all_digits: bool) -> Rules:
    for pegs in range(LIMITS["pegs"][0], _MOST_PEGS + 1):
        if pegs != rules.pegs or has_all_digits:
            with suppress(MastermindError):
                widest = replace(rules, pegs=pegs, colors=_MOST_COLORS)
                highest = max(max(read_code(widest, code)) for code in codes)
                is_wide = has_all_digits or highest >= rules.colors
                return widest if is_wide else replace(rules, pegs=pegs)
    return rules
