"""A whole board as a spreadsheet."""

import csv
import unicodedata

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.web import limits
from games.web.addresses import network_of
from leaderboard.boards.listing import Board
from leaderboard.boards.parameters import filters_in
from leaderboard.periods import parse_period

_FORMULA_SIGNS = ("=", "+", "-", "@")


@require_safe
def board_csv(request: HttpRequest, period: str) -> HttpResponse:
    when, filters = parse_period(period), filters_in(request)
    limits.DOWNLOADS.spend(network_of(request))
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="oh-hell-{when.name}.csv"'
    # Without the byte order mark, Excel misreads every name that is not ASCII.
    response.write("\ufeff")
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["rank", "name", "score", "days", "program"])
    writer.writerows(
        (row.rank, as_text(row.name), row.score, row.days, int(row.program))
        for row in Board(when, filters).everyone()
    )
    return response


def as_text(name: str) -> str:
    """Keep a spreadsheet from running a name, even one that splits the line at semicolons."""
    return ";".join(f"'{part}" if _is_formula(part) else part for part in name.split(";"))


def _is_formula(cell: str) -> bool:
    return unicodedata.normalize("NFKC", cell).lstrip(' "').startswith(_FORMULA_SIGNS)
