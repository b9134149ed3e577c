"""Reads a list of names, as it comes from a spreadsheet or a register."""

import csv
import re
import unicodedata
from collections.abc import Sequence

from django.forms import ValidationError
from django.utils.translation import gettext_lazy

from games.classes.models import LONGEST_PUPILS_NAME, MOST_PUPILS
from games.web.names import tidy_name
from games.web.wording import InvalidInput

_NUMBERING = re.compile(r"^\s*(?:\d+[.)、:]?\s+|\d+[.)、](?=\D)|[-•*–·]\s+)(?=\S)")
_DATE = re.compile(r"\b\d{1,4}[-./]\d{1,2}[-./]\d{1,4}\b|\b\d{1,2}\.? \w{3,9}\.? \d{4}\b")
# A code fence or a rule, as a chat or an editor puts around a list.
_FRAME = re.compile(r"\s*(```\w*|[-=_*~]{3,})\s*")
_OTHER_COMMAS = re.compile(r"[\N{FULLWIDTH COMMA}\N{ARABIC COMMA}]|(?<!\d)\N{IDEOGRAPHIC COMMA}")
# The titles of the columns that hold a name, in the site's languages, without spaces or accents.
_NAME_TITLES = re.compile(
    "(students?|pupils?|childs?|legal|preferred)?"
    "(first|last|given|family|full|nick|sur|fore|vor|nach|ruf|familien)?names?"
    "|first|last|students?|pupils?|child|schuler(in|innen)?|kind"
    "|nombres?(completo)?|apellidos?|alumn[oa]s?|nom(defamille|complet)?|prenom|eleves?"
    "|(学生)?姓名|姓|名|名字|学生|الاسم(الاول|الكامل)?|اسم(الطالب|العايلة)|اللقب|الطالب"
)
_MOST_PARTS = 2
_HEADER_WITHIN = 3

Cells = list[str]
Row = tuple[int, Cells]
"""With the number of its line."""


def read_roll(text: str) -> list[str]:
    """One name for each line. Raises InvalidInput if a line could be read in several ways."""
    text = _OTHER_COMMAS.sub(", ", text)
    lines = enumerate(text.splitlines(), start=1)
    numbered = [(n, line) for n, line in lines if line.strip() and not _FRAME.fullmatch(line)]
    if len(numbered) > MOST_PUPILS + _HEADER_WITHIN:
        raise too_many_pupils()
    delimiter = next((each for each in "\t;," if each in text), "\t")
    rows = [(n, _cells(line, delimiter)) for n, line in numbered]
    rows = [(n, cells) for n, cells in rows if any(cells)]
    columns, rows = _under_the_header(rows)
    # A register writes "Smith, Ada", and CSV has no space after its commas.
    between = ", " if delimiter == "," and ", " in text else " "
    names = (_name(n, cells, between, is_titled=bool(columns)) for n, cells in rows)
    return [name for name in names if name]


def too_many_pupils() -> InvalidInput:
    reason = gettext_lazy("A class has %(most)s pupils at most.")
    return InvalidInput(reason, code="too_many_pupils", most=MOST_PUPILS)


def _cells(line: str, delimiter: str) -> Cells:
    [cells] = csv.reader([line.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True)
    return [_DATE.sub("", cell).strip() for cell in cells]


def _under_the_header(rows: list[Row]) -> tuple[list[int], list[Row]]:
    """The columns that hold a name, and only their cells. A title may stand above the header."""
    for at, (_, header) in enumerate(rows[:_HEADER_WITHIN]):
        # Below the first line, a lone title could as well be a pupil's name.
        if (columns := _name_columns(header)) and (at == 0 or len(header) > 1):
            below = rows[at + 1 :]
            return columns, [
                (n, [c for i, c in enumerate(cells) if i in columns]) for n, cells in below
            ]
    return [], rows


def _name_columns(line: Cells) -> list[int]:
    """Empty if the line is no header."""
    plain = (
        "".join(filter(str.isalpha, unicodedata.normalize("NFKD", cell.casefold())))
        for cell in line
    )
    titled = [at for at, title in enumerate(plain) if _NAME_TITLES.fullmatch(title)]
    # "Pupil 1" is a name.
    return [at for at in titled if not any(map(str.isdigit, line[at]))]


def _name(number: int, cells: Sequence[str], between: str, *, is_titled: bool) -> str:
    """A number, a date or an e-mail address beside a name is left out."""
    parts = [cell for cell in cells if "@" not in cell and any(map(str.isalpha, cell))]
    filled = list(filter(None, cells))
    parts = parts or ([] if len(filled) > 1 or "@" in "".join(filled) else filled)
    if (filled and not parts) or not (is_titled or _is_one_name(parts)):
        reason = gettext_lazy(
            "Line %(number)s is not just one name. Paste only the names, one to a line."
        )
        raise InvalidInput(reason, code="not_a_name", number=number)
    try:
        return tidy_name(_NUMBERING.sub("", between.join(parts)), LONGEST_PUPILS_NAME)
    except ValidationError:
        reason = gettext_lazy("The name on line %(number)s has more than %(limit)s characters.")
        limit = LONGEST_PUPILS_NAME
        raise InvalidInput(reason, code="name_too_long", number=number, limit=limit) from None


def _is_one_name(parts: Sequence[str]) -> bool:
    """Without a header, a second cell such as "3b" or "F" may be a form or a sex."""
    if len(parts) < _MOST_PARTS:
        return True
    is_doubtful = any(re.fullmatch(r"[A-Za-z]|.*\d.*", part) for part in parts[1:])
    return len(parts) == _MOST_PARTS and not is_doubtful
