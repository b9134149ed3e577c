"""The lines of a paste, in plain characters, and the tokens in them."""

import csv
import re
import unicodedata
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from games.web.wording import InvalidInput

BLANK = "_"
"""What stands for an empty cell between two full ones."""

_MOST_LINES, _LONGEST_LINE = 100, 300
_DELIMITERS = "\t|;؛,،"
# These separate tokens, and mean nothing by themselves.
_GAP = r"\s,;:./\\|=>→()\[\]'\"`\u2018-\u201f«»、。،؛\-\u2010-\u2015\u2500-\u257f"
_LETTER = r"(?:[^\W\d_]|[\u064b-\u0652])"  # A word may hold the vowel signs of Arabic.
_TOKEN = re.compile(rf"[0-9]+|{_LETTER}+|(?:(?!{_LETTER})[^0-9{_GAP}])+")
# Spreadsheets and data frames write a count as 1.0.
_WHOLE_NUMBER = re.compile(r"(?<![0-9.])([0-9]+)\.00?(?![0-9]|\.[0-9])")
_WHOLE_NUMBER_IN_A_CELL = re.compile(r"^([0-9]),0+$")
# A code fence, or the border of a table.
_FRAME = re.compile(r"\s*(```[a-z]*|\+([-=]{2,}\+)+)\s*$")
# A chat app puts the time before the name of the sender.
_TIME = r"[0-9/., -]{0,16}[0-9]:[0-9]{2}(:[0-9]{2})?( ?[ap]m)?"
_TIMESTAMP = re.compile(rf"^(\[{_TIME}[0-9/., -]{{0,12}}\]|{_TIME} -) (?=[^0-9:]+:)")
_JSON = re.compile(r'\{\s*"|\[\s*[\["]')


class TextToken(NamedTuple):
    """A run of digits, of letters, or of other signs."""

    text: str
    start: int
    end: int
    gap: str
    """What separates it from the token before, without spaces."""


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def text(self) -> str:
        return "|".join(self.cells)


def tokens_in(text: str) -> list[TextToken]:
    tokens, end = [], 0
    for found in _TOKEN.finditer(text):
        tokens.append(
            TextToken(found[0], *found.span(), text[end : found.start()].replace(" ", ""))
        )
        end = found.end()
    return tokens


def words_in(text: str) -> list[str]:
    return _TOKEN.findall(text)


def plain(text: str) -> str:
    """In folded case, with ASCII digits, and without the invisible characters of a paste."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    seen = (c for c in folded if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f\u20e3")
    return "".join(str(unicodedata.decimal(c, c)) for c in seen)


def lines_in(text: str) -> list[Line]:
    """The lines that hold a token. Raises InvalidInput."""
    text = plain(text)
    if _JSON.search(text):
        reason = gettext_lazy("That is JSON. Write one row to a line, as in 1122 1 0.")
        raise InvalidInput(reason, code="json")
    written = dict(enumerate(map(_without_ornaments, text.splitlines()), start=1))
    used = set("".join(written.values()))
    delimiter = next((each for each in _DELIMITERS if each in used), ",")
    if declared := re.fullmatch(r'sep=([^" ])', written.get(1, "")):
        delimiter, written[1] = declared[1], ""
    written = {n: line for n, line in written.items() if words_in(line) and not _FRAME.match(line)}
    if len(written) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in written.values()):
        reason = gettext_lazy("A paste has %(lines)s lines at most, of %(length)s characters each.")
        raise InvalidInput(reason, code="too_long", lines=_MOST_LINES, length=_LONGEST_LINE)
    table = [_cells_in(line, delimiter) for line in written.values()]
    # A column that is empty throughout is only a margin.
    columns = [column for column in zip_longest(*table, fillvalue="") if any(column)]
    rows = zip(*columns, strict=True)
    return [Line(number, _trimmed(cells)) for number, cells in zip(written, rows, strict=False)]


def _without_ornaments(line: str) -> str:
    line = re.sub(r"(?<!-)-+>", "=", _TIMESTAMP.sub("", line))
    # An editor turns the minus before a count into a dash.
    line = re.sub(r"(?<= )\u2013(?=[0-9])", "-", line)
    return re.sub(r"(?<=\w)!+ *$", "", line)


def _cells_in(line: str, delimiter: str) -> list[str]:
    # Each line is read by itself, so that a stray quote cannot swallow the lines after it.
    [cells] = csv.reader([line.replace("\0", "?")], delimiter=delimiter, skipinitialspace=True)
    tidy = [" ".join(cell.split()) for cell in cells]
    if sum(map(bool, tidy)) > 2:  # In "1122;1,0" the one cell holds both counts.
        tidy = [_WHOLE_NUMBER_IN_A_CELL.sub(r"\1", cell) for cell in tidy]
    return [_WHOLE_NUMBER.sub(r"\1", cell) for cell in tidy]


def _trimmed(cells: tuple[str, ...]) -> list[str]:
    full = [place for place, cell in enumerate(cells) if cell] or [0]
    return [cell or BLANK for cell in cells[full[0] : full[-1] + 1]]
