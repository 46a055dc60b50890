"""What the daily does when two identities become one, or a player asks for their data."""

from datetime import date
from itertools import groupby
from typing import NamedTuple

from games.models import Player
from leaderboard import periods
from leaderboard.boards.posting import days_of, save_and_recount
from leaderboard.boards.standings import lock_boards, update_standings
from leaderboard.daily.streaks import streak_of
from leaderboard.models import Entry


class Clash(NamedTuple):
    """Two identities' attempts at one day."""

    kept: Entry
    dropped: Entry


def open_clashes(player: Player, into: Player) -> list[Clash]:
    """What merging would decide for the days that can still be played for rank."""
    last_closed = periods.last_closed()
    return [each for each in _clashes(player, into, last_closed) if each.kept.date > last_closed]


def merge(player: Player, into: Player) -> None:
    """Give `player`'s entries to `into`. No rank on a board that has closed changes."""
    both = [player.pk, into.pk]
    with lock_boards():
        last_closed = periods.last_closed()
        closed = list(player.daily_entries.filter(day__lte=last_closed, second=False))
        for entry in closed:
            entry.former_ids.append([player.pk, last_closed.isoformat()])
        Entry.objects.bulk_update(closed, ["former_ids"])
        for _kept, dropped in _clashes(player, into, last_closed):
            dropped.second = True
            save_and_recount(dropped)
        player.daily_entries.update(player=into)
        update_standings(both, days_of(both))


def _clashes(player: Player, into: Player, last_closed: date) -> list[Clash]:
    def precedence(entry: Entry) -> tuple[object, ...]:
        if entry.date > last_closed:
            # Whatever the scores, the later attempt may have been played with the deals known.
            return entry.date, entry.started, entry.pk
        return entry.date, not entry.counts, not entry.finished, entry.player_id != into.pk

    attempts = sorted(Entry.objects.filter(player__in=[player, into], second=False), key=precedence)
    days = (list(entries) for _day, entries in groupby(attempts, lambda entry: entry.date))
    return [Clash(*entries) for entries in days if len(entries) > 1]


def export(player: Player) -> dict[str, object]:
    entries = player.daily_entries.select_related("room", "counted").order_by("day_id", "started")
    return {"streak": streak_of(player.pk)._asdict(), "entries": list(map(_exported, entries))}


def _exported(entry: Entry) -> dict[str, object]:
    return {
        "date": entry.date.isoformat(),
        "room": entry.room.code if entry.room else None,
        "started": entry.started.isoformat(),
        "finished": entry.finished.isoformat() if entry.finished else None,
        "score": entry.score,
        "points": entry.counted.points / 10 if entry.counted else None,
        "rounds": [{"bid": bid, "taken": taken} for bid, taken in entry.rounds],
        "program": entry.program,
        "second": entry.second,
        "struck": entry.struck,
    }
