"""Rows of cells as games. A sheet has a column for each person, or a row for each."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from msgspec import Struct

from games.engine import Refusal
from games.engine.wording import Phrase, _, excerpt
from games.web.spreadsheets import as_typed
from games.wording.namesakes import comparable
from games.wording.text import clean_name
from lobby.clubs.sheets import values
from lobby.clubs.sheets.cells import Rows
from lobby.clubs.sheets.values import Heading, heading_of

MOST_AT_A_GAME = 30
_STANDING: tuple[Heading, Heading] = ("place", "first")
_SAMPLE = 60
"""The rows from which a sheet's form is told."""


class Place(NamedTuple):
    """Where in the file something is."""

    tab: str
    number: int
    across: bool

    def refusal(self, reason: Phrase) -> Refusal:
        if self.across:
            reason = _("Column %(number)s: %(reason)s", number=self.number, reason=reason)
        else:
            reason = _("Row %(number)s: %(reason)s", number=self.number, reason=reason)
        if self.tab:
            reason = _("Tab “%(tab)s”. %(reason)s", tab=excerpt(self.tab), reason=reason)
        return Refusal("bad_file", reason)


class Written(Struct, gc=False):
    """A game as the sheet has it."""

    place: Place
    date: str
    names: list[str]
    totals: list[int]
    standing: list[tuple[int | None, bool]]
    """Each one's place and first, from a club's own download. Totals cannot tell of a CPU."""


