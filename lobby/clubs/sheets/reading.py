"""A file as the games that it holds, each checked and with its day."""

from collections.abc import Sequence
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from games.engine import Refusal
from games.engine.wording import _, excerpt
from lobby.clubs.sheets import cells, values
from lobby.clubs.sheets.layout import MOST_AT_A_GAME, Tab, Written
from lobby.clubs.sheets.values import Order
from lobby.clubs.totals import require_past

_MONTHS = 12


class Reading(NamedTuple):
    games: list[Written]
    days: list[date]
    order: Order | None
    """How dates such as 03/04/2019 were read, if it has any."""
    undated_tabs: list[str]
    """Left out. They are not refused, since a tab of standings looks the same."""


def read(data: bytes, order: Order | None, today: date) -> Reading:
    found = cells.tabs_in(data)
    tabs = [Tab(name if len(found) > 1 else "", rows) for name, rows in found.items()]
    games = [game for tab in tabs for game in tab.games()]
    if sum(tab.rows_read for tab in tabs) > cells.MOST_ROWS:
        raise cells.too_large()
    if not games:
        reason = _("No row holds a game. A sheet needs dates with their year, names and totals.")
        raise Refusal("bad_file", reason)
    pairs = {typed: values.day_and_month(typed) for typed in {game.date for game in games}}
    order = (order or _order_of(games, pairs)) if any(pairs.values()) else None
    date_in = cache(partial(values.date_in, order=order or "dmy"))
    days = []
    for game in games:
        day, pair = date_in(game.date), pairs[game.date]
        if not game.date:
            raise game.place.refusal(_("The date is missing."))
        # The library would swap the two rather than fail.
        if day is None or (pair and pair[order == "dmy"] != day.month):
            raise game.place.refusal(_("“%(typed)s” is not a date.", typed=excerpt(game.date)))
        try:
            require_past(day, today)
        except Refusal as refusal:
            raise game.place.refusal(refusal.reason) from None
        if not (1 if game.standing else 2) <= len(game.names) <= MOST_AT_A_GAME:
            reason = _(
                "A game is for 2 to %(most)s people, and this one has %(count)s.",
                most=MOST_AT_A_GAME,
                count=len(game.names),
            )
            raise game.place.refusal(reason)
        days.append(day)
    undated = [name for name, tab in zip(found, tabs, strict=True) if tab.undated]
    return Reading(games, days, order, undated)


def _order_of(games: Sequence[Written], pairs: dict[str, tuple[int, int] | None]) -> Order:
    """The first date that can be read in only one way settles them all."""
    unsure = None
    for game in games:
        first, second = pairs[game.date] or (0, 0)
        if max(first, second) > _MONTHS:
            return "dmy" if first > _MONTHS else "mdy"
        if first != second:
            unsure = unsure or game.date
    if unsure:
        reason = _("Which comes first in “%(typed)s”, the day or the month?", typed=excerpt(unsure))
        raise Refusal("ambiguous_dates", reason)
    return "dmy"
