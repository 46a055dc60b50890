"""What the daily does when two identities become one, or a player asks for their data."""

from games.models import Player
from leaderboard.boards.posting import days_of, save_and_recount
from leaderboard.boards.standings import lock_boards, update_standings
from leaderboard.daily.streaks import streak_of
from leaderboard.models import Entry


def merge(player: Player, into: Player) -> int:
    """Give `player`'s entries to `into`, and return how many attempts no longer count.

    Of two attempts at a day, the one begun first counts, whatever the scores and whoever merges
    into whom: the other may have been played with the deals known.
    """
    both = [player.pk, into.pk]
    with lock_boards():
        attempts = Entry.objects.filter(player_id__in=both, second=False).order_by("started", "pk")
        begun, seconds = set(), []
        for entry in attempts:
            if entry.date in begun:
                seconds.append(entry)
            begun.add(entry.date)
        for entry in seconds:
            entry.second = True
            save_and_recount(entry)
        Entry.objects.filter(player=player).update(player=into)
        update_standings(both, days_of(both))
    return len(seconds)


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
