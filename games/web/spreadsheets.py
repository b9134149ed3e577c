"""Tables as files to download."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language_bidi
from xlsxwriter import Workbook

Line = Sequence[int | str]

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Windows refuses these in a file's name.
_RESERVED = re.compile(r'[\\/:*?"<>|]')


class Sheet(NamedTuple):
    name: str
    """It has 31 characters at most, and differs from the others'."""
    lines: Sequence[Line]
    """The first is the header."""


def workbook_file(sheets: Iterable[Sheet], *, about: str, day: date) -> HttpResponse:
    """Unlike CSV, this opens the same in every locale."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for name, lines in sheets:
            sheet = book.add_worksheet(name)
            for row, line in enumerate(lines):
                for column, value in enumerate(line):
                    # Not `write`, which would make a formula or a link of a name.
                    if isinstance(value, int):
                        sheet.write_number(row, column, value)
                    elif value:
                        sheet.write_string(row, column, value)
            sheet.set_row(0, None, book.add_format({"bold": True}))
            sheet.freeze_panes(1, 1)
            sheet.autofit()
            if get_language_bidi():
                sheet.right_to_left()
    return _download(file.getvalue(), _WORKBOOK, f"{about} {day}.xlsx")


def csv_file(lines: Iterable[Line], *, about: str, day: date) -> HttpResponse:
    """Only the first column may hold a user's text."""
    sheet = io.StringIO()
    # With quotes, and the name first, a spreadsheet that splits at semicolons leaves it whole too.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(str(name)), *rest] for name, *rest in lines)
    # Without the byte order mark, Excel reads the names in a local encoding.
    content = sheet.getvalue().encode("utf-8-sig")
    return _download(content, "text/csv; charset=utf-8", f"{about} {day}.csv")


def _as_text(name: str) -> str:
    is_formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if is_formula else name


def _download(content: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(True, _RESERVED.sub("-", name))
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition or ""})