class Tab:
    def __init__(self, name: str, rows: Rows) -> None:
        # A large sheet has few different cells.
        self._total, self._date = cache(values.total_in), cache(values.date_in)
        self._absent, self._cleaned = cache(values.is_absent), cache(_clean_name)
        self._name, self._across = name, self._runs_across(rows)
        lines: Iterable[Sequence[str]] = zip_longest(*rows, fillvalue="") if self._across else rows
        self._rows = [(n, row) for n, row in enumerate(lines, 1) if "".join(row).strip()]
        sample = [row for _number, row in self._rows[:_SAMPLE]]
        dated = Counter(n for row in sample for n, cell in enumerate(row) if self._date(cell))
        self._dates = max(dated, key=lambda column: (dated[column], -column), default=None)
        self.rows_read = 0

    def _runs_across(self, rows: Rows) -> bool:
        """Names down the side, and dates along the top."""
        counts = [sum(bool(self._date(cell)) for cell in row[:_SAMPLE]) for row in rows[:_SAMPLE]]
        return (
            len(rows) < 2000 and max(counts, default=0) > 1 and max(counts) > sum(map(bool, counts))
        )

    @property
    def undated(self) -> bool:
        """After `games` is read: it gave none, although it has figures."""
        return not self.rows_read and any(self._has_figures(row) for _number, row in self._rows)

    def games(self) -> Iterator[Written]:
        """None if it has no column of dates, as a tab of notes does not."""
        scored = [at for at, (_n, row) in enumerate(self._rows[:_SAMPLE]) if self._is_game(row)]
        if not scored:
            return iter(())
        above = range(scored[0] - 1, -1, -1)
        at = next((at for at in above if self._is_header(self._rows[at][1])), -1)
        header, body = self._rows[at][1] if at >= 0 else [], self._rows[at + 1 :]
        headings = {n: heading_of(cell) for n, cell in enumerate(header) if n != self._dates}
        sample = [self._rows[at][1] for at in scored]
        if pairs := self._names_and_totals(headings, sample):
            return self._by_person(body, pairs, headings)
        if not header:
            raise self._place(body[0][0]).refusal(_("Put a row of names above the totals."))
        return self._by_game(body, header)

    def _place(self, number: int) -> Place:
        return Place(self._name, number, self._across)

    def _date_cell(self, row: Sequence[str]) -> str:
        return _cell(row, self._dates)

    def _has_figures(self, row: Sequence[str]) -> bool:
        return any(self._total(cell) is not None for n, cell in enumerate(row) if n != self._dates)

    def _is_game(self, row: Sequence[str]) -> bool:
        return bool(self._date(self._date_cell(row))) and self._has_figures(row)

    def _is_header(self, row: Sequence[str]) -> bool:
        words = [cell for n, cell in enumerate(row) if n != self._dates and not self._absent(cell)]
        return len(words) > 1 and not (self._has_figures(row) or self._date(self._date_cell(row)))

    def _names_and_totals(
        self, headings: dict[int, Heading | None], sample: list[Sequence[str]]
    ) -> list[tuple[int, int]]:
        """The columns of names, each with that of its totals. None if the names are a header."""
        names, totals = ([n for n in headings if headings[n] == of] for of in ("name", "total"))
        kinds = Counter(
            (n, self._total(cell) is not None)
            for row in sample
            for n, cell in enumerate(row)
            if n != self._dates and not self._absent(cell)
        )
        plain = [n for n, _figure in kinds if headings.get(n) in (None, "name", "total")]
        figures = {n for n in plain if kinds[n, True] >= kinds[n, False]}
        texts = sorted({*plain} - figures)
        if (names := [n for n in names if n in texts]) and len(names) == len(totals):
            return list(zip(names, totals, strict=True))
        return [((names or texts)[0], figures.pop())] if texts and len(figures) == 1 else []

    def _is_sum(self, row: Sequence[str], *labels: int) -> bool:
        """It says "Total", or the like, where a game has its date."""
        if self._date(self._date_cell(row)):
            return False
        cells = (_cell(row, n) for n in (self._dates, 0, *labels))
        return any(heading_of(word) in ("total", "sum") for cell in cells for word in cell.split())

    def _figure(self, cell: str, place: Place) -> int | None:
        total = self._total(cell)
        if total is None and not self._absent(cell):
            raise place.refusal(_("“%(typed)s” is not a whole number.", typed=excerpt(cell)))
        return total

    def _person(self, cell: str, place: Place) -> str:
        try:
            return self._cleaned(cell)
        except Refusal as refusal:
            raise place.refusal(refusal.reason) from None

    def _by_game(
        self, body: list[tuple[int, Sequence[str]]], header: Sequence[str]
    ) -> Iterator[Written]:
        people, day, best = self._people_in(header, body), "", 0
        sums: Counter[str] = Counter()
        since: Counter[str] = Counter()
        for number, row in body:
            place, dated = self._place(number), self._date_cell(row).strip()
            if not self._has_figures(row) and not self._date(dated):
                if self._is_header(row) and values.plain(dated) == values.plain(
                    self._date_cell(header)
                ):
                    people = self._people_in(row, body)
                continue
            if self._is_sum(row):
                since.clear()
                continue
            scored = [
                (self._person(people.get(n) or "", place), total)
                for n, cell in enumerate(row)
                if cell and people.get(n, "") is not None and n != self._dates
                if (total := self._figure(cell, place)) is not None
            ]
            if not scored:
                continue
            names, totals = map(list, zip(*scored, strict=True))
            if not self._date(dated):
                if any(all(of[name] == total for name, total in scored) for of in (sums, since)):
                    since.clear()
                    continue
                # A blank date is the same evening, unless these may be sums that are out of date.
                if not dated and max(totals) > best and number == body[-1][0]:
                    raise place.refusal(_("The date is missing."))
            day, best = dated or day, max(best, *totals)
            for name, total in scored:
                sums[name] += total
                since[name] += total
            self.rows_read += 1
            yield Written(place, day, names, totals, [])

    def _people_in(
        self, header: Sequence[str], body: list[tuple[int, Sequence[str]]]
    ) -> dict[int, str | None]:
        """By column: the name above it, or None for notes, winners and the like."""
        people: dict[int, str | None] = {}
        for _number, row in body:
            for n, cell in enumerate(row):
                if cell and not people.get(n) and not self._absent(cell):
                    figure = self._total(cell) is not None or (cell[0].isdigit() and len(cell) < 5)
                    people[n] = _cell(header, n).strip() if figure else people.get(n)
        # "Player 2" is somebody.
        known = {n for n, name in people.items() if heading_of(name or "") not in (None, "name")}
        return people | dict.fromkeys(known)

    def _by_person(
        self,
        body: list[tuple[int, Sequence[str]]],
        pairs: list[tuple[int, int]],
        headings: dict[int, Heading | None],
    ) -> Iterator[Written]:
        """A name that comes again on one date begins the next game."""
        column = {heading: n for n, heading in headings.items()}
        games: list[Written] = []
        at_table: dict[object, tuple[Written, set[str]]] = {}
        day = table = ""
        for number, row in body:
            place, dated = self._place(number), self._date_cell(row).strip()
            if self._is_sum(row, pairs[0][0]) or not (self._has_figures(row) or self._date(dated)):
                continue
            table = _cell(row, column.get("game")).strip() or ("" if dated else table)
            day = dated or day
            key = number if len(pairs) > 1 else (self._date(day), values.day_and_month(day), table)
            self.rows_read += 1
            for names, totals in pairs:
                if _cell(row, names).strip() and not _cell(row, totals).strip():
                    raise place.refusal(_("Give each player a name and a total."))
                if (total := self._figure(_cell(row, totals), place)) is None:
                    continue
                name = self._person(_cell(row, names), place)
                if key not in at_table or comparable(name) in at_table[key][1]:
                    games.append(Written(place, day, [], [], []))
                    at_table[key] = games[-1], set()
                game, seated = at_table[key]
                seated.add(comparable(name))
                game.names.append(name)
                game.totals.append(total)
                if "first" in column and "place" in column:
                    at, first = (self._figure(_cell(row, column[n]), place) for n in _STANDING)
                    game.standing.append(
                        (at if at and 0 < at <= MOST_AT_A_GAME else None, bool(first))
                    )
        return iter(games)


def _cell(row: Sequence[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _clean_name(cell: str) -> str:
    """A full stop after a whole word is a slip. After an initial it stays."""
    return clean_name(re.sub(r"(?<=\w{3})\.$", "", " ".join(as_typed(cell).split())))
