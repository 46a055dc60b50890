"""Rows as a CSV download, in which text stays text."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from django.http import StreamingHttpResponse

_FORMULA_SIGNS = ("=", "+", "-", "@")
_ROWS_A_PART = 500

Rows = Iterable[Iterable[object]]


def csv_download(filename: str, rows: Rows) -> StreamingHttpResponse:
    response = StreamingHttpResponse(_parts(iter(rows)), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response


def _parts(rows: Iterator[Iterable[object]]) -> Iterator[str]:
    # Without the byte order mark, Excel misreads every name that is not ASCII.
    yield "\ufeff"
    while some := list(islice(rows, _ROWS_A_PART)):
        csv.writer(part := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(
            [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in some
        )
        yield part.getvalue()


def _as_text(name: str) -> str:
    """Keep a spreadsheet from running a name, even one that splits the line at semicolons."""
    return ";".join(f"'{part}" if _is_formula(part) else part for part in name.split(";"))


def _is_formula(cell: str) -> bool:
    return unicodedata.normalize("NFKC", cell).lstrip(' "').startswith(_FORMULA_SIGNS)
