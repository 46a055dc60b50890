"""Rows as a CSV download, in which text stays text."""

import csv
import unicodedata
from collections.abc import Iterable

from django.http import HttpResponse

_FORMULA_SIGNS = ("=", "+", "-", "@")


def csv_download(filename: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{filename}"'
    # Without the byte order mark, Excel misreads every name that is not ASCII.
    response.write("\ufeff")
    csv.writer(response, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return response


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name, even one that splits the line at semicolons."""
    return ";".join(f"'{part}" if _is_formula(part) else part for part in name.split(";"))


def _is_formula(cell: str) -> bool:
    return unicodedata.normalize("NFKC", cell).lstrip(' "').startswith(_FORMULA_SIGNS)
